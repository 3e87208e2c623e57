#pragma once

#include <functional>
#include <unordered_map>

#include "core/format/house_style.hpp"
#include "core/format/printer.hpp"

namespace arbiter {

/// Games with one start, as one tree of moves.
class MergedGame {
 public:
  /// The index of a move. No move leads to the start, so that also stands for none.
  using Place = std::uint32_t;
  static constexpr Place kStart = 0;

  /// The merged game is written in the notation and the piece letters of `first`, which is not added yet.
  explicit MergedGame(const Analysis& first);

  /// Adds a game with no error. Throws `Failure` once the whole would be past the limits of one game.
  void add(const Record& record);
  /// Words that stood beside the game that was added last, such as its heading.
  void add_words(std::string_view text) { note({.kind = Note::Comment, .place = last_end_}, text); }
  /// Takes in games that start from the position at `at`, and returns the new place of each of their moves.
  std::vector<Place> graft(MergedGame guest, Place at);

  [[nodiscard]] const Board& start() const { return *start_; }
  /// Whether it starts from a position of its own.
  [[nodiscard]] bool is_set_up() const;
  /// A review counts its moves from the start, so that must stay where it is.
  [[nodiscard]] bool can_be_grafted() const {
    return is_set_up() && texts_.find("[%review summary") == std::string::npos;
  }
  /// Visits a line to its end before its alternatives.
  void each_position(const std::function<void(Place, const Board&)>& visit) const;
  /// About the size of its text.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// Nothing unless the text reads back as the same tree.
  [[nodiscard]] std::optional<std::string> print(const FormatOptions& options) &&;

 private:
  /// In an ending, it stands before each of the game's tags.
  static constexpr char kTagSign = '\x1F';

  struct Move {
    MoveCode code = 0;
    Place parent = kStart;
    Place first_reply = kStart;
    Place next_sibling = kStart;
    std::uint32_t depth = 0;
    std::uint32_t main_lines = 0;
    /// The games that have it in any line, and the last of those.
    std::uint32_t games = 0;
    std::uint32_t last_game = 0;
  };

  struct Note {
    /// In the order in which they are written. An ending says whose game stops at the move, and how.
    enum Kind : std::uint8_t { LeadIn, Mark, Comment, Ending } kind;
    Place place;
    /// For a lead-in: the move that its variation was an alternative to.
    Place rival = kStart;
    /// Its game, in `sources_`, where a note may hold for that game alone.
    std::uint32_t source = 0;
    std::uint32_t times = 1;
    /// In `texts_`.
    Span text;
    /// A review has written this mark, or a part of this comment.
    bool is_of_review = false;
  };

  /// merged_draft.cpp.
  class Draft;

  Place reply_to(Place place, MoveCode code);
  void note(Note note, std::string_view text);
  void keep_common_tags(const Record& record);
  void check_limits() const;

  std::unique_ptr<Board> start_;
  HouseStyle style_;
  /// The value of its `Letters` tag, where it needs one.
  std::string letters_;
  std::vector<Move> moves_{1};
  std::vector<Note> notes_;
  std::string texts_;
  /// By a hash of all that it says, so that each is kept once.
  std::unordered_map<std::uint64_t, std::uint32_t> known_notes_;
  /// What each game is called.
  std::vector<std::string> sources_;
  bool is_source_used_ = false;
  /// Names and values, as they are written.
  std::vector<std::pair<std::string, std::string>> tags_;
  std::uint32_t games_ = 0;
  Place last_end_ = kStart;
  /// While all games are one: its ending, and its result.
  std::optional<std::string> only_ending_;
  std::string score_;
  std::size_t tokens_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace arbiter
