#pragma once

#include "cli/batch.hpp"
#include "core/ide/scene.hpp"
#include "core/text/words.hpp"
#include "workspace/books.hpp"

namespace arbiter::cli {

/// The place in a file that `--game` and `--at` choose.
class Selection {
 public:
  explicit Selection(const Arguments& arguments)
      : input_(inputs_of(arguments).resolve(arguments.paths.front())),
        file_(load(input_)),
        allowed_folders_(arguments.allowed_folders),
        is_narrowed_(arguments.game > 0 || !arguments.at.empty()) {
    if (file_.guess) report_guess(input_.path, *file_.guess);
    input_.severities = input_.severities.without_hints();
    const Document& document = file_.document;
    for (std::size_t index = 0; index < document.entries().size(); ++index) {
      const Analysis analysis = analyse(document[index].segment, input_.severities);
      if (analysis.counts_as_game()) games_.push_back(index);
      if (!is_narrowed_) report_errors(analysis, index);
    }
    if (arguments.game > games_.size())
      throw Failure(plural(games_.size(), "there is no game {number}: the file has {count} game",
                           "there is no game {number}: the file has {count} games", arguments.game));
    index_ = arguments.game > 0 ? games_[arguments.game - 1] : games_.empty() ? 0 : games_.back();
    std::optional<Document::Place> place;
    if (!arguments.at.empty()) {
      place = document.place_of(point_named(arguments.at));
      if (arguments.game > 0 && std::ranges::count(blocks_of_game(document, index_), place->index, &Block::index) == 0)
        throw Failure(msg("{place} is not in game {number}", arguments.at, arguments.game));
      index_ = place->index;
    }
    analysis_ = place ? analyse(document[index_].segment, input_.severities) : whole_game(index_);
    move_ = place ? Node::at(record(), place->offset) : Node::end_of_game(record());
    if (place) report_errors(analysis_, index_);
    for (const Block& block : is_narrowed_ && !place ? blocks_of_game(document, index_) : std::vector<Block>())
      report_errors(analyse(block.analysis->segment, input_.severities), block.index);
  }

  [[nodiscard]] const Record& record() const { return analysis_.record; }
  /// By the books that the settings name.
  [[nodiscard]] std::string opening() const {
    SettingsCache settings(disk());
    settings.allow(allowed_folders_);
    const std::filesystem::path folder = std::filesystem::absolute(input_.file()).parent_path();
    BookReader books(disk(), settings, files_named(disk(), settings.for_folder(folder).openings));
    books.finish();
    for (const auto& [book, why] : books.failures) complain(book.string(), why);
    return books.openings.name_at(move_);
  }
  [[nodiscard]] ExitStatus status() const { return report_.errors() > 0 ? kErrorsFound : kClean; }

  /// These throw unless there is a position.
  [[nodiscard]] Node move() const {
    if (!record().start) throw NoPosition();
    return move_;
  }
  [[nodiscard]] Scene scene() const { return scene_after(analysis_, move()); }
  struct NoPosition {};

  void print_position_strings() const {
    const auto print_one = [](Node move) {
      print((move.record().start ? move.board()->position_string() : "-") + "\n");
    };
    if (is_narrowed_) return print_one(move_);
    for (const std::size_t index : games_) {
      const Analysis analysis = whole_game(index);
      print_one(Node::end_of_game(analysis.record));
    }
  }

 private:
  [[nodiscard]] Analysis whole_game(std::size_t index) const {
    GameView game(file_.document, index);
    game.join_blocks();
    return game.analyse(input_.severities);
  }

  [[nodiscard]] Point point_named(const std::string& text) const {
    const std::vector<std::string_view> parts = split(text, ':');
    const int line = parse_count(parts.front(), INT32_MAX).value_or(0);
    const int column = parts.size() == 2 ? parse_count(parts.back(), INT32_MAX).value_or(0) : 0;
    if (line == 0 || column == 0) throw Failure(msg("--at takes LINE:COLUMN, both counted from 1"));
    const Point point{static_cast<std::uint32_t>(line - 1), static_cast<std::uint32_t>(column - 1)};
    if (point.line > file_.document.end_of(file_.document.entries().size() - 1).line)
      throw Failure(msg("there is no line {number}", line));
    return point;
  }

  void report_errors(const Analysis& analysis, std::size_t index) {
    if (analysis.first_error() != nullptr)
      print_error(report_.add_errors(input_, analysis, file_.document[index].start));
  }

  Input input_;
  LoadedFile file_;
  std::vector<std::string> allowed_folders_;
  bool is_narrowed_;
  Report report_{ReportFormat::Concise, false, words()};
  std::vector<std::size_t> games_;
  std::size_t index_ = 0;
  Analysis analysis_;
  Node move_{analysis_.record};
};

template <class Work>
ExitStatus with_selection(const Arguments& arguments, Work work) {
  return attempt(arguments.paths.front(), [&] {
    const Selection selection(arguments);
    try {
      work(selection);
    } catch (const Selection::NoPosition&) {
      complain(arguments.paths.front(), msg("there is no known position there"));
      if (selection.status() == kClean) return kCouldNotRun;
    }
    return selection.status();
  });
}

}  // namespace arbiter::cli
