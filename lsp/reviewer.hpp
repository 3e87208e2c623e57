#pragma once

#include "core/review/review.hpp"
#include "lsp/documents/documents.hpp"
#include "lsp/engines.hpp"

namespace arbiter::lsp {

/// "Review this game". The positions are evaluated in the background, by an evaluator of the review's own so that the
/// board goes on answering. The notes are then written into the text as it is by that time.
class Reviewer {
 public:
  Reviewer(const Client& client, const Documents& documents, const Engines& engines)
      : client_(client), documents_(documents), engines_(engines) {}

  /// Takes the place of a review that is under way.
  void start(OpenDocument& open, Point point);
  void cancel();

 private:
  void start_task();
  void evaluate(const Question& line);
  void write();
  void take_answer(const Json& response, const std::shared_ptr<const Version>& version, const Message& summary);
  /// Runs a step of the review once the typing has had time to pause.
  void after_a_pause(Task::Step step);

  const Client& client_;
  const Documents& documents_;
  const Engines& engines_;
  OwnedTask task_;
  Timer timer_;
  std::string uri_;
  std::shared_ptr<const Segment> segment_;
  std::shared_ptr<Examination> examination_;
};

}  // namespace arbiter::lsp
