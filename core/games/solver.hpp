#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace arbiter {

/// The exact value of a position for the side to move, worst first.
enum class Value : std::uint8_t { Loss, Draw, Win };
constexpr Value for_opponent(Value value) { return static_cast<Value>(2 - static_cast<int>(value)); }
constexpr std::string_view name_of(Value value) {
  return value == Value::Win ? "win" : value == Value::Draw ? "draw" : "loss";
}

/// What one search may spend.
struct Budget {
  std::uint64_t positions = UINT64_MAX;
  const std::atomic<bool>* cancelled = nullptr;
};

}  // namespace arbiter
