// `arbiter mend`: finds what the damaged games of a file were meant to be.

#include "cli/output/mend_report.hpp"
#include "cli/rewriting.hpp"

namespace arbiter::cli {
namespace {

Rewritten mend_game(const Arguments& arguments, Batch& batch, const Input& input, GameView& game) {
  const Document& document = *game.document();
  std::optional<Mending> found = mend(
      {std::make_shared<const Analysis>(game.analyse(input.severities)), &document, game.index(), input.severities});
  if (!found) return {};
  const auto mending = std::make_shared<const Mending>(std::move(*found));
  const bool is_withheld = mending->search && arguments.write && !arguments.guess && !mending->search->is_unique();
  Rewritten rewritten;
  for (const SegmentEdits& each : mending->edits) {
    if (!is_withheld) rewritten.texts[each.index] = apply_edits(document[each.index].segment->text, each.edits);
  }
  rewritten.report = [&, mending, is_withheld,
                      place = game.range_of({mending->place, mending->place}).begin](std::size_t number) {
    const MendedGame report{input.path, document, number, place, *mending, is_withheld};
    if (arguments.mend_format == MendFormat::Json) print(report.as_json(arguments.top));
    if (arguments.mend_format == MendFormat::Text) print(report.as_text(arguments.top));
    if (arguments.mend_format == MendFormat::Record) print_error(report.headline());
    if (mending->leaves_an_error) batch.note_errors();
    if (mending->leaves_an_error && mending->search)
      print_error(MendedGame{input.path, document, number, place, {}}.headline());
  };
  return rewritten;
}

}  // namespace

ExitStatus run_mend(const Arguments& arguments) {
  Batch batch(arguments);
  const bool is_listing = !arguments.write && arguments.mend_format != MendFormat::Record;
  rewrite_files(batch, is_listing ? Destination::Nowhere : arguments.destination(), [&](const Input& input) {
    return Rewriter{
        [&, input](GameView& game, const Pipeline::Progress&) { return mend_game(arguments, batch, input, game); },
        [severities = input.severities.without_hints()](GameView& game) {
          Findings findings(severities);
          judge(game.info(), game.record(), findings);
          return !findings.empty();
        }};
  });
  return batch.status();
}

}  // namespace arbiter::cli
