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
      const auto game = std::make_shared<const Analysis>(view.analyse(Severities::strict().without_hints()));
      const Diagnostic* error = game->first_error();
      return {[&, game, place = view.range_of(error != nullptr ? error->span : Span{}).begin](std::size_t) {
        std::optional<Message> refusal;
        or_abort([&] { refusal = merger.add(*game); });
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
