#include "core/review/notes.hpp"

#include "core/record/notes/review_notes.hpp"

namespace arbiter {

void remove_review(const Record& record, GameEditor& editor) {
  const ReviewParts parts = review_parts(record);
  for (const TokenIndex token : parts.tokens) editor.remove(token);
  for (const auto& [comment, spans] : parts.words) editor.remove_words(comment, spans);
}

}  // namespace arbiter
