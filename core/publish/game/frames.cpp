#include "core/publish/game/frames.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "core/publish/html.hpp"

namespace arbiter {

namespace {

/// Five bits a character, lowest first, from "?" on. The sixth bit says that more follow.
void write_number(std::string& text, std::size_t number) {
  for (; number >= 32; number /= 32) text += static_cast<char>('?' + 32 + number % 32);
  text += static_cast<char>('?' + number);
}

}  // namespace

std::uint32_t FrameEncoder::index_of_element(std::string_view element) {
  // On a board of another size, the same element has another twin. The first one of a picture gives the size.
  const auto [known, is_new] = indices_.try_emplace(
      (frame_.empty() ? std::string() : std::to_string(frame_.front())).append(element), indices_.size());
  // Pictures hold no text from a record, and no ampersand.
  if (is_new)
    elements_ += replaced(replaced(with_id_prefix(std::string(element), "Board-"), "\"", "&quot;"), "<", "&lt;") + '\n';
  return known->second;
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

std::size_t FrameEncoder::add_frame(const BoardView& board, PictureOptions options, std::size_t before) {
  options.sink = this;
  const auto draw = [&] {
    frame_.clear();
    std::ignore = board.picture(options);
    return frame_;
  };
  std::vector<std::uint32_t> frame = draw();
  if (twins_.size() < indices_.size()) {
    options.flipped = !options.flipped;
    const std::vector<std::uint32_t> flipped = draw();
    twins_.resize(indices_.size());
    for (std::size_t at = 0; at < std::min(frame.size(), flipped.size()); ++at) {
      twins_[frame[at]] = flipped[at];
      twins_[flipped[at]] = frame[at];
    }
  }
  const auto write = [this](std::size_t number) { write_number(text_, number); };
  if (!frames_.empty()) text_ += ' ';
  write(before);
  while (all_elements_.size() < indices_.size()) all_elements_.push_back(all_elements_.size());
  const std::span<const std::uint32_t> earlier = frames_.empty() ? all_elements_ : frames_[before];
  auto from = earlier.begin();
  for (auto at = frame.begin(); at != frame.end();) {
    const auto same = frames_.empty() ? earlier.begin() + *at : std::find(from, earlier.end(), *at);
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
  frames_.push_back(std::move(frame));
  return frames_.size() - 1;
}

std::string FrameEncoder::end_game() {
  frames_.clear();
  return std::exchange(text_, {});
}

std::string FrameEncoder::html() const {
  std::string twins;
  for (const std::uint32_t twin : twins_) write_number(twins, twin);
  return "<div hidden data-twins=\"" + twins + "\" data-elements=\"" + elements_ + "\"></div>\n";
}

}  // namespace arbiter
