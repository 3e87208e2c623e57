#include "core/ide/assists/assist.hpp"
#include "core/ide/board_panel.hpp"
#include "core/review/notes.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// What fits in a VS Code hover with its caption, and under a diagnostic.
constexpr int kHoverHeight = 184;
constexpr int kPanelHeight = 480;

/// Answers if it can, and otherwise waits for news. The document may have changed or closed by then.
void answer_evaluation(Session& session, const std::shared_ptr<const GameTree>& game, const Json& version,
                       const std::shared_ptr<Reply>& reply) {
  const Node move = game->at_cursor();
  const std::unique_ptr<Board> board = move.is_live() ? move.board() : nullptr;
  Evaluations* evaluations = board ? session.evaluations_for(*board) : nullptr;
  if (evaluations == nullptr) return reply->succeed(nullptr);
  const Evaluation* found = evaluations->look_up(question_at(move), Evaluations::Urgency::Now);
  if (found == nullptr) {
    session.awaiting = [=, &session] { reply->guard([&] { answer_evaluation(session, game, version, reply); }); };
    return;
  }
  const Insertion insertion = write_computed_line(*game, move, found->line);
  session.best_line = {board->position_string(), found->line};
  reply->succeed(protocol::EvaluateResult{version, session.words(summary_of(*found, *board)),
                                          numbered_line(move, found->line),
                                          protocol::text_edits(insertion.edits, game->points(insertion.where))});
}

}  // namespace

std::optional<protocol::Hover> on_hover(Session& session, const protocol::PositionParams& params) {
  const Cursor cursor = session.cursor(params.uri, params.position);
  const bool markdown = session.capabilities.markdown_hover;
  std::optional<Hover> found =
      hover(*cursor.analysis, cursor.place.offset,
            {session.picture_options(kHoverHeight), markdown && session.settings.pictures},
            session.exact_values(Evaluations::Urgency::Now), &cursor.open.document, cursor.place.index);
  if (!found) return std::nullopt;
  if (!found->card.position.empty())
    found->card.opening = session.openings_for(cursor.open)->name_at(Node::at(cursor.record(), found->span.begin));
  return protocol::Hover{cursor.points().range(found->span), markup(found->card, markdown, session.words)};
}

std::optional<protocol::BoardResult> board(Session& session, const protocol::BoardParams& params) {
  using protocol::or_null;
  const Cursor cursor = session.board_cursor(params.uri, params.position);
  const std::optional<OpenDocument::Unfinished> typed = cursor.open.being_typed();
  const bool is_typed_here = typed && typed->index == cursor.place.index && typed->span.touches(cursor.place.offset);
  const GameTree game = cursor.game();
  std::optional<BoardPanel> panel = board_panel(game, is_typed_here ? std::optional(typed->span) : std::nullopt);
  if (!panel) return std::nullopt;
  if (cursor.is_borrowed) {
    panel->choices.clear();
    panel->replaces = panel->is_live = false;
  }

  PictureOptions options = params.standalone ? PictureOptions{.height = kSavedPictureHeight, .words = &session.words}
                                             : session.picture_options(kPanelHeight);
  options.clickable = !params.standalone;
  options.flipped = params.flipped;
  const Scene& scene = panel->scene;
  const Steps& steps = panel->steps;
  protocol::BoardResult result{cursor.open.version,
                               session.words(panel->title),
                               scene.prose(),
                               scene.board->position_string(),
                               scene.board->view().text_board(options),
                               or_null(panel->range),
                               {or_null(steps.first), or_null(steps.previous), or_null(steps.next), or_null(steps.last),
                                or_null(steps.next_variation), or_null(steps.previous_variation)},
                               panel->replaces,
                               panel->is_live && session.evaluations_for(*scene.board) != nullptr};
  for (const Message& line : scene.caption) result.caption.push_back(session.words(line));
  for (const auto& [move, text, description, gesture] : panel->choices)
    result.moves.push_back({move, text, session.words(description), gesture.from, gesture.to, gesture.also_to,
                            gesture.choice, gesture.choice_picture});
  result.opening = session.openings_for(cursor.open)->name_at(game.at_cursor());
  if (!params.standalone && panel->is_live && result.position == session.best_line.first &&
      !session.best_line.second.empty())
    options.advice = session.best_line.second.front();
  PointFinder points = game.points(game.at_cursor());
  for (const GraphPoint& point : graph_of(game.at_cursor().record()))
    result.graph.push_back({points.range(point.move.span()), point.label, point.height,
                            point.fault ? kFaultNames[static_cast<std::size_t>(*point.fault)] : ""});
  if (params.picture) result.svg = scene.picture(options);
  return result;
}

protocol::PlayResult play(Session& session, const protocol::PlayParams& params) {
  const Cursor cursor = session.board_cursor(params.uri, params.position);
  const GameTree game = cursor.game();
  const std::optional<Insertion> insertion = cursor.is_borrowed ? std::nullopt : click(game, params.move);
  if (!insertion) throw RpcError(ErrorCode::InvalidParams, "That move cannot be played here");
  const std::string edited = apply_edits(game.text(insertion->where), insertion->edits);
  return {cursor.open.version, protocol::text_edits(insertion->edits, game.points(insertion->where)),
          game.points(insertion->where, edited).at(insertion->cursor)};
}

void evaluate(Session& session, const protocol::PositionParams& params, const std::shared_ptr<Reply>& reply) {
  const Cursor cursor = session.cursor(params.uri, params.position);
  session.drop_evaluation();
  session.evaluating = reply->cancellation();
  answer_evaluation(session, std::make_shared<const GameTree>(cursor.game()), cursor.open.version, reply);
}

}  // namespace arbiter::lsp
