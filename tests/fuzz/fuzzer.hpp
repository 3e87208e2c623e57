#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace arbiter::fuzz {

/// Each fuzzer defines this.
void try_input(std::string_view input);

/// libFuzzer keeps the input of a run that aborts.
inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "This does not hold: %s\n", promise);
  std::abort();
}

}  // namespace arbiter::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  arbiter::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
