#pragma once

// A handler either changes the session, answers at once, or returns a job that reads a snapshot. lsp/server.cpp routes
// to them.

#include "lsp/session.hpp"

namespace arbiter::lsp {

/// Lets a scan over a whole document be cancelled, and reports how far it is.
class Scan {
 public:
  Scan(Connection& connection, const Cancellation& cancellation, Json token)
      : connection_(connection), cancellation_(cancellation), token_(std::move(token)) {}
  ~Scan();
  Scan(const Scan&) = delete;
  Scan& operator=(const Scan&) = delete;

  /// Throws if the request is cancelled.
  void reach(std::size_t index, const Document& document);

 private:
  Connection& connection_;
  const Cancellation& cancellation_;
  Json token_;
  std::optional<std::size_t> percentage_;
};

/// It may run on any thread, so it reads only the snapshot and what it has captured.
using Job = std::function<Json(const Document& snapshot, Scan& scan)>;

// sync.cpp
void did_open(Session& session, Json& params);
void did_change(Session& session, Json& params);
void did_close(Session& session, Json& params);
void reload_project_settings(Session& session, Json& params);
void did_change_configuration(Session& session, Json& params);

// board_at_cursor.cpp
Json hover(Session& session, const Json& params);
Json board(Session& session, const Json& params);
Json play(Session& session, const Json& params);

// completion.cpp
Json completion(Session& session, const Json& params);
Json resolve_completion(Session& session, const Json& item);

// evaluate.cpp
void evaluate(Session& session, const Json& params, const std::shared_ptr<Reply>& reply);
bool can_evaluate(const Session& session, const Board& board);

// actions.cpp
Job code_actions(Session& session, const Json& params);
Job formatting(Session& session, const Json& params);
// commands.cpp
constexpr std::string_view kShowPosition = "arbiter.server.showPosition";
constexpr std::string_view kWriteBoard = "arbiter.server.writeBoard";
constexpr std::string_view kApplyEdit = "arbiter.server.applyEdit";
constexpr std::string_view kMoveCursor = "arbiter.server.moveCursor";
constexpr int kSavedBoardHeight = 480;
Json execute_command(Session& session, const Json& params);
Json server_commands();

// structure.cpp
Job document_symbols(Session& session, const Json& params);
Job folding_ranges(Session& session, const Json& params);
Json selection_ranges(Session& session, const Json& params);
Job references(Session& session, const Json& params);
Job definition(Session& session, const Json& params);

// decorations.cpp
Job semantic_tokens(Session& session, const Json& params);
Job inlay_hints(Session& session, const Json& params);
Json token_legend();

/// Calls `visit(index, window)` for each segment that a range touches, with the part of it that the range covers.
template <class Visit>
void for_each_segment(const Document& document, Range range, Scan& scan, Visit visit) {
  const Document::Place first = document.place_of(range.begin);
  const Document::Place last = document.place_of(range.end);
  for (std::size_t index = first.index; index <= last.index; ++index) {
    scan.reach(index, document);
    const auto size = static_cast<Offset>(document[index].segment->text.size());
    visit(index, Span{index == first.index ? first.offset : 0, index == last.index ? last.offset : size});
  }
}

constexpr Range kWholeDocument{{0, 0}, {INT32_MAX, 0}};
inline Range range_or_all(const Json& params) {
  return params.contains("range") ? range_from(params["range"]) : kWholeDocument;
}

}  // namespace arbiter::lsp
