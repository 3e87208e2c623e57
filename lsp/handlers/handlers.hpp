#pragma once

// A handler turns a struct of the protocol into a call to core/ide, and the result back. It changes the session,
// answers at once, or returns a job that reads a snapshot. lsp/server.cpp routes to them.

#include "core/ide/hover.hpp"
#include "lsp/session.hpp"

namespace arbiter::lsp {

/// Takes a job through a document in slices, lets it be cancelled, and reports how far it is.
class Scan {
 public:
  /// A slice ends with the segment that takes it past `slice_bytes`.
  Scan(const Session& session, const Cancellation& cancellation, Json token, std::size_t slice_bytes)
      : words(session.words),
        connection_(session.connection),
        cancellation_(cancellation),
        token_(std::move(token)),
        slice_bytes_(slice_bytes) {}
  ~Scan();

  /// Calls `visit(index, window)` for each segment that a range touches, with the part of it that the range covers,
  /// until that returns false. Returns false at the end of a slice, and the next call goes on from there. Throws if
  /// the request is cancelled.
  [[nodiscard]] bool each_segment(const Document& document, Range range,
                                  const std::function<bool(std::size_t, Span)>& visit);
  /// For a job whose slices are not segments.
  void throw_if_cancelled() const { cancellation_.throw_if_requested(); }

  const Catalogue& words;

 private:
  Connection& connection_;
  const Cancellation& cancellation_;
  Json token_;
  std::size_t slice_bytes_;
  std::size_t next_ = 0;
  std::optional<std::size_t> percentage_;
};

/// It does a slice of its work, and is called again until it has a result. It may run on any thread, so it reads only
/// the snapshot and what it has captured.
template <class Result>
using Job = std::function<std::optional<Result>(const Document& snapshot, Scan& scan)>;

/// The job that calls `visit(document, index, window, result)` as `Scan::each_segment` does, and answers with the
/// result.
template <class Result, class Visit>
Job<Result> gathering(Range range, Visit visit) {
  return [range, visit, result = Result()](const Document& document, Scan& scan) mutable {
    const auto each = [&](std::size_t index, Span window) { return visit(document, index, window, result); };
    return scan.each_segment(document, range, each) ? std::optional(std::move(result)) : std::nullopt;
  };
}

/// A segment, for a feature that shows no diagnostics.
Analysis read_segment(const Document& document, std::size_t index);

// markup.cpp
protocol::MarkupContent markup(const Card& card, bool is_markdown, const Catalogue& words);

// sync.cpp
void did_open(Session& session, Json& params);
void did_change(Session& session, Json& params);
void did_close(Session& session, Json& params);
void change_workspace(Session& session, const Json& added, const Json& removed);
void watch_project_settings(Session& session, Json& params);
void reload_project_settings(Session& session, Json& params);
void configure(Session& session, const Json& settings, std::string_view prefix);
void did_change_configuration(Session& session, Json& params);

// board_at_cursor.cpp
std::optional<protocol::Hover> on_hover(Session& session, const protocol::PositionParams& params);
std::optional<protocol::BoardResult> board(Session& session, const protocol::BoardParams& params);
protocol::PlayResult play(Session& session, const protocol::PlayParams& params);
void evaluate(Session& session, const protocol::PositionParams& params, const std::shared_ptr<Reply>& reply);

// completion.cpp
void completion(Session& session, const protocol::PositionParams& params, const std::shared_ptr<Reply>& reply);
Json resolve_completion(Session& session, const Json& item);

// actions.cpp
Job<Json> code_actions(Session& session, const protocol::CodeActionParams& params);
Job<protocol::TextEdits> formatting(Session& session, const protocol::RangeParams& params);

// commands.cpp
constexpr std::string_view kShowPosition = "arbiter.server.showPosition";
constexpr std::string_view kWriteBoard = "arbiter.server.writeBoard";
constexpr std::string_view kMoveCursor = "arbiter.server.moveCursor";
constexpr std::string_view kReview = "arbiter.server.review";
Json execute_command(Session& session, const Json& params);

// review.cpp
constexpr std::string_view kReviewKind = "source.review.arbiter";
/// It takes the place of one that is under way.
void start_review(Session& session, const std::string& uri, Point point);
void advance_review(Session& session);
void fail_review(Session& session, const Message& why);
void end_review(Session& session);

// publishing.cpp
Job<protocol::PageResult> page(Session& session, const protocol::PageParams& params);
Job<std::vector<protocol::PreviewBlock>> preview_blocks(Session& session, const protocol::DocumentParams& params);

// structure.cpp
Job<std::vector<protocol::Symbol>> document_symbols(Session& session, const protocol::DocumentParams& params);
Job<std::vector<protocol::FoldingRange>> folding_ranges(Session& session, const protocol::DocumentParams& params);
std::vector<protocol::SelectionRange> selection_ranges(Session& session, const protocol::PositionsParams& params);
Job<Json> definition(Session& session, const protocol::PositionParams& params);

// explorer.cpp
void explore(Session& session, const protocol::PositionParams& params, const std::shared_ptr<Reply>& reply);
void references(Session& session, const protocol::SearchParams& params, const std::shared_ptr<Reply>& reply);
void workspace_symbols(Session& session, const Json& params, const std::shared_ptr<Reply>& reply);
/// Calls `then`, at once or later, unless another call comes first.
void count_next_moves(Session& session, const Cursor& cursor, const Board& board,
                      const std::function<void(const NextMoves&)>& then);

// decorations.cpp
Job<protocol::SemanticTokens> semantic_tokens(Session& session, const protocol::RangeParams& params);
Job<std::vector<protocol::InlayHint>> on_inlay_hints(Session& session, const protocol::RangeParams& params);
Json token_legend();

}  // namespace arbiter::lsp
