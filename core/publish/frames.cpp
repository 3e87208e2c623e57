#include "core/publish/frames.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace arbiter {

std::uint32_t FrameEncoder::index_of_element(std::string_view element) {
  const auto [known, is_new] = indices_.try_emplace(std::string(element), indices_.size());
  if (!is_new) return known->second;
  // Pictures hold no text from a record, and no ampersand.
  for (const char c : element) c == '"' ? elements_ += "&quot;" : c == '<' ? elements_ += "&lt;" : elements_ += c;
  elements_ += '\n';
  return known->second;
}

/// Five bits a character, lowest first, from "?" on. The sixth bit says that more follow.
void FrameEncoder::write(std::size_t number) {
  for (; number >= 32; number /= 32) text_ += static_cast<char>('?' + 32 + number % 32);
  text_ += static_cast<char>('?' + number);
}

bool FrameEncoder::repeat(std::uint64_t part) {
  const Part& known = parts_[part % kParts];
  if (known.name != part) return false;
  for (Offset at = known.elements.begin; at < known.elements.end; ++at) frame_.push_back(part_elements_[at]);
  return true;
}

void FrameEncoder::add(std::string_view markup, std::uint64_t part) {
  const std::ptrdiff_t first = std::ssize(frame_);
  for (std::size_t begin = 0, end = 0; begin < markup.size(); begin = end) {
    do {
      end = std::min(markup.find('<', end + 1), markup.size());
    } while (markup.substr(end).starts_with("</text"));
    frame_.push_back(index_of_element(markup.substr(begin, end - begin)));
  }
  if (part == 0) return;
  const Offset begin = part_elements_.size();
  part_elements_.insert(part_elements_.end(), frame_.begin() + first, frame_.end());
  parts_[part % kParts] = {part, {begin, static_cast<Offset>(part_elements_.size())}};
}

std::size_t FrameEncoder::end_frame(std::size_t before) {
  const std::vector<std::uint32_t>& frame = frame_;
  if (!frames_.empty()) text_ += ' ';
  write(before);
  const std::span<const std::uint32_t> earlier = frames_.empty() ? std::span<const std::uint32_t>() : frames_[before];
  auto from = earlier.begin();
  for (auto at = frame.begin(); at != frame.end();) {
    const auto same = std::find(from, earlier.end(), *at);
    const auto [next, end] = std::mismatch(at, frame.end(), same, earlier.end());
    if (next - at < 2) {
      write(2 * std::size_t{*at++});
      continue;
    }
    write(2 * static_cast<std::size_t>(same - earlier.begin()) + 1);
    write(static_cast<std::size_t>(next - at));
    at = next;
    from = end;
  }
  frames_.push_back(frame);
  frame_.clear();
  return frames_.size() - 1;
}

std::string FrameEncoder::end_game() {
  frames_.clear();
  return std::exchange(text_, {});
}

}  // namespace arbiter
