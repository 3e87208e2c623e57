#pragma once

#include <functional>

#include "core/format/change.hpp"
#include "core/format/house_style.hpp"

namespace arbiter {

/// Replaces, inserts and drops moves along one line of play, which is told to it from first to last. The numbers after
/// them are put right, and variations follow their moves. The line need not be playable, and may span several blocks.
class LineEditor {
 public:
  /// A move that is legal on `board()`, and its spelling.
  struct Move {
    MoveCode code;
    std::string text;
  };
  /// Makes the words of a comment from the text that a change takes away. Empty for no comment.
  using Note = std::function<std::string(std::string_view written)>;

  explicit LineEditor(const Board& start) : board_(start.clone()), ply_(start.ply()), side_(start.side()) {}

  /// The moves from here on are in this game or block.
  void enter(GameEditor& game, const HouseStyle& style);
  [[nodiscard]] const Board& board() const { return *board_; }

  void keep(Node move);
  /// A turn that the numbers show and the text lacks. The gap stays, as evidence for whoever mends it.
  void keep_gap();
  /// The numbers jump at this move, though nothing is missing.
  void close_gap(Node next, const Note& note);
  void replace(Node written, const Move& move, const Note& note);
  /// The same, for one of two moves that change places. The `other` brings its marks, comments and variations along.
  void exchange(Node written, Node other, bool is_first, const Move& move, const Note& note);
  /// `fills_gap` says that the later numbers count it already.
  void insert(Node next, const Move& move, bool fills_gap, const Note& note);
  /// One move, or two that have nothing between them.
  void drop(Node first, Node last, const Note& note);
  void finish();

 private:
  /// A turn of the new line.
  struct Turn {
    /// Null where the line has stopped.
    std::unique_ptr<Board> before;
    std::uint32_t ply;
    Side side;
    bool is_changed;
    /// An empty edit, where variations on the move can go.
    GameEditor* game;
    std::size_t slot;
    std::string_view gap;
  };
  struct Variation {
    Line line;
    GameEditor* game;
    /// The turn that it stands at, if that is still there, and the one that its move has gone to.
    std::optional<std::size_t> stands_at;
    std::size_t belongs_to;
    bool is_renumbered;
  };

  [[nodiscard]] bool number_is_due() const;
  void renumber(Node move);
  void note_variations(Node move, std::optional<std::size_t> stands_at, std::size_t belongs_to);
  void add_turn(Offset end, std::string_view gap, bool is_changed);
  void pass(Node written, const Move* move, int shift = 0);
  void pass_turn(bool on_board);
  [[nodiscard]] std::size_t host_of(const Variation& variation) const;

  GameEditor* game_ = nullptr;
  HouseStyle style_;
  std::unique_ptr<Board> board_;
  std::uint32_t ply_;
  Side side_;
  bool is_live_ = true;
  bool moves_again_ = false;
  /// A change has shifted the moves against their numbers.
  bool is_renumbering_ = false;
  /// Nothing of the line has been passed in this block.
  bool is_first_ = true;
  bool follows_insertion_ = false;
  /// The last token of the turn before, if a move can be put beside it. Numbers up to it are spoken for.
  TokenIndex beside_ = kNoToken;
  std::vector<Turn> turns_;
  std::vector<Variation> variations_;
};

/// The end of a move's marks, and on request of the comments in braces among them.
Offset end_of_notes(Node move, bool with_comments);

}  // namespace arbiter
