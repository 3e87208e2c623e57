#include "lsp/search/move_counts.hpp"

namespace arbiter::lsp {

void find_reach(const TaskPtr& task, Workspace& workspace, const Cursor& cursor,
                const std::shared_ptr<const Board>& board, Query conditions,
                const std::function<void(const Reach&, const Collection&)>& then) {
  const auto all = std::make_shared<Reach>();
  const auto visit = std::bind_front(&Explorer::visit, Explorer(cursor.game(), board, std::move(conditions)));
  const auto take = [all](const Reach& part) {
    all->add(part);
    return true;
  };
  workspace.gather(task, {&cursor.open}, workspace.collection_of(cursor.open), [=](const Collection& collection) {
    sweep<Reach>(task, collection.files, visit, take, [=] { then(*all, collection); });
  });
}

void MoveCounts::ask(const Cursor& cursor, const Board& board, bool is_begun,
                     std::function<void(const NextMoves&)> then) {
  // Searching this much again for each move takes a few milliseconds, and sees every change.
  constexpr std::size_t kNotWorthKeeping = 2U << 20U;
  then_ = std::move(then);
  if (moves_ && !is_begun && bytes_searched_ < kNotWorthKeeping) forget();
  if (board_ && uri_ == cursor.open.uri && board_->is_same_as(board)) return moves_ ? then_(*moves_) : void();
  uri_ = cursor.open.uri;
  board_ = board.clone();
  moves_.reset();
  search_.reset(client_.start_task());
  search_->on_stop = [this](const Message* /*failure*/) { forget(); };
  find_reach(search_.get(), workspace_, cursor, board_, {}, [this](const Reach& reach, const Collection& collection) {
    bytes_searched_ = 0;
    for (const auto& file : collection.files) bytes_searched_ += file->document.size_in_bytes();
    then_(moves_.emplace(reach.next));
  });
}

}  // namespace arbiter::lsp
