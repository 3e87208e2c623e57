#pragma once

#include <array>

#include "core/record/people/names.hpp"

namespace arbiter {

/// Numbered games by their players, so that a game is compared with few of many.
class PlayerIndex {
 public:
  using Players = std::array<const Name::Signature*, 2>;
  using Games = std::vector<std::uint32_t>;

  void add(std::uint32_t game, Players players);
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Lists, each in the order of `add`, that hold between them every game whose players can be these. They are those
  /// of the rarer player, and there are none where both are unknown.
  [[nodiscard]] std::vector<const Games*> lists_for(Players players) const;

 private:
  struct Side {
    std::array<Games, 256> by_byte;
    Games unknown;
  };

  std::array<Side, 2> sides_;
  std::size_t size_ = 0;
};

}  // namespace arbiter
