#include "core/text/edit_buffer.hpp"

#include <utility>

namespace arbiter {

/// The gap may go further than the target.
void EditBuffer::move_back_to(Point target) {
  const std::string_view head(bytes_.data(), head_);
  auto at = static_cast<Offset>(head_);
  while (point_.line > target.line) {
    at = static_cast<Offset>(line_start(head, step_back(head, static_cast<Offset>(line_start(head, at)))));
    point_ = {point_.line - 1, 0};
  }
  while (point_ > target) {
    const Offset end = std::exchange(at, step_back(head, at));
    point_.column -= advance({}, head.substr(at, end - at), unit_).column;
  }
  tail_ -= head_ - at;
  std::char_traits<char>::move(&bytes_[tail_], &bytes_[at], head_ - at);
  head_ = at;
}

void EditBuffer::replace(Range range, std::string_view text) {
  move_back_to(range.begin);
  const std::string_view tail = std::string_view(bytes_).substr(tail_);
  const std::size_t begin = offset_at(tail, point_, range.begin, unit_);
  const std::size_t end = offset_at(tail, point_, range.end, unit_);
  // The gap ends up before the new text, and never inside a CRLF that the change makes.
  const std::size_t kept = step_back(tail, static_cast<Offset>(begin));
  const std::string moved = std::string(tail.substr(kept, begin - kept)).append(text);
  point_ = advance(point_, tail.substr(0, kept), unit_);
  std::char_traits<char>::move(&bytes_[head_], &bytes_[tail_], kept);
  head_ += kept;
  tail_ = tail_ + end - moved.size();
  moved.copy(&bytes_[tail_], moved.size());
  if (head_ > 0 && bytes_[head_ - 1] == '\r' && bytes_[tail_] == '\n') bytes_[head_++] = bytes_[tail_++];
}

}  // namespace arbiter
