// `arbiter check` against pgn-extract, and against another build.

#include <fmt/core.h>

#include <cmath>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "tests/client/client.hpp"

namespace arbiter::bench {
namespace {

constexpr double kMillion = 1e6;

client::Launch checking(const Bench& bench, const std::filesystem::path& file, const std::string& jobs) {
  return {bench.program, {"check", "--format", "json", "--jobs", jobs, file.string()}};
}

/// Also makes sure that two jobs give the output of one.
double moves_in(const Bench& bench, const std::filesystem::path& file) {
  const std::string output = client::run(checking(bench, file, "1")).out;
  if (output != client::run(checking(bench, file, "2")).out)
    throw std::runtime_error("Two jobs gave another output than one");
  return client::Json::parse(output.substr(output.rfind("\n{") + 1)).at("moves");
}

}  // namespace

double pgn_extract_seconds(const std::filesystem::path& file) {
  return seconds_to_run({"/usr/bin/env", {"pgn-extract", "-s", "-r", "--quiet", file.string()}}, 1);
}

void measure_speed(const Bench& bench) {
  double chess_rate = 0;
  for (const Sample& sample : bench.samples) {
    const std::filesystem::path file = sample.write(bench.folder, bench.copies);
    const std::string name = fmt::format("{} ×{}", sample.name.string(), bench.copies);
    const double moves = moves_in(bench, file);
    double one_job = HUGE_VAL;
    double two_jobs = HUGE_VAL;
    double reference = HUGE_VAL;
    // They take turns, so that a change in the machine's load meets all three.
    for (int run = 0; run < bench.runs; ++run) {
      one_job = std::min(one_job, seconds_to_run(checking(bench, file, "1"), 1));
      two_jobs = std::min(two_jobs, seconds_to_run(checking(bench, file, "2"), 1));
      if (sample.is_pgn()) reference = std::min(reference, pgn_extract_seconds(file));
    }
    if (chess_rate == 0) chess_rate = moves / one_job;
    report("check --jobs 1, " + name, moves / one_job / kMillion, "M moves/s");
    if (sample.is_pgn()) {
      report("check --jobs 1, " + name, reference / one_job, "× pgn-extract", "at least 14");
      report("check --jobs 2, " + name, reference / two_jobs, "× pgn-extract", "at least 17");
    } else {
      report("check --jobs 1, " + name, moves / one_job / chess_rate, "× chess's moves/s", "at least 0.5");
    }
  }
}

void measure_other_build(const Bench& bench) {
  if (bench.other.empty()) return;
  for (const Sample& sample : bench.samples) {
    const client::Launch own = checking(bench, sample.write(bench.folder, bench.copies), "1");
    client::Launch other = own;
    other.program = bench.other;
    report("the other build's check --jobs 1, " + sample.name.string(), time_ratio(other, own, bench.runs),
           "× the time");
  }
}

}  // namespace arbiter::bench
