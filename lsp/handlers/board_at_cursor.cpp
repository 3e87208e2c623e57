#include "core/ide/assists/assist.hpp"
#include "core/ide/board_panel.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// What fits in a VS Code hover with its caption, and under a diagnostic.
constexpr int kHoverHeight = 184;
constexpr int kPanelHeight = 480;

}  // namespace

std::optional<protocol::Hover> on_hover(const Cursor& cursor, const Client& client, Engines& engines,
                                        Workspace& workspace) {
  const bool markdown = client.capabilities.markdown_hover;
  std::optional<Hover> found = hover(*cursor.analysis, cursor.place.offset,
                                     {client.picture_options(kHoverHeight), markdown && client.settings.pictures},
                                     engines.exact_values(Urgency::Now), &cursor.open.document, cursor.place.index);
  if (!found) return std::nullopt;
  if (!found->card.position.empty())
    found->card.opening = workspace.openings_for(cursor.open)->name_at(Node::at(cursor.record(), found->span.begin));
  return protocol::Hover{cursor.points().range(found->span), markup(found->card, markdown, client.words)};
}

std::optional<protocol::BoardResult> board(const BoardCursor& cursor, const protocol::BoardParams& params,
                                           const Client& client, Engines& engines, Workspace& workspace) {
  using protocol::or_null;
  const std::optional<OpenDocument::Unfinished> typed = cursor.open.being_typed();
  const bool is_typed_here = typed && typed->index == cursor.place.index && typed->span.touches(cursor.place.offset);
  const GameTree game = cursor.game();
  std::optional<BoardPanel> panel = board_panel(game, is_typed_here ? std::optional(typed->span) : std::nullopt);
  if (!panel) return std::nullopt;
  if (cursor.is_borrowed) {
    panel->choices.clear();
    panel->replaces = panel->is_live = false;
  }

  PictureOptions options = params.standalone ? PictureOptions{.height = kSavedPictureHeight, .words = &client.words}
                                             : client.picture_options(kPanelHeight);
  options.clickable = !params.standalone;
  options.flipped = params.flipped;
  const Scene& scene = panel->scene;
  const Steps& steps = panel->steps;
  protocol::BoardResult result{cursor.open.version->number,
                               client.words(panel->title),
                               scene.prose(),
                               scene.board->position_string(),
                               scene.board->view().text_board(options),
                               or_null(panel->range),
                               {or_null(steps.first), or_null(steps.previous), or_null(steps.next), or_null(steps.last),
                                or_null(steps.next_variation), or_null(steps.previous_variation)},
                               panel->replaces,
                               panel->is_live && engines.can_evaluate(*scene.board)};
  for (const Message& line : scene.caption) result.caption.push_back(client.words(line));
  for (const auto& [move, text, description, gesture] : panel->choices)
    result.moves.push_back({move, text, client.words(description), gesture.from, gesture.to, gesture.also_to,
                            gesture.choice, gesture.choice_picture});
  result.opening = workspace.openings_for(cursor.open)->name_at(game.at_cursor());
  if (const auto best = engines.best_line(*scene.board); !params.standalone && panel->is_live && !best.empty())
    options.advice = best.front();
  PointFinder points = game.points(game.at_cursor());
  for (const auto& [point, label] : panel->graph)
    result.graph.push_back({points.range(point.move.span()), label, 2 * point.chance - 1,
                            point.fault ? kFaultNames[static_cast<std::size_t>(*point.fault)] : ""});
  if (params.picture) result.svg = scene.picture(options);
  return result;
}

protocol::PlayResult play(const BoardCursor& cursor, const Json& params) {
  const protocol::MoveId move = find(params, {"move"});
  const GameTree game = cursor.game();
  const std::optional<Insertion> insertion = cursor.is_borrowed ? std::nullopt : click(game, move);
  if (!insertion) throw RpcError(ErrorCode::InvalidParams, "That move cannot be played here");
  const std::string edited = apply_edits(game.text(insertion->where), insertion->edits);
  return {cursor.open.version->number, protocol::text_edits(insertion->edits, game.points(insertion->where)),
          game.points(insertion->where, edited).at(insertion->cursor)};
}

void evaluate(const Cursor& cursor, const TaskPtr& task, const Client& client, Engines& engines) {
  engines.cancel_waiting();
  // The document may have changed or closed by the time of the answer.
  const auto game = std::make_shared<const GameTree>(cursor.game());
  const Node move = game->at_cursor();
  if (!move.is_live()) return task->finish();
  engines.evaluate(
      task, question_at(move), [game, move, task, &client, version = cursor.open.version](const Evaluation* found) {
        if (found == nullptr) return task->finish();
        const Insertion insertion = write_computed_line(*game, move, found->line);
        task->finish(protocol::EvaluateResult{version->number, client.words(summary_of(*found, *move.board())),
                                              numbered_line(move, found->line),
                                              protocol::text_edits(insertion.edits, game->points(insertion.where))});
      });
}

}  // namespace arbiter::lsp
