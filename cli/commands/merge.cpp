// `arbiter merge`: games with the same start, as one game with variations.

#include "cli/batch.hpp"
#include "core/collection/merger.hpp"

namespace arbiter::cli {

ExitStatus run_merge(const Arguments& arguments) {
  Batch batch(arguments);
  Merger merger;
  batch.run([&](const Input& input) {
    return Pipeline::Job{[&, path = input.path](GameView& view) -> Pipeline::Outcome {
      if (view.continues_a_game() || view.info().kind == SegmentKind::Markdown) return {};
      view.join_blocks();
      static const Severities severities = Severities::strict().without_hints();
      // Tokens take eight times the memory of their text, so it is the text that waits for its turn.
      Findings findings(severities);
      judge(view.info(), view.record(), findings);
      const std::vector<Diagnostic> found = findings.take();
      const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
      return {[&, game = view.segment(),
               place = view.range_of(error != found.end() ? error->span : Span{}).begin](std::size_t) {
        std::optional<Message> refusal;
        or_abort([&] { refusal = merger.add(analyse(game, severities)); });
        if (!refusal) return;
        remark(path, place, *refusal);
        batch.note_errors();
      }};
    }};
  });
  std::move(merger).finish(arguments.layout, print);
  return batch.status();
}

}  // namespace arbiter::cli
