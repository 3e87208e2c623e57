#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/games/board.hpp"
#include "core/text/span.hpp"

namespace arbiter {

/// The picture of every position of a page, in a few dozen bytes each, so that the page needs no rules.
///
/// A picture is cut into its elements, which the whole page shares. A frame is a list of numbers: the frame before it
/// in its line of play, and then for each element either twice its index, or twice its place in that earlier frame plus
/// one and how many to take from there. A game's first frame takes from the list of all elements. Each element has a
/// twin, which stands for it on the flipped board. replay.js reads all that.
class FrameEncoder final : PictureSink {
 public:
  /// Returns the number of the frame in its game. The first has itself before it.
  std::size_t add_frame(const BoardView& board, PictureOptions options, std::size_t before);
  /// The frames of a game, as the value of an attribute. The next frame starts another game.
  std::string end_game();
  /// The element that holds the pictures' elements, one on each line, and their twins.
  [[nodiscard]] std::string html() const;

 private:
  static constexpr std::size_t kParts = 1U << 16U;

  bool repeat(std::uint64_t part) override;
  void add(std::string_view markup, std::uint64_t part) override;
  std::uint32_t index_of_element(std::string_view element);

  std::unordered_map<std::string, std::uint32_t> indices_;
  std::string elements_;
  std::vector<std::uint32_t> all_elements_;
  std::vector<std::uint32_t> twins_;
  /// The elements of each part, as a span of `part_elements_`.
  std::vector<std::uint32_t> part_elements_;
  struct Part {
    std::uint64_t name = 0;
    Span elements;
  };
  /// By the low bits of the name. A part that loses its place to another is only drawn again.
  std::vector<Part> parts_ = std::vector<Part>(kParts);
  /// The picture that is being drawn.
  std::vector<std::uint32_t> frame_;
  std::vector<std::vector<std::uint32_t>> frames_;
  std::string text_;
};

}  // namespace arbiter
