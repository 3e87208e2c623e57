// `arbiter merge`: games with the same start, as one game with variations.

#include <deque>
#include <map>

#include "cli/files.hpp"
#include "core/collection/merged_game.hpp"
#include "core/format/format.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

class Merger {
 public:
  ExitStatus add(const Input& input, const LoadedFile& file) {
    const Document& document = file.document;
    // By board game: the lesson that later blocks go on from, and the places of its main moves.
    std::map<const GameInfo*, std::pair<MergedGame*, std::vector<MergedGame::Place>>> lessons;
    for (std::size_t index = 0; index < document.entries().size(); ++index) {
      const Analysis analysis = analyse(document[index].segment, Severities::strict());
      const Record& record = analysis.record;
      const Diagnostic* error = analysis.first_error();
      if (!record.is_game() && error == nullptr) {
        keep_words(analysis);
        continue;
      }
      auto& [game, stops] = lessons[&record.dialect->game];
      if (error != nullptr || !record.start) {
        game = nullptr;
        set_aside(input, document, index, error);
        continue;
      }
      const bool goes_on = game != nullptr && record.inheritance != nullptr && record.inheritance->stop < stops.size();
      if (!goes_on) std::tie(game, stops) = std::pair(&game_starting_like(record), std::vector{MergedGame::kStart});
      std::ranges::copy(game->add(record, stops[goes_on ? record.inheritance->stop : 0]), std::back_inserter(stops));
      last_ = game;
      for (const std::string& words : std::exchange(heading_, {})) game->add_words(words);
    }
    return aside_.empty() ? kClean : kErrorsFound;
  }

  void print_all(const FormatOptions& layout) {
    for (const std::string& words : last_ != nullptr ? heading_ : std::vector<std::string>()) last_->add_words(words);
    std::string separator;
    for (const MergedGame& game : games_) {
      const std::optional<std::string> text = game.print(layout);
      if (!text) throw Failure(msg("the merged game would not read back the same, so it is not printed"));
      print(std::exchange(separator, "\n") + *text);
    }
    for (const std::string& words : last_ == nullptr ? heading_ : std::vector<std::string>())
      print("{" + words + "}\n");
    for (const auto& [text, after] : aside_) print(std::exchange(separator, after) + text);
  }

 private:
  /// They go with the next game, or at the very end with the last one.
  void keep_words(const Analysis& between) {
    if (between.segment->info.kind == SegmentKind::Heading)
      heading_.push_back(joined(split_words(between.record.text), " "));
    for (const Token& comment : between.record.tokens)
      heading_.emplace_back(trimmed(comment_text(between.record, comment)));
  }

  MergedGame& game_starting_like(const Record& record) {
    MergedGame*& game = by_start_[record.start->setup().fields];
    return game != nullptr ? *game : *(game = &games_.emplace_back(record));
  }

  void set_aside(const Input& input, const Document& document, std::size_t index, const Diagnostic* error) {
    const Message why = error != nullptr ? msg("it has an error. {error}", error->message)
                                         : msg("its position or its rules are not known");
    remark(input.path, document.points_in(index).at(error != nullptr ? error->span.begin : 0),
           msg("This game is left as it is: {reason}", why));
    const std::string text = std::string(trimmed(document[index].segment->readable())) + "\n";
    aside_.emplace_back(text,
                        separator_after(Document(document.notations(), {document.options().proposal}, text), text));
  }

  std::deque<MergedGame> games_;
  MergedGame* last_ = nullptr;
  std::vector<std::string> heading_;
  std::map<decltype(Setup::fields), MergedGame*> by_start_;
  /// The games that are printed as they are, each with what parts it from the next.
  std::vector<std::pair<std::string, std::string>> aside_;
};

}  // namespace

ExitStatus run_merge(const Arguments& arguments) {
  Merger merger;
  const ExitStatus status = for_each_file(arguments, std::bind_front(&Merger::add, &merger));
  merger.print_all(arguments.layout);
  return status;
}

}  // namespace arbiter::cli
