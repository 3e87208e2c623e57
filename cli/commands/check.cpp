#include "cli/batch.hpp"
#include "cli/repertoire_check.hpp"
#include "core/repair/fixes.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

void apply_fixes(const Input& input) {
  if (input.path == "-") throw Failure(msg("--fix rewrites files, and standard input is not one"));
  FileRewrite rewrite(input);
  const LoadedFile file = load(input);
  std::size_t changed = 0;
  for (std::size_t index = 0; index < file.document.entries().size(); ++index) {
    const std::string fixed = fix_all(file.document, index, input.severities);
    changed += fixed != file.document[index].segment->text ? 1 : 0;
    rewrite.write(file.document[index].segment->text, fixed);
  }
  if (!rewrite.commit()) return;
  print_error(
      words()(plural(changed, "Fixed {count} game in {path}", "Fixed {count} games in {path}", printable(input.path))) +
      "\n");
}

}  // namespace

ExitStatus run_check(const Arguments& arguments) {
  Batch batch(arguments);
  Report report(arguments.report, wants_colour(system::Stream::Output), words());
  RepertoireCheck repertoire(batch.inputs);
  const auto print_report = [&](const Input& input, const Tally& tally) { print(report.add(input, tally)); };
  const auto prepare = [&](Input& input) {
    if (arguments.fix) apply_fixes(input);
    if (!arguments.hints) input.severities = input.severities.without_hints();
    if (input.severities.of(Code::LeftRepertoire) != Severity::Off) input.repertoire = repertoire.named_for(input.path);
  };
  batch.run({}, prepare, [&](const Input& input, const Tally& tally) {
    if (!repertoire.hold(input, tally)) print_report(input, tally);
  });
  repertoire.release(print_report);

  // The line formats are for programs, which expect nothing else on standard output.
  const bool on_output = arguments.report == ReportFormat::Text || arguments.report == ReportFormat::Json;
  if (on_output && (batch.files_read() > 0 || arguments.report == ReportFormat::Json))
    print(report.summary(batch.files_read()));
  return batch.failed() ? kCouldNotRun : report.errors() > 0 ? kErrorsFound : kClean;
}

}  // namespace arbiter::cli
