#include "core/features/cursor.hpp"
#include "core/features/house_style.hpp"
#include "core/features/hover.hpp"
#include "core/features/move_entry.hpp"
#include "core/features/navigation.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/markup.hpp"

namespace arbiter::lsp {
namespace {

/// What fits in a VS Code hover with its caption, and under a diagnostic.
constexpr int kHoverHeight = 184;
constexpr int kPanelHeight = 480;

/// The exact value, if it is known. A hover never waits for it.
void add_value(Session& session, const Scene& scene, std::vector<std::string>& caption) {
  if (!scene.live || !session.solves(*scene.board)) return;
  const Appraisal* appraisal = session.appraiser.look_up(*scene.board, Appraiser::Urgency::Now);
  caption.push_back(appraisal != nullptr ? summary_of(*appraisal, *scene.board)
                                         : "The exact value is being worked out");
}

Json moves_from(const Record& record, const Board& board) {
  const HouseStyle style = HouseStyle::of(record);
  Json moves = Json::array();
  for (const MoveCode move : board.legal_moves()) {
    const Gesture gesture = board.gesture(move);
    moves.push_back({{"id", move},
                     {"text", style.spell(board, move)},
                     {"description", board.describe(move)},
                     {"from", gesture.from},
                     {"to", gesture.to},
                     {"alsoTo", gesture.also_to},
                     {"choice", gesture.choice},
                     {"choiceSvg", gesture.choice_picture}});
  }
  return moves;
}

/// The move to show in place of one that is half typed, so that the board is no quicker to object than the squiggle.
TokenIndex before_unfinished(const Cursor& cursor, TokenIndex move) {
  const std::optional<OpenDocument::Unfinished> typed = cursor.open.being_typed();
  if (!typed || typed->index != cursor.place.index || !typed->span.touches(cursor.place.offset)) return move;
  const Record& record = cursor.record();
  while (move != kNoToken && !is_live(record, move) && record.tokens[move].span.overlaps(typed->span))
    move = record.tokens[move].previous;
  return move;
}

bool takes_a_move(const Record& record, TokenIndex move) {
  return is_live(record, move) || is_replaceable(record, move);
}

Json steps_at(const GameTree& game) {
  const Steps steps = steps_from(game, game.at_cursor());
  const auto range = [](std::optional<Range> step) { return step ? to_json(*step) : Json(); };
  return {{"first", range(steps.first)},
          {"previous", range(steps.previous)},
          {"next", range(steps.next)},
          {"last", range(steps.last)},
          {"nextVariation", range(steps.next_variation)},
          {"previousVariation", range(steps.previous_variation)}};
}

}  // namespace

Json hover(Session& session, const Json& params) {
  const Cursor cursor = session.cursor(params);
  const PictureOptions options = session.picture_options(kHoverHeight);
  const std::optional<Hover> found = arbiter::hover(*cursor.analysis, cursor.place.offset, options);
  if (!found) return nullptr;
  const bool markdown = session.capabilities.markdown_hover;
  const bool picture = markdown && session.settings.pictures;
  const Scene& scene = found->scene;
  Card card{scene.subject, scene.caption};
  // An editor that draws pictures puts the diagnostic above them, and has no room to say it twice.
  if (!picture && !scene.reason.empty()) card.caption.push_back(scene.reason);
  if (found->sketch) {
    card.text_board = found->sketch->text_board;
    if (picture) card.svg = found->sketch->picture;
  } else if (scene.board) {
    card.text_board = scene.board->text_board(false);
    if (picture) card.svg = scene.picture(options);
    card.position = scene.board->position_string();
    add_value(session, scene, card.caption);
  }
  return {
      {"range", to_json(cursor.points().range(found->span))},
      {"contents",
       {{"kind", markdown ? "markdown" : "plaintext"}, {"value", markdown ? as_markdown(card) : as_plain_text(card)}}}};
}

Json board(Session& session, const Json& params) {
  const Cursor cursor = session.cursor(params);
  const GameTree game = cursor.game();
  const GameTree::Node node = game.at_cursor();
  const Record& record = game.record(node);
  const TokenIndex shown = before_unfinished(cursor, node.move);
  Scene scene = scene_after(*game.part(node).analysis, shown);
  if (!scene.board) return nullptr;
  if (game.is_unwritten()) scene.caption.front() = "The start of a new game";
  if (!scene.subject.empty()) scene.caption.front().insert(0, scene.subject + scene.marks + ": ");
  if (!scene.reason.empty()) scene.caption.push_back(scene.reason);
  const bool flipped = find(params, {"flipped"}) == true;
  Json result{{"version", cursor.open.version},
              {"title", title_of(game.record({}))},
              {"caption", scene.caption},
              {"comment", scene.prose()},
              {"position", scene.board->position_string()},
              {"text", scene.board->text_board(flipped)},
              {"moves", takes_a_move(record, node.move) ? moves_from(record, *scene.board) : Json::array()},
              {"replaces", is_replaceable(record, node.move)},
              {"range", shown == kNoToken ? Json() : to_json(game.points(node).range(record.written_span(shown)))},
              {"steps", steps_at(game)},
              {"evaluates", is_live(record, node.move) && can_evaluate(session, *scene.board)}};
  if (find(params, {"picture"}) != true) return result;
  PictureOptions options{.height = kSavedBoardHeight};
  if (find(params, {"standalone"}) != true) {
    options = session.picture_options(kPanelHeight);
    options.clickable = true;
  }
  options.flipped = flipped;
  result["svg"] = scene.picture(options);
  return result;
}

Json play(Session& session, const Json& params) {
  const Cursor cursor = session.cursor(params);
  const GameTree game = cursor.game();
  const GameTree::Node node = game.at_cursor();
  const Record& record = game.record(node);
  const std::vector<MoveCode> legal =
      takes_a_move(record, node.move) ? record.board_after(node.move)->legal_moves() : std::vector<MoveCode>{};
  const auto move = std::ranges::find_if(legal, [&](MoveCode code) { return find(params, {"move"}) == code; });
  if (move == legal.end()) throw RpcError(ErrorCode::InvalidParams, "That move cannot be played here");
  const Insertion insertion =
      is_live(record, node.move) ? write_line(game, node, {&*move, 1}) : replace_move(game, node, *move);
  const std::string edited = apply_edits(game.text(insertion.where), insertion.edits);
  return {{"version", cursor.open.version},
          {"edits", to_json(insertion.edits, game.points(insertion.where))},
          {"cursor", to_json(game.points(insertion.where, edited).at(insertion.cursor))}};
}

}  // namespace arbiter::lsp
