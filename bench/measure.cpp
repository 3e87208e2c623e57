#include "bench/measure.hpp"

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <thread>

namespace arbiter::bench {

double seconds_to_run(const client::Launch& launch, int runs) {
  double least = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    client::Outcome outcome;
    least = std::min(least, seconds_for([&] { outcome = client::run(launch); }));
    if (outcome.status != 0 && outcome.status != 1)
      throw std::runtime_error(fmt::format("{} failed: {}", launch.program.string(), outcome.err));
  }
  return least;
}

double memory_of(const client::Child& child, std::string_view field) {
  std::ifstream status(fmt::format("/proc/{}/status", child.id()));
  if (!status) throw std::runtime_error("Measuring memory needs /proc");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == field && status >> kibibytes) return kibibytes * 1024;
  }
  return 0;
}

double time_ratio(const client::Launch& one, const client::Launch& other, int runs) {
  double one_time = HUGE_VAL;
  double other_time = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    one_time = std::min(one_time, seconds_to_run(one, 1));
    other_time = std::min(other_time, seconds_to_run(other, 1));
  }
  return one_time / other_time;
}

double peak_memory(client::Child& child) {
  // The high-water mark is gone once a program ends, so it is read until then.
  double peak = 0;
  while (const double now = memory_of(child, "VmHWM:")) {
    peak = now;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (child.wait().status > 1) throw std::runtime_error("A command failed on the large input");
  return peak;
}

void report(std::string_view measure, double figure, std::string_view unit, std::string_view target) {
  fmt::print("{:<72} {:>8.2f} {:<20} {}\n", measure, figure, unit, target);
  if (std::fflush(stdout) != 0) throw std::runtime_error("Cannot write the report");
}

}  // namespace arbiter::bench
