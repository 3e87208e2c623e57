#pragma once

#include "core/document/document.hpp"
#include "core/format/house_style.hpp"
#include "core/record/tree.hpp"
#include "core/repair/weights.hpp"

namespace arbiter {

/// One line of play as a score sheet has it: a row of places, each with a move, or with none where one is due. It may
/// run through several Markdown blocks. It keeps their text alive, and no reference to the document.
class Sheet {
 public:
  /// Longer than any real game. It bounds the work on a line that is not one.
  static constexpr std::size_t kMostPlaces = 2'000;

  struct Part {
    std::shared_ptr<const Analysis> analysis;
    /// Of its segment in the document.
    std::size_t index = 0;
    HouseStyle style;
  };
  struct Place {
    enum Kind : std::uint8_t {
      Written,
      Illegible,
      Missing,  ///< The numbers skip it. Its token is the move after the gap.
    };
    Kind kind;
    /// A half of a double move, which has no text of its own to change, or a move whose error would be silenced.
    bool is_fixed;
    /// False captures, checks or totals are not silenced, and so count as evidence.
    bool heeds_marks;
    std::uint32_t part;
    const Record* record;
    const Token* token;

    [[nodiscard]] TokenIndex index() const { return static_cast<TokenIndex>(token - record->tokens.data()); }
    [[nodiscard]] Node node() const { return Node(*record, index()); }
    [[nodiscard]] std::string_view text() const { return kind == Missing ? "" : record->text_of(*token); }
    /// Plays the written move, if there is one that can be played.
    Attempt attempt(Board& board) const {
      Attempt attempt = kind == Written ? record->dialect->reader.attempt(board, *record, *token) : Attempt{};
      attempt.fit.is_false &= heeds_marks;
      return attempt;
    }
  };

  /// Where a game stands, so that the blocks before and after it can be found.
  struct Source {
    std::shared_ptr<const Analysis> analysis;
    /// Null for a game that is looked at alone.
    const Document* document = nullptr;
    std::size_t index = 0;
    /// Those of the analysis. What they or a comment silence is not mended.
    Severities severities;

    /// For a sheet that does not outlive the analysis.
    static Source borrowed(const Analysis& analysis, const Document* document = nullptr, std::size_t index = 0) {
      return {{std::shared_ptr<void>(), &analysis}, document, index};
    }
  };

  /// The main line of a game that has a position.
  static Sheet of_main_line(const Source& source);
  /// The line of a move that follows playable ones, with that move as its `focus`. For a number, the focus is the
  /// gap before it. Where there is no such place, it is the size of the sheet.
  static Sheet around(const Source& source, TokenIndex token);

  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] const Place& operator[](std::size_t at) const { return places_[at]; }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const Board& start() const { return *start_; }
  /// The place that is asked about. False marks and gaps before it count against a reading, but do not stop it.
  [[nodiscard]] std::size_t focus() const { return focus_; }
  /// The sheet holds the line from its first move to its last.
  [[nodiscard]] bool is_whole() const { return is_whole_; }
  /// A later block of the lesson finds its place by its number, and is no part of this line.
  [[nodiscard]] bool leaves_blocks_out() const { return leaves_blocks_out_; }
  /// The line goes on with a move that cannot be played and was played all the same, as its writer has said.
  [[nodiscard]] bool ends_at_silenced_move() const { return ends_at_silenced_move_; }
  [[nodiscard]] Result result() const { return result_; }
  /// What it costs that a move leaves out these `Fit::Part`s, by the habits of the writer.
  [[nodiscard]] Cost cost_of_loose(std::uint8_t parts) const { return loose_costs_[parts]; }

  /// A move for a place, in the style of the game and with the parts that the place gives.
  [[nodiscard]] std::string spell(std::size_t at, const Board& board, MoveCode move) const;

 private:
  /// The move `asked` about is read even if it is silenced.
  Sheet(const Source& source, Node first, const Token* asked = nullptr);

  void add_earlier_blocks(const Source& source);
  void add_later_blocks(const Source& source);
  /// Adds a part's moves from `first` on.
  void add_line(const Part& part, std::optional<Node> first, const Severities& severities);
  void add_gap(const Place& next, std::int64_t moves);
  void learn_habits();

  std::vector<Part> parts_;
  std::vector<Place> places_;
  std::shared_ptr<const Board> start_;
  const Token* asked_;
  std::size_t focus_ = 0;
  bool is_whole_ = true;
  bool leaves_blocks_out_ = false;
  bool ends_at_silenced_move_ = false;
  Result result_ = Result::Unfinished;
  std::array<Cost, 8> loose_costs_{};
  /// The half-move that the written numbers lead one to expect next.
  std::int64_t due_ply_ = 0;
};

}  // namespace arbiter
