// The requests that look at other games: the explorer, references and workspace symbols.

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::size_t kMostSymbols = 1'000;
constexpr std::size_t kMostReferences = 10'000;

ExplorerFilter filter_in(const Json& params) {
  const auto text = [&](std::string_view key) { return find(params, {key}).is_null() ? "" : string_at(params, {key}); };
  const std::string side = text("side");
  if (!side.empty() && side != "first" && side != "second")
    throw RpcError(ErrorCode::InvalidParams, "A side is first or second");
  return {text("player"), side.empty() ? std::nullopt : std::optional(side == "first" ? Side::First : Side::Second),
          text("years")};
}

protocol::ExploreResult explore_result(const Board& board, const HouseStyle& style, const Reach& reach,
                                       const Collection& collection, const Catalogue& words) {
  protocol::ExploreResult result{
      board.position_string(), reach.games,
      words(plural(reach.games, "{count} other game has this position", "{count} other games have this position"))};
  for (const NextMoves::Row& row : reach.next.rows())
    result.moves.push_back({row.move, style.spell(board, row.move), row.games(), row.ended_in(Result::FirstWins),
                            row.ended_in(Result::Draw), row.ended_in(Result::SecondWins)});
  for (const Reach::Listed& listed : reach.listed) {
    const SearchedFile& file = *collection.files[listed.file];
    const GameEntry game = explored_game(file.document, listed);
    result.games.push_back(
        {file.uri, game.range, words(game.title), game.date, std::string(marker_of(game.result)), game.move});
  }
  if (reach.unjudged > 0)
    result.notes.push_back(words(plural(reach.unjudged, "{count} game could not be followed this far",
                                        "{count} games could not be followed this far")));
  if (!collection.left_out.empty()) result.notes.push_back(words(files_left_out(collection.left_out)));
  return result;
}

/// The step that answers with the first `most` games that a search finds in a collection, each as `item(uri, entry)`.
template <class Search, class Item>
auto listing(const TaskPtr& task, std::size_t most, Search search, Item item) {
  using Part = std::vector<std::pair<std::size_t, GameEntry>>;
  return [=](const Collection& collection) {
    const auto list = std::make_shared<Json>(Json::array());
    const auto visit = [search](GameView& game, std::size_t file, Part& part) {
      for (GameEntry& entry : search(game)) part.emplace_back(file, std::move(entry));
    };
    const auto take = [=](const Part& part) {
      for (const auto& [file, entry] : part) {
        if (list->size() < most) list->push_back(item(collection.files[file]->uri, entry));
      }
      return list->size() < most;
    };
    sweep<Part>(task, collection.files, visit, take, [=] { task->finish(std::move(*list)); });
  };
}

}  // namespace

void explore(const BoardCursor& cursor, const Json& params, const TaskPtr& task, const Client& client,
             Workspace& workspace) {
  const GameTree game = cursor.game();
  if (!game.at_cursor().record().start) return task->finish();
  const std::shared_ptr<const Board> board = game.at_cursor().board();
  const HouseStyle style = HouseStyle::of(game.at_cursor().record());
  Query conditions;
  const std::vector<Message> notes = filter_in(params).narrow(conditions, board->game());
  find_reach(task, workspace, cursor, board, std::move(conditions),
             [=, &client](const Reach& reach, const Collection& collection) {
               protocol::ExploreResult result = explore_result(*board, style, reach, collection, client.words);
               for (const Message& note : notes) result.notes.push_back(client.words(note));
               for (const Phrase side : board->game().sides) result.sides.push_back(client.words(side));
               task->finish(result);
             });
}

void references(const Cursor& cursor, const TaskPtr& task, const Client& client, Workspace& workspace) {
  const Node move = Node::at(cursor.record(), cursor.place.offset);
  if (move.is_start() || !move.is_live()) return task->finish();
  const auto location = [&client](const std::string& uri, const GameEntry& game) {
    return protocol::Location{uri, game.range, client.words(game.title), game.move};
  };
  task->depend_on(cursor.open.version);
  workspace.gather(task, {&cursor.open}, workspace.collection_of(cursor.open),
                   listing(task, kMostReferences, ReferenceSearch(move.board()), location));
}

void workspace_symbols(const Json& params, const TaskPtr& task, const Client& client, Workspace& workspace) {
  const auto symbol = [&client](const std::string& uri, const GameEntry& game) {
    return protocol::Symbol{.name = client.words(game.title),
                            .kind = protocol::kGameSymbol,
                            .location = protocol::Location{uri, game.range},
                            .containerName = excerpt(trimmed(fmt::format("{} {}", game.date, marker_of(game.result))))};
  };
  workspace.gather_all(task, listing(task, kMostSymbols, NameSearch(string_at(params, {"query"})), symbol));
}

}  // namespace arbiter::lsp
