// The requests that look at other games: the explorer, references and workspace symbols.

#include <fmt/format.h>
#include "core/format/house_style.hpp"
#include "core/ide/navigation.hpp"
#include "core/ide/scene.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::size_t kMostSymbols = 1'000;
constexpr std::size_t kMostReferences = 10'000;

protocol::ExploredGame explored_game(const Client& client, const GameRef& game, TokenIndex index) {
  const Analysis analysis = analyse(game.segment(), Severities::strict());
  const Record& record = analysis.record;
  const Node move(record, index);
  const std::optional<Node> next = move.next();
  const Offset start = record.tokens.front().span.begin;
  const MoveCode code = next ? next->token().move : 0;
  return {game.file->uri,
          game.points(client.capabilities.unit).range(move.is_start() ? Span{start, start} : move.span()),
          client.words(title_of(record)),
          excerpt(tag_text(record, "Date")),
          std::string(marker_of(result_of(record))),
          next && next->is_live() ? HouseStyle::standard(record).spell(*move.board(), code) : ""};
}

/// The step that answers with the first `most` of the items that `visit` finds in a collection.
template <class Item, class Visit>
auto listing(const TaskPtr& task, std::size_t most, Visit visit) {
  return [=](const Collection& collection) {
    const auto list = std::make_shared<Json>(Json::array());
    const auto take = [=](const std::vector<Item>& part) {
      std::copy_n(part.begin(), std::min(part.size(), most - list->size()), std::back_inserter(*list));
      return list->size() < most;
    };
    sweep<std::vector<Item>>(task, collection.files, visit, take, [=] { task->finish(std::move(*list)); });
  };
}

}  // namespace

void explore(const BoardCursor& cursor, const TaskPtr& task, const Client& client, Workspace& workspace) {
  const GameTree game = cursor.game();
  if (!game.at_cursor().record().start) return task->finish();
  const std::shared_ptr<const Board> board = game.at_cursor().board();
  find_reach(
      task, workspace, cursor, board,
      [=, &client, style = HouseStyle::of(game.at_cursor().record())](const Reach& reach,
                                                                      const Collection& collection) {
        protocol::ExploreResult result{board->position_string(), reach.games,
                                       client.words(plural(reach.games, "{count} other game has this position",
                                                           "{count} other games have this position"))};
        for (const NextMoves::Row& row : reach.next.rows())
          result.moves.push_back({row.move, style.spell(*board, row.move), row.games(), row.ended_in(Result::FirstWins),
                                  row.ended_in(Result::Draw), row.ended_in(Result::SecondWins)});
        for (const auto& [found, move] : reach.listed) result.games.push_back(explored_game(client, found, move));
        if (reach.unjudged > 0)
          result.notes.push_back(client.words(plural(reach.unjudged, "{count} game could not be followed this far",
                                                     "{count} games could not be followed this far")));
        if (const auto& files = collection.left_out; !files.empty())
          result.notes.push_back(
              client.words(plural(files.size(), "{count} file is left out. {file}: {reason}",
                                  "{count} files are left out. {file}: {reason}",
                                  printable(files.front().first.filename().string()), files.front().second)));
        task->finish(result);
      });
}

void references(const Cursor& cursor, const TaskPtr& task, const Client& client, Workspace& workspace) {
  using Places = std::vector<protocol::Location>;
  const Node move = Node::at(cursor.record(), cursor.place.offset);
  if (move.is_start() || !move.is_live()) return task->finish();
  const std::shared_ptr<const Board> board = move.board();
  const auto visit = [&words = client.words, unit = client.capabilities.unit, query = Query{{{{board}}}, true},
                      key = board->key()](const GameRef& game, Record& record, Places& places) {
    read_tokens(*game.segment(), record);
    if (query.match(game.segment()->info, record).answer != Match::Yes) return;
    const Analysis analysis = analyse(game.segment(), Severities::strict());
    PointFinder points = game.points(unit);
    for (const Reference& found : moves_reaching(analysis.record, key))
      places.push_back({game.file->uri, points.range(found.span), words(title_of(analysis.record)), found.move});
  };
  task->depend_on(cursor.open.version);
  workspace.gather(task, {&cursor.open}, workspace.collection_of(cursor.open),
                   listing<protocol::Location>(task, kMostReferences, visit));
}

void workspace_symbols(const Json& params, const TaskPtr& task, const Client& client, Workspace& workspace) {
  using Symbols = std::vector<protocol::Symbol>;
  const std::vector<std::string_view> typed = split_words(string_at(params, {"query"}));
  const auto visit = [&words = client.words, unit = client.capabilities.unit,
                      wanted = std::vector<NamePart>(typed.begin(), typed.end())](const GameRef& game, Record& record,
                                                                                  Symbols& symbols) {
    read_tokens(*game.segment(), record);
    const auto [first, second] = players_of(record);
    const std::array names{first, second, tag_text(record, "Event")};
    const auto is_there = [&](const NamePart& part) {
      return std::ranges::any_of(names, [&](const std::string& name) { return part.is_in(name); });
    };
    if (std::ranges::all_of(names, &std::string::empty) || !std::ranges::all_of(wanted, is_there)) return;
    symbols.push_back(
        {.name = words(title_of(record)),
         .kind = protocol::kGameSymbol,
         .location = protocol::Location{game.file->uri, game.points(unit).range(record.tokens.front().span)},
         .containerName =
             excerpt(trimmed(fmt::format("{} {}", tag_text(record, "Date"), marker_of(result_of(record)))))});
  };
  workspace.gather_all(task, listing<protocol::Symbol>(task, kMostSymbols, visit));
}

}  // namespace arbiter::lsp
