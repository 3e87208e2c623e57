// "Review this game": it runs in the background, and ends in one edit.

#include "core/review/review.hpp"

#include "core/messages/failure.hpp"
#include "core/repair/fixes.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {

struct RunningReview {
  std::string uri;
  Document::Entry game;
  Review review;
  /// They are filled in from the end, so that what is found later helps with the moves before it.
  std::vector<Evaluation> values = std::vector<Evaluation>(review.positions());
  std::size_t left = review.positions();
};

namespace {

/// The game may have moved, or have got comments, while the review ran.
std::size_t index_of_game(OpenDocument& open, const RunningReview& running) {
  const std::vector<Document::Entry>& entries = open.document.entries();
  const auto same = std::ranges::find(entries, running.game.segment, &Document::Entry::segment);
  const std::size_t index =
      same != entries.end() ? same - entries.begin() : open.document.place_of(running.game.start).index;
  if (!running.review.is_of(open.analysis_of(index)->record)) throw Failure(msg("its moves have changed meanwhile"));
  return index;
}

void write_review(Session& session, const RunningReview& running) {
  const auto found = session.documents.find(running.uri);
  if (found == session.documents.end()) return;
  OpenDocument& open = *found->second;
  const std::size_t index = index_of_game(open, running);
  const Review::Outcome outcome = running.review.write(open.document, index, running.values, session.words);
  const protocol::TextEdits edits =
      protocol::text_edits(edits_to(open.document, index, outcome.text), open.document.points_in(index));
  // With the version, an editor refuses an edit that a keystroke has overtaken.
  const Json versioned{
      {"documentChanges",
       Json::array({{{"textDocument", {{"uri", open.uri}, {"version", open.version}}}, {"edits", edits}}})}};
  session.connection.request(
      "workspace/applyEdit",
      {{"label", session.words(msg("Review this game"))},
       {"edit",
        session.capabilities.versioned_edits ? versioned : Json(protocol::WorkspaceEdit{{{open.uri, edits}}})}});
  session.show(MessageType::Info, outcome.summary);
}

}  // namespace

void start_review(Session& session, const std::string& uri, Point point) {
  end_review(session);
  const Cursor cursor = session.board_cursor(uri, point);
  const Document::Entry& entry = cursor.open.document[cursor.place.index];
  try {
    session.review = std::make_shared<RunningReview>(RunningReview{uri, entry, Review(entry.segment)});
    const GameInfo& game = session.review->review.start().game();
    if (game.uci_name != nullptr && !session.make_engine) throw no_engines();
    if (game.uci_name != nullptr && session.settings.engine.program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it in the setting engine.path", game.name));
    session.reviewer.use([make = session.make_engine, engine = session.settings.engine](const GameInfo& of) {
      return of.uci_name != nullptr ? make(engine) : of.make_solver != nullptr ? of.make_solver() : of.make_engine();
    });
    session.reviewer.set_budget(
        {game.make_solver != nullptr ? kSolverPositions : UINT64_MAX, nullptr, session.settings.review_move_time});
  } catch (const Failure& failure) {
    return fail_review(session, failure.message);
  }
  advance_review(session);
}

void advance_review(Session& session) {
  const std::shared_ptr<RunningReview> running = session.review;
  if (!running) return;
  for (; running->left > 0; --running->left) {
    const std::size_t all = running->values.size();
    if (session.capabilities.progress)
      session.review_progress.report(session.words(msg("Reviewing the game")), all - running->left, all);
    const Evaluation* known =
        session.reviewer.look_up(running->review.question(running->left - 1), Evaluations::Urgency::Now);
    if (known == nullptr) return;
    running->values[running->left - 1] = *known;
  }
  end_review(session);
  try {
    write_review(session, *running);
  } catch (const Failure& failure) {
    fail_review(session, failure.message);
  }
}

void fail_review(Session& session, const Message& why) {
  end_review(session);
  session.show(MessageType::Warning, msg("This game is left as it is: {reason}", why));
}

void end_review(Session& session) {
  session.review = nullptr;
  session.reviewer.use(nullptr);
  session.review_progress.end();
}

}  // namespace arbiter::lsp
