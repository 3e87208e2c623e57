#pragma once

#include "core/ide/explorer.hpp"
#include "lsp/search/workspace.hpp"

namespace arbiter::lsp {

/// Searches a document's collection. The game at the cursor does not count, since it is the one that asks.
void find_reach(const TaskPtr& task, Workspace& workspace, const Cursor& cursor,
                const std::shared_ptr<const Board>& board, Query conditions,
                const std::function<void(const Reach&, const Collection&)>& then);

/// What was played from the position of the latest completion list. It is kept while the letters of a move are typed.
class MoveCounts {
 public:
  MoveCounts(const Client& client, Workspace& workspace) : client_(client), workspace_(workspace) {}

  /// Calls `then`, at once or later, unless another call comes first.
  /// `is_begun` says that some of the move has been typed.
  void ask(const Cursor& cursor, const Board& board, bool is_begun, std::function<void(const NextMoves&)> then);
  /// For when games may have changed, in the document `uri` or anywhere.
  void forget(std::string_view uri = "") {
    if (uri != uri_) board_ = nullptr;
  }

 private:
  const Client& client_;
  Workspace& workspace_;
  std::string uri_;
  std::shared_ptr<const Board> board_;
  std::optional<NextMoves> moves_;
  std::size_t bytes_searched_ = 0;
  std::function<void(const NextMoves&)> then_;
  OwnedTask search_;
};

}  // namespace arbiter::lsp
