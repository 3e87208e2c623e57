#pragma once

#include "core/document/whole_game.hpp"
#include "core/format/house_style.hpp"
#include "core/record/tree.hpp"
#include "core/repair/search/weights.hpp"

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
    /// What it also reads as, on a sheet whose letter case says nothing.
    std::optional<Token> recased;
    /// The same move on the game's other sheet, or null.
    const Place* other = nullptr;
    /// False for a missing move that only the other sheet shows.
    bool is_counted = true;
    /// What it costs to write the one sheet's move for the other's.
    Cost gap = 0;

    [[nodiscard]] TokenIndex index() const { return static_cast<TokenIndex>(token - record->tokens.data()); }
    [[nodiscard]] Node node() const { return Node(*record, index()); }
    [[nodiscard]] std::string_view text() const { return kind == Missing ? "" : record->text_of(*token); }
    /// This place, or that of the other sheet if only that one has a move.
    [[nodiscard]] const Place& evidence() const {
      return kind != Written && other != nullptr && other->kind == Written ? *other : *this;
    }
    [[nodiscard]] bool is_written() const { return evidence().kind == Written; }
    /// Plays the token as it stands, or else another of this record's, if that can be played.
    Attempt attempt_alone(Board& board, const Token* instead = nullptr) const {
      Attempt attempt = kind == Written
                            ? record->dialect->reader.attempt(board, *record, instead != nullptr ? *instead : *token)
                            : Attempt{};
      attempt.fit.is_false &= heeds_marks;
      return attempt;
    }
    /// Plays the move, if there is just one that the place can stand for. `is_fork` is set where there are several.
    Attempt attempt(Board& board, bool* is_fork = nullptr) const {
      return recased || other != nullptr ? choose(board, is_fork) : attempt_alone(board);
    }
    Attempt choose(Board& board, bool* is_fork) const;
  };

  /// Where a game stands, so that the blocks before and after it can be found.
  struct Source {
    std::shared_ptr<const Analysis> analysis;
    /// Null for a game that is looked at alone.
    const Document* document = nullptr;
    std::size_t index = 0;
    /// Those of the analysis. What they or a comment silence is not mended.
    Severities severities;
    bool ignores_case = false;

    /// For a sheet that does not outlive the analysis.
    static Source borrowed(const Analysis& analysis, const Document* document = nullptr, std::size_t index = 0) {
      return {{std::shared_ptr<void>(), &analysis}, document, index};
    }
  };

  /// The main line of a game that has a position, from the source's block on.
  static Sheet of_main_line(const Source& source);
  /// A variation that has a move, and branches off a playable one.
  static Sheet of_variation(const Source& source, Line line) { return {source, *line.first()}; }
  /// A main line with each place of another sheet beside its own. Nothing where they are not of one game, or where the
  /// other goes on longer.
  static std::optional<Sheet> together(Sheet own, Sheet other);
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
  /// The later blocks of the lesson that branch off this line, and find their place by their numbers.
  [[nodiscard]] const std::vector<Part>& sidelines() const { return sidelines_; }
  /// The place that a half-move has by the written numbers, or the size of the sheet.
  [[nodiscard]] std::size_t place_numbered(std::int64_t ply) const;
  /// Null unless there are two sheets.
  [[nodiscard]] const Sheet* other() const { return other_.get(); }
  /// What is taken off the cost of a slip where two sheets differ so often that slips must be common.
  [[nodiscard]] Cost carelessness() const { return carelessness_; }
  [[nodiscard]] bool ignores_case() const { return ignores_case_; }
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

  void add_earlier_blocks(std::span<const Block> blocks, const Block& own);
  void add_later_blocks(std::span<const Block> blocks, const Block& own, const Severities& severities);
  /// Adds a part's moves from `first` on.
  void add_line(const Part& part, std::optional<Node> first, const Severities& severities);
  void add_gap(const Place& next, std::int64_t moves);
  void learn_habits();

  std::vector<Part> parts_;
  std::vector<Part> sidelines_;
  std::vector<Place> places_;
  /// By place, the half-move that the written numbers make it.
  std::vector<std::int64_t> plies_;
  std::shared_ptr<const Sheet> other_;
  std::shared_ptr<const Board> start_;
  const Token* asked_;
  std::size_t focus_ = 0;
  bool is_whole_ = true;
  bool ignores_case_;
  bool ends_at_silenced_move_ = false;
  Result result_ = Result::Unfinished;
  std::array<Cost, 8> loose_costs_{};
  Cost carelessness_ = 0;
  /// The half-move that the written numbers lead one to expect next.
  std::int64_t due_ply_ = 0;
};

/// The half-move that a move's number names.
std::optional<std::int64_t> ply_written_for(Node move, Numbering numbering);

}  // namespace arbiter
