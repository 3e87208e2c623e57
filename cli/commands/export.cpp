// `arbiter export`: a page to read and print, or strict PGN.

#include "cli/files.hpp"
#include "core/publish/strict_pgn.hpp"
#include "core/publish/web_page.hpp"
#include "core/text/words.hpp"
#include "workspace/output_file.hpp"

namespace arbiter::cli {
namespace {

class Exporter {
 public:
  explicit Exporter(const Arguments& arguments) {
    const std::string& first = arguments.paths.front();
    if (arguments.target == "html")
      page_.emplace(first == "-" || arguments.paths.size() > 1
                        ? words()(msg("Games"))
                        : unpacked_name(std::filesystem::weakly_canonical(first)).stem().string(),
                    arguments.puzzles, Typography{arguments.target_letters, Theme::Light, &words()});
    if (!page_ && (arguments.puzzles || !arguments.target_letters.empty()))
      throw Failure(msg("{mistake}. See --help", "--puzzles and --to-letters need --to html"));
  }

  ExitStatus add(const Input& input, const LoadedFile& file) {
    const Document& document = file.document;
    for (std::size_t index = 0; index < document.entries().size(); ++index) {
      const Analysis analysis = analyse(document[index].segment, input.severities);
      if (analysis.first_error() != nullptr) print_error(report_.add_errors(input, analysis, document[index].start));
      has_text_ |= !trimmed(document[index].segment->text).empty();
      page_ ? page_->add(document, index, analysis) : add_as_pgn(input, analysis, document[index].start);
    }
    return report_.errors() > 0 || left_a_game_out_ ? kErrorsFound : kClean;
  }

  [[nodiscard]] std::string finish() { return page_ ? page_->finish() : std::move(pgn_); }
  [[nodiscard]] bool has_text() const { return has_text_; }

 private:
  void add_as_pgn(const Input& input, const Analysis& analysis, Point start) {
    const Dialect& target = *notation_named("pgn").dialect;
    const Record& record = analysis.record;
    if (analysis.segment->info.kind == SegmentKind::Heading || (!record.tokens.empty() && !record.is_game()))
      remark(input.path, start, msg("This text is outside any game, so it is left out"));
    if (!analysis.counts_as_game()) return;
    if (&record.dialect->game == &target.game && record.start) return void(pgn_ += as_strict_pgn(record, target));
    const Message why = record.start ? msg("it is {game}, and {notation} is a notation for {other_game}",
                                           record.dialect->game.name, target.info.name, target.game.name)
                                     : msg("its position or its rules are not known");
    remark(input.path, start, msg("This game is left out: {reason}", why));
    left_a_game_out_ = true;
  }

  std::optional<WebPage> page_;
  std::string pgn_;
  Report report_{ReportFormat::Concise, false, words()};
  bool left_a_game_out_ = false;
  bool has_text_ = false;
};

}  // namespace

ExitStatus run_export(const Arguments& arguments) {
  Exporter exporter(arguments);
  std::optional<OutputFile> output;
  if (!arguments.output.empty() && arguments.output != "-")
    output.emplace(arguments.output, discover(arguments.paths).files,
                   arguments.target == "html" ? OutputFile::Kind::Page : OutputFile::Kind::Records);
  const ExitStatus status = for_each_file(arguments, std::bind_front(&Exporter::add, &exporter));
  // Half a page must not take the place of a whole one.
  if (status == kCouldNotRun) return status;
  if (!output) {
    print(exporter.finish());
    return status;
  }
  return attempt(arguments.output, [&] {
    if (exporter.has_text()) output->write(exporter.finish());
    if (!output->commit()) complain(arguments.output, msg("there is nothing to export, so it is not written"));
    return status;
  });
}

}  // namespace arbiter::cli
