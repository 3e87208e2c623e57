#include "lsp/reviewer.hpp"

#include "core/messages/failure.hpp"
#include "core/text/words.hpp"

namespace arbiter::lsp {

void Reviewer::start_task() {
  cancel();
  task_.reset(client_.start_task());
  task_->on_stop = [this](const Message* failure) {
    cancel();
    if (failure != nullptr) client_.show(MessageType::Warning, msg("This game is left as it is: {reason}", *failure));
  };
}

void Reviewer::start(OpenDocument& open, Point point) {
  start_task();
  task_->guard([&] {
    if (!client_.capabilities.applies_edits) throw Failure(msg("the editor takes no edits from the server"));
    const BoardCursor cursor(open, point);
    uri_ = open.uri;
    segment_ = cursor.analysis->segment;
    const Review review(open.document, cursor.place.index);
    if (review.line().moves.empty()) throw Failure(msg("the game has no moves yet"));
    open.bookmark = review.end();
    evaluate(review.line());
  });
}

void Reviewer::cancel() {
  task_.reset();
  timer_.stop();
}

void Reviewer::evaluate(const Question& line) {
  const auto evaluator = engines_.make(line.start->game(), client_.settings.review_move_time);
  examination_ = std::make_shared<Examination>(line, evaluator->budget());
  auto slice = [this, evaluator, task = task_.get(), examination = examination_]() -> Task::Step {
    if (examination->advance(evaluator->get(), task->stop_flag())) {
      task->report(static_cast<std::size_t>(100 * examination->progress()), 100);
      return nullptr;
    }
    return [this] {
      // The progress report ends here, since an edit that has been sent cannot be cancelled.
      start_task();
      task_->guard([this] { write(); });
    };
  };
  client_.show_progress(*task_.get(), msg("Reviewing the game"));
  task_->run(Executor::Lane::Evaluating, std::move(slice));
}

void Reviewer::after_a_pause(Task::Step step) {
  timer_.start(client_.executor, kTypingPause, [this, step = std::move(step)] { task_->guard(step); });
}

void Reviewer::write() {
  const auto found = documents_.by_uri.find(uri_);
  if (found == documents_.by_uri.end() || !found->second->bookmark) throw Failure(msg("its file has been closed"));
  OpenDocument& open = *found->second;
  // An edit would be overtaken by the next key, and a comment that is half typed hides the moves after it.
  if (open.typing) return after_a_pause([this] { write(); });

  const std::vector<Document::Entry>& entries = open.document.entries();
  const auto untouched = std::ranges::find(entries, segment_, &Document::Entry::segment);
  const std::size_t index =
      untouched != entries.end() ? untouched - entries.begin() : open.document.place_of(*open.bookmark).index;
  const Review::Outcome outcome = Review(open.document, index).write(*examination_, client_.words);
  client_.apply_edits(
      msg("Review this game"), uri_, *open.version, protocol::text_edits(outcome.edits, open.document),
      [this, weak = std::weak_ptr(task_.get()), version = open.version, summary = outcome.summary](const Json& answer) {
        if (const TaskPtr task = weak.lock()) task->guard([&] { take_answer(answer, version, summary); });
      });
}

void Reviewer::take_answer(const Json& response, const std::shared_ptr<const Version>& version,
                           const Message& summary) {
  if (find(response, {"result", "applied"}) == true) {
    cancel();
    return client_.show(MessageType::Info, summary);
  }
  // The change that has overtaken the edit may still be on its way.
  after_a_pause([this, version, reason = find(response, {"result", "failureReason"})] {
    if (version->is_outdated) return write();
    throw Failure(reason.is_string()
                      ? msg("the editor refused the edit. {reason}", excerpt(reason.get<std::string>(), 200))
                      : msg("the editor refused the edit"));
  });
}

}  // namespace arbiter::lsp
