#include "core/ide/board_panel.hpp"

#include "core/format/house_style.hpp"

namespace arbiter {
namespace {

std::vector<MoveCode> moves_at(Node node) {
  return node.is_live() || is_replaceable(node) ? node.board()->legal_moves() : std::vector<MoveCode>{};
}

std::vector<std::pair<GraphPoint, std::string>> labelled_graph(const Record& record) {
  std::vector<std::pair<GraphPoint, std::string>> graph;
  const std::vector<GraphPoint> points = graph_of(record);
  if (points.empty()) return graph;
  const HouseStyle style = HouseStyle::standard(record);
  const std::unique_ptr<Board> board = record.start->clone();
  for (const Node move : points.back().move.path()) {
    if (const GraphPoint& point = points[graph.size()]; point.move == move)
      graph.emplace_back(point,
                         style.with_number(*board, style.spell(*board, move.token().move)) + " (" + point.value + ")");
    board->play(move.token().move);
  }
  return graph;
}

}  // namespace

std::optional<BoardPanel> board_panel(const GameTree& game, std::optional<Span> being_typed) {
  const Node node = game.at_cursor();
  if (!node.record().start) return std::nullopt;
  Node shown = node;
  while (being_typed && !shown.is_live() && shown.token().span.overlaps(*being_typed)) shown = shown.previous();
  BoardPanel panel{.title = title_of(game.start().record()),
                   .scene = scene_after(*game.part(node).analysis, shown),
                   .replaces = is_replaceable(node),
                   .is_live = node.is_live(),
                   .steps = steps_from(game, node),
                   .graph = labelled_graph(node.record())};
  std::vector<Message>& caption = panel.scene.caption;
  if (game.is_unwritten()) caption.front() = msg("The start of a new game");
  if (!shown.is_start()) {
    caption.front() = msg("{move}: {description}", panel.scene.subject + panel.scene.marks, caption.front());
    panel.range = game.points(node).range(shown.span());
  }
  if (!panel.scene.reason.empty()) caption.push_back(panel.scene.reason);
  const Board& board = *panel.scene.board;
  const HouseStyle style = HouseStyle::of(node.record());
  for (const MoveCode move : moves_at(node))
    panel.choices.push_back({move, style.spell(board, move), board.view().describe(move), board.view().gesture(move)});
  return panel;
}

std::optional<Insertion> click(const GameTree& game, MoveCode move) {
  const Node node = game.at_cursor();
  if (std::ranges::count(moves_at(node), move) == 0) return std::nullopt;
  Insertion insertion = node.is_live() ? write_line(game, node, {&move, 1}) : replace_move(game, node, move);
  return insertion.is_refused ? std::nullopt : std::optional(std::move(insertion));
}

}  // namespace arbiter
