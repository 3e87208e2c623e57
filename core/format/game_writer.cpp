#include "core/format/game_writer.hpp"

#include "core/document/segment.hpp"

namespace arbiter {

void GameWriter::write_tokens() {
  walk(record_, [this](TokenIndex index, const Board* board) {
    board_ = board;
    if (index >= next_ && !intercept(record_.tokens[index])) dispatch(record_.tokens[index]);
  });
}

void GameWriter::dispatch(const Token& token) {
  switch (token.kind) {
    case TokenKind::Tag:
      return on_tag(token);
    case TokenKind::Move:
    case TokenKind::Unreadable:
      on_move(token);
      if (token.status != MoveStatus::Played) return;
      is_interrupted_ = false;
      ply_before_ = board_->ply();
      return;
    case TokenKind::Mark:
      return on_mark(token);
    case TokenKind::Comment:
      return on_comment(token);
    case TokenKind::Open:
      ++depth_;
      on_variation(token);
      return interrupt();
    case TokenKind::Close:
      on_variation_end(token);
      --depth_;
      return interrupt();
    case TokenKind::Result:
      return on_result(token);
    default:
      return on_other(token);
  }
}

}  // namespace arbiter
