#pragma once

// A handler turns a struct of the protocol into a call to core/ide, and the result back. It answers at once, returns a
// job that reads a snapshot, or takes the request's task and finishes that later. lsp/server.cpp routes to it, and
// gives it the parameters that it names.

#include "core/ide/hover.hpp"
#include "lsp/documents/publisher.hpp"
#include "lsp/reviewer.hpp"
#include "lsp/search/move_counts.hpp"

namespace arbiter::lsp {

/// Takes a job through a document in slices.
class Scan {
 public:
  /// A slice ends with the segment that takes it past `slice_bytes`.
  Scan(Task& task, const Catalogue& catalogue, std::size_t slice_bytes)
      : words(catalogue), task_(task), slice_bytes_(slice_bytes) {}

  /// Calls `visit(index, window)` for each segment that a range touches, with the part of it that the range covers,
  /// until that returns false. Returns false at the end of a slice, and the next call goes on from there.
  [[nodiscard]] bool each_segment(const Document& document, Range range,
                                  const std::function<bool(std::size_t, Span)>& visit);

  const Catalogue& words;

 private:
  Task& task_;
  std::size_t slice_bytes_;
  std::size_t next_ = 0;
};

/// A job does a slice of its work, and is called again until it has a result. It may run on any thread, so it reads
/// only the snapshot and what it has captured.
template <class Result>
using Job = std::function<std::optional<Result>(const Document& snapshot, Scan& scan)>;

void run_job(const TaskPtr& task, const OpenDocument& open, const Catalogue& words, Job<Json> job);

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
void did_open(Json& params, const TaskPtr&, const Client&, Documents&, Workspace&, Publisher&, MoveCounts&);
void did_change(const Json& params, OpenDocument&, const Client&, Publisher&, MoveCounts&);
void did_close(const OpenDocument&, Documents&, Engines&, Publisher&, MoveCounts&);
void did_change_files(Publisher&, MoveCounts&);
void did_change_folders(const Json& params, Workspace&, Publisher&, MoveCounts&);
void did_change_configuration(const Json& params, Client&, const Documents&, Workspace&, Engines&, Publisher&);
void watch_files(const Client&);

// board_at_cursor.cpp
std::optional<protocol::Hover> on_hover(const Cursor&, const Client&, Engines&, Workspace&);
std::optional<protocol::BoardResult> board(const BoardCursor&, const protocol::BoardParams&, const Client&, Engines&,
                                           Workspace&);
protocol::PlayResult play(const BoardCursor&, const Json& params);
void evaluate(const Cursor&, const TaskPtr&, const Client&, Engines&);

// completion.cpp
struct LatestCompletion {
  /// The position behind the list, whose pictures are drawn on demand.
  std::unique_ptr<Board> board;
  /// Ends the list's wait for the counts of its moves.
  Timer deadline;
};
void completion(const Cursor&, const TaskPtr&, const Client&, Engines&, Workspace&, MoveCounts&, LatestCompletion&);
Json resolve_completion(const Json& item, const Client&, const LatestCompletion&);

// actions.cpp
constexpr std::string_view kReviewKind = "source.review.arbiter";
Job<Json> code_actions(OpenDocument&, const protocol::CodeActionParams&, const Client&, Engines&, FileSystem&);
Job<protocol::TextEdits> formatting(const OpenDocument&, const protocol::RangeParams&, const Client&);

// mending.cpp
constexpr std::string_view kMendKind = "source.mend.arbiter";
constexpr std::string_view kMend = "arbiter.server.mend";
constexpr std::string_view kCreateSettings = "arbiter.server.createSettings";
std::vector<protocol::CodeAction> mending_actions(const Cursor&, Point position, bool is_asked_for, const Client&);
std::optional<protocol::CodeAction> letters_action(const Cursor&, const Client&, FileSystem&);
void start_mending(OpenDocument&, bool together, std::optional<Point> only, const Client&);
void create_settings(const OpenDocument&, const std::string& text, FileSystem&);

// commands.cpp
constexpr std::string_view kShowPosition = "arbiter.server.showPosition";
constexpr std::string_view kWriteBoard = "arbiter.server.writeBoard";
constexpr std::string_view kMoveCursor = "arbiter.server.moveCursor";
constexpr std::string_view kReview = "arbiter.server.review";
Json execute_command(const Json& params, const Client&, const Documents&, FileSystem&, Reviewer&);

// publishing.cpp
Job<protocol::PageResult> page(const OpenDocument&, const Json& params, const Client&, FileSystem&);
Job<std::vector<protocol::PreviewBlock>> preview_blocks(const OpenDocument&, const Client&);

// files.cpp
Json read_file(const Json& params, const Client&);
Json write_file(const Json& params, const Client&);

// game_list.cpp
Job<std::vector<Json>> game_list(const OpenDocument&, const Json& params, const Client&);

// structure.cpp
Job<std::vector<protocol::Symbol>> document_symbols(const OpenDocument&, const Client&, Workspace&);
Job<std::vector<protocol::FoldingRange>> folding_ranges(const Client&);
std::vector<protocol::SelectionRange> selection_ranges(OpenDocument&, const Json& params);
Job<Json> definition(const Cursor&);

// explorer.cpp
void explore(const BoardCursor&, const Json& params, const TaskPtr&, const Client&, Workspace&);
void references(const Cursor&, const TaskPtr&, const Client&, Workspace&);
void workspace_symbols(const Json& params, const TaskPtr&, const Client&, Workspace&);

// collection_edits.cpp
/// The quick fixes of the hints that a game has only beside others.
void add_mark_fixes(OpenDocument&, Range, const Client&, std::vector<protocol::CodeAction>&);
Json prepare_rename(const Cursor&, const Client&);
void rename_player(const Cursor&, const Json& params, const TaskPtr&, const Client&, Workspace&);

// decorations.cpp
Job<protocol::SemanticTokens> semantic_tokens(OpenDocument&, const protocol::RangeParams&, const Client&);
Job<std::vector<protocol::InlayHint>> on_inlay_hints(const protocol::RangeParams&, const Client&);
Json token_legend();

}  // namespace arbiter::lsp
