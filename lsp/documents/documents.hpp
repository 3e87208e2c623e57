#pragma once

#include <set>

#include "core/document/game_tree.hpp"
#include "lsp/documents/open_document.hpp"

namespace arbiter::lsp {

/// A place in an open document, with its game read.
struct Cursor {
  Cursor(OpenDocument& document, Document::Place at)
      : open(document), place(at), analysis(document.analysis_of(at.index)) {}
  Cursor(OpenDocument& document, Point point) : Cursor(document, document.document.place_of(point)) {}

  OpenDocument& open;
  Document::Place place;
  std::shared_ptr<const Analysis> analysis;

  [[nodiscard]] const Record& record() const { return analysis->record; }
  [[nodiscard]] GameTree game() const { return {open.document, place, analysis}; }
  [[nodiscard]] PointFinder points() const { return open.document.points_in(place.index); }
};

/// In the prose of a lesson, the board stays with the nearest block.
struct BoardCursor : Cursor {
  BoardCursor(OpenDocument& document, Point point)
      : Cursor(document, document.document.nearest_game(document.document.place_of(point))),
        is_borrowed(place.index != open.document.place_of(point).index && !analysis->segment->text.empty()) {}

  /// The editor's cursor is elsewhere, so nothing is written here.
  bool is_borrowed;
};

/// The documents that the client has opened.
struct Documents {
  std::map<std::string, std::shared_ptr<OpenDocument>> by_uri;
  /// Those that are still being split into games, and are not in `by_uri` yet.
  std::set<std::string> opening;
  /// Called when one of those is done.
  std::function<void()> on_opened;

  /// Throws `RpcError` unless it is open.
  [[nodiscard]] OpenDocument& at(const std::string& uri) const {
    const auto found = by_uri.find(uri);
    if (found == by_uri.end()) throw RpcError(ErrorCode::InvalidParams, "The document is not open");
    return *found->second;
  }
};

}  // namespace arbiter::lsp
