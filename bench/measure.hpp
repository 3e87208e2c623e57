#pragma once

#include <chrono>

#include "tests/client/child.hpp"

namespace arbiter::bench {

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The least time of several runs of a command. Throws if it cannot run.
double seconds_to_run(const client::Launch& launch, int runs);

/// The least time of one command over that of another. They take turns, so that a change in the machine's load meets
/// both.
double time_ratio(const client::Launch& one, const client::Launch& other, int runs);

/// The most memory that a program takes until it ends, in bytes.
double peak_memory(client::Child& child);

/// A figure of /proc/PID/status, such as "VmRSS:", in bytes. Zero once the program has ended.
double memory_of(const client::Child& child, std::string_view field);

/// Prints one row of the table.
void report(std::string_view measure, double figure, std::string_view unit, std::string_view target = "");

/// How many of some cases have a property.
struct Share {
  int of = 0;
  int count = 0;

  void add(bool counts) {
    ++of;
    count += counts ? 1 : 0;
  }
  [[nodiscard]] double percent() const { return of == 0 ? 0 : 100.0 * count / of; }
};

}  // namespace arbiter::bench
