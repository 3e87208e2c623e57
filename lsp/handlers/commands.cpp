// What the server does for a client that has no commands of its own.

#include <fmt/core.h>

#include "core/ide/assists/assist.hpp"
#include "core/ide/scene.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/files/system.hpp"

namespace arbiter::lsp {
namespace {

void write_board(const BoardCursor& cursor, const Client& client, FileSystem& files) {
  const GameTree game = cursor.game();
  const Scene scene = scene_after(*game.part(game.at_cursor()).analysis, game.at_cursor());
  if (!scene.board || !is_file_uri(cursor.open.uri))
    throw RpcError(ErrorCode::InvalidParams, "There is no board here, or the document is not a file");
  const std::filesystem::path document = path_of(cursor.open.uri);
  const std::string picture = scene.picture({.height = kSavedPictureHeight, .words = &client.words});
  for (int copy = 1;; ++copy) {
    const std::filesystem::path file =
        document.parent_path() / system::to_path(fmt::format("{}-{}.svg", document.stem().string(), copy));
    if (files.create(file, picture)) return client.show(MessageType::Info, msg("Saved {path}", file.string()));
  }
}

}  // namespace

Json execute_command(const Json& params, const Client& client, const Documents& documents, FileSystem& files,
                     Reviewer& reviewer) {
  const std::string& command = string_at(params, {"command"});
  const auto argument = [&](std::size_t index) -> const Json& { return array_at(params, {"arguments"}).at(index); };
  if (command == kShowPosition) {
    client.connection.show(MessageType::Info, argument(0).get<std::string>());
  } else if (command == kWriteBoard) {
    write_board({documents.at(argument(0)), argument(1).get<Point>()}, client, files);
  } else if (command == kReview) {
    reviewer.start(documents.at(argument(0)), argument(1));
  } else if (command == kMend) {
    const std::size_t given = array_at(params, {"arguments"}).size();
    start_mending(documents.at(argument(0)), given > 1 && argument(1) == true,
                  given > 2 ? std::optional(argument(2).get<Point>()) : std::nullopt, client);
  } else if (command == kCreateSettings) {
    create_settings(documents.at(argument(0)), argument(1), files);
  } else if (command == kMoveCursor) {
    const Point point = argument(1);
    const std::string uri = argument(0);
    if (!is_file_uri(uri)) std::ignore = documents.at(uri);
    client.connection.request("window/showDocument",
                              {{"uri", uri}, {"takeFocus", true}, {"selection", Range{point, point}}});
  } else {
    throw RpcError(ErrorCode::InvalidParams, "There is no such command");
  }
  return nullptr;
}

}  // namespace arbiter::lsp
