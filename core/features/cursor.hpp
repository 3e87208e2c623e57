#pragma once

// Finding one's way in a record from an offset.

#include "core/record/record.hpp"

namespace arbiter {

/// The last token that starts at or before the offset.
TokenIndex token_from(const Record& record, Offset offset);
/// The token under the cursor, or the one that ends there.
TokenIndex token_at(const Record& record, Offset offset);
/// The move under the cursor, or else the last one before it in its line of play.
TokenIndex move_at(const Record& record, Offset offset);

/// The offset lies after the game's result, and touches no token.
bool is_after_result(const Record& record, Offset offset);

/// Play can go on after this move; `kNoToken` is the start.
inline bool is_live(const Record& record, TokenIndex move) {
  return record.start && (move == kNoToken || record.tokens[move].standing == Standing::Played);
}

/// The parenthesis of the innermost variation around a token; `kNoToken` in the main line.
TokenIndex enclosing_variation(const Record& record, TokenIndex index);
/// The last of the marks, comments and outcomes that follow a move, or the move itself.
TokenIndex last_attachment(const Record& record, TokenIndex move);
/// The last token before the next move, number or result of the line: attachments, claims and closed variations.
TokenIndex last_of_turn(const Record& record, TokenIndex move);
/// The moves that may follow `move`: the next one in its line, and the first of each variation on that.
std::vector<TokenIndex> continuations(const Record& record, TokenIndex move);

}  // namespace arbiter
