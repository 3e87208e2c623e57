#include "cli/rewriting.hpp"

#include "core/format/format.hpp"
#include "workspace/files/rewrite.hpp"

namespace arbiter::cli {
namespace {

/// Takes the segments of one file in order, with what became of them.
class FileOutput {
 public:
  /// `separator` is what the text that was printed last still needs.
  FileOutput(const Input& input, Destination destination, std::string& separator)
      : destination_(destination), is_markdown_(input.options.is_markdown), separator_(separator) {
    if (destination == Destination::Files) file_.emplace(input);
  }

  void take(const std::shared_ptr<const Segment>& segment, std::size_t index, Rewritten& rewritten, std::size_t game) {
    if (rewritten.report) rewritten.report(game);
    texts_.merge(rewritten.texts);
    // A later block of a lesson may still change an earlier one.
    is_markdown_ ? held_.push_back(segment) : write(segment, index);
  }

  /// Returns how many segments have changed.
  std::size_t finish(bool is_whole) {
    for (std::size_t index = 0; is_whole && index < held_.size(); ++index) write(held_[index], index);
    if (last_) separator_ = separator_after(analyse(last_, Severities::none()).record, last_text_);
    if (file_ && is_whole) file_->commit();
    file_.reset();
    return is_whole ? changed_ : 0;
  }

 private:
  void write(const std::shared_ptr<const Segment>& segment, std::size_t index) {
    const auto own = texts_.extract(index);
    const std::string& text = own ? own.mapped() : segment->text;
    changed_ += own && text != segment->text ? 1 : 0;
    if (file_) file_->write(segment->text, text);
    if (destination_ != Destination::Output || text.empty()) return;
    print(std::exchange(separator_, {}));
    print(text);
    last_ = segment;
    last_text_ = text;
  }

  Destination destination_;
  bool is_markdown_;
  std::string& separator_;
  std::optional<FileRewrite> file_;
  std::map<std::size_t, std::string> texts_;
  Segments held_;
  std::size_t changed_ = 0;
  std::shared_ptr<const Segment> last_;
  std::string last_text_;
};

}  // namespace

void rewrite_files(Batch& batch, Destination destination, const std::function<Rewriter(Input&)>& rewriter_for) {
  std::string separator;
  batch.run([&](Input& input) {
    const auto rewriter = std::make_shared<const Rewriter>(rewriter_for(input));
    const auto output = std::make_shared<FileOutput>(input, destination, separator);
    const auto delivery = [output = output.get()](GameView& game, const auto& rewrite) -> Pipeline::Delivery {
      // The rewriter may join a lesson's blocks, after which the view is of other text.
      std::shared_ptr<const Segment> segment = game.segment();
      return [output, segment = std::move(segment), index = game.index(),
              rewritten = rewrite()](std::size_t number) mutable { output->take(segment, index, rewritten, number); };
    };
    const auto work = [rewriter, delivery](GameView& game) -> Pipeline::Outcome {
      if (!rewriter->needs_work) return {delivery(game, [&] { return rewriter->rewrite(game, {}); })};
      if (!rewriter->needs_work(game))
        return {delivery(game, [&] { return rewriter->pass ? rewriter->pass(game) : Rewritten(); })};
      return {.slow_work = [=, document = game.document(), index = game.index()](const Pipeline::Progress& progress) {
        GameView same(*document, index);
        return delivery(same, [&] {
          Rewritten rewritten = rewriter->rewrite(same, progress);
          // The report may look at the document.
          if (rewritten.report)
            rewritten.report = [document, own = std::move(rewritten.report)](std::size_t game) { own(game); };
          return rewritten;
        });
      }};
    };
    return Pipeline::Job{work, {}, [rewriter, output](const Pipeline::FileSummary& summary) {
                           const std::size_t changed = output->finish(!summary.failure);
                           if (changed > 0 && rewriter->on_changed) rewriter->on_changed(changed);
                         }};
  });
}

}  // namespace arbiter::cli
