// The requests that look at other games: the explorer, references and workspace symbols.

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::size_t kMostSymbols = 1'000;
constexpr std::size_t kMostReferences = 10'000;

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
  if (const PassedOver& files = collection.left_out; !files.empty())
    result.notes.push_back(words(plural(files.size(), "{count} file is left out. {file}: {reason}",
                                        "{count} files are left out. {file}: {reason}",
                                        printable(files.front().first.filename().string()), files.front().second)));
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

void explore(const BoardCursor& cursor, const TaskPtr& task, const Client& client, Workspace& workspace) {
  const GameTree game = cursor.game();
  if (!game.at_cursor().record().start) return task->finish();
  const std::shared_ptr<const Board> board = game.at_cursor().board();
  const HouseStyle style = HouseStyle::of(game.at_cursor().record());
  find_reach(task, workspace, cursor, board, [=, &client](const Reach& reach, const Collection& collection) {
    task->finish(explore_result(*board, style, reach, collection, client.words));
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
