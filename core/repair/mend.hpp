#pragma once

#include "core/document/game_view.hpp"
#include "core/repair/revision.hpp"
#include "core/repair/search/search.hpp"

namespace arbiter {

/// What becomes of a game.
struct Mending {
  enum Verdict : std::uint8_t {
    Sound,  ///< Its moves were right, though its header may have been tidied.
    Mended,
    Doubtful,  ///< It has a guess, a place where too many readings fit, or a result that the game belies.
    Unread,    ///< It keeps an error.
  };
  /// What becomes of a further sheet of the game.
  enum class Fate : std::uint8_t {
    Apart,   ///< It is of another game after all.
    Kept,    ///< It stays as it is, since no reading of both was written.
    Joined,  ///< All that it says is in the edits, so it can go.
  };

  Verdict verdict = Sound;
  /// Also where only the result is doubtful.
  bool are_moves_sound = false;
  /// The players and the event.
  std::string names;
  /// What was done, as clauses.
  std::vector<Message> deeds;
  /// What is left for a person to do, in the order of the game.
  std::vector<Message> tasks;
  /// By the document's indices. They have yet to pass the guard among their neighbours.
  std::vector<SegmentEdits> edits;
  std::vector<Fate> others;

  /// That of the main line, and the text that it has read. Null for a sound game, and for one with no position.
  std::shared_ptr<const Search> search;
  std::optional<Revision> searched;

  [[nodiscard]] bool has_reading() const { return search && !search->readings().empty(); }
  /// "Game 3 (Orlin – Tamm) is mended: 2 changes".
  [[nodiscard]] Message headline(std::size_t number) const;
  /// Gives the edits up where the new text would not stay apart from the games around it.
  void guard(const Document& document);
};

/// How many games have each verdict.
struct Tally {
  std::array<std::size_t, 4> games{};
  [[nodiscard]] Message summary() const;
};

/// A quick look at a game: it has nothing to mend or to report.
bool is_plainly_sound(GameView& game, const Severities& severities);

/// Mends one game in steps: its columns, its header, its spelling, its main line and its variations. It keeps no
/// reference to a document.
class Mender {
 public:
  struct Options {
    Severities severities;
    /// For the comments.
    const Catalogue* words = &english;
    /// Otherwise a line that needs a guess stays as it is.
    bool writes_guesses = true;
  };

  /// `index` is that of the segment in which the game starts.
  Mender(const Document& document, std::size_t index, const Options& options);
  /// Before the first step, for a further sheet with the same `SheetHeader`.
  void add_sheet(const Document& document, std::size_t index) {
    others_.emplace_back(document, index, options_.severities);
  }

  /// Works for a few milliseconds. Returns false once it is done.
  bool step();
  Mending& finish() {
    while (step()) {
    }
    return result_;
  }
  Mending& result() { return result_; }

 private:
  /// A text, and the search of one of its lines.
  struct Trial {
    Revision game;
    std::shared_ptr<Search> search;
  };

  // The stages. Each starts some trials, and names the stage that takes their results.
  void prepare();
  void join_next_sheet();
  void write_joined();
  void try_spellings();
  void choose_spelling();
  void write_main_line();
  void try_next_line();
  void write_line();
  void conclude();

  void add_trial(const Revision& game, Sheet sheet) {
    trials_.push_back({game, std::make_shared<Search>(std::move(sheet), kThorough)});
  }
  [[nodiscard]] Revision likeliest_spelling(const Revision& game) const;
  [[nodiscard]] std::optional<Sheet> next_damaged_line();
  /// Returns whether the reading is now that of `game_`.
  bool write(Trial trial);

  Options options_;
  Revision game_;
  std::vector<Revision> others_;
  Mending result_;
  std::vector<Trial> trials_;
  void (Mender::*next_stage_)() = &Mender::prepare;

  bool had_error_;
  std::string own_letters_;
  bool is_respelled_ = false;
  std::size_t changes_ = 0;
  /// The doubts of the lines that stay as they are for want of a guess.
  std::vector<Message> withheld_;
  /// The blocks whose main line has been searched, by index.
  std::vector<bool> is_searched_;
  /// How far the look for damaged lines has come: the block, and how many of its variations it has passed.
  std::size_t block_ = 0;
  std::size_t variations_ = 0;
  std::size_t lines_searched_ = 0;
};

}  // namespace arbiter
