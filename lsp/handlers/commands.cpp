// What the server does for a client that has no commands of its own.

#include <fmt/core.h>

#include <fstream>

#include "core/features/scene.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/uri.hpp"

namespace arbiter::lsp {
namespace {

void write_board(Session& session, const Json& uri, Point point) {
  const Cursor cursor = session.cursor({{"textDocument", {{"uri", uri}}}}, point);
  const GameTree game = cursor.game();
  const Scene scene = scene_after(*game.part(game.at_cursor()).analysis, game.at_cursor().move);
  if (!scene.board || !is_file_uri(cursor.open.uri))
    throw RpcError(ErrorCode::InvalidParams, "There is no board here, or the document is not a file");
  const std::filesystem::path document = path_of(cursor.open.uri);
  std::filesystem::path file;
  for (int copy = 1; file.empty() || std::filesystem::exists(std::filesystem::symlink_status(file)); ++copy) {
    file = document.parent_path() / fmt::format("{}-{}.svg", document.stem().string(), copy);
  }
  if (!(std::ofstream(file) << scene.picture({.height = kSavedBoardHeight}) << std::flush))
    throw RpcError(ErrorCode::Internal, "Cannot write " + file.string());
  session.connection.show(MessageType::Info, "Saved " + file.string());
}

}  // namespace

Json server_commands() { return Json::array({kShowPosition, kWriteBoard, kApplyEdit, kMoveCursor}); }

Json execute_command(Session& session, const Json& params) {
  const std::string& command = string_at(params, {"command"});
  const auto argument = [&](std::size_t index) -> const Json& { return array_at(params, {"arguments"}).at(index); };
  if (command == kShowPosition) {
    session.connection.show(MessageType::Info, argument(0).get<std::string>());
  } else if (command == kWriteBoard) {
    write_board(session, argument(0), point_from(argument(1)));
  } else if (command == kApplyEdit) {
    session.connection.request("workspace/applyEdit", {{"edit", argument(0)}});
  } else if (command == kMoveCursor) {
    const Point point = point_from(argument(1));
    const std::string& uri = session.document({{"textDocument", {{"uri", argument(0)}}}})->uri;
    session.connection.request("window/showDocument",
                               {{"uri", uri}, {"takeFocus", true}, {"selection", to_json(Range{point, point})}});
  } else {
    throw RpcError(ErrorCode::InvalidParams, "There is no such command");
  }
  return nullptr;
}

}  // namespace arbiter::lsp
