// The commands that write, against pgn-extract or `check`, and the memory that they take.

#include <fmt/core.h>

#include <cmath>
#include <thread>

#include "bench/bench.hpp"
#include "bench/measure.hpp"

namespace arbiter::bench {
namespace {

using Words = std::vector<std::string>;

client::Launch one_job(const Bench& bench, Words command, const std::filesystem::path& file) {
  command.insert(command.end(), {"--jobs", "1", file.string()});
  return {.program = bench.program, .arguments = command, .output_file = "/dev/null"};
}

client::Launch pgn_extract(Words options, const std::filesystem::path& file) {
  options.insert(options.begin(), {"pgn-extract", "--quiet", "-s"});
  options.push_back(file.string());
  return {.program = "/usr/bin/env", .arguments = options, .output_file = "/dev/null"};
}

std::string title_of(const Words& command, const Sample& sample) {
  std::string title;
  for (const std::string& word : command) title += word + " ";
  return title + "--jobs 1, " + sample.name.string();
}

}  // namespace

void measure_commands(const Bench& bench) {
  constexpr std::size_t kBytesOfAPage = 3'000'000;
  for (const Sample& sample : bench.samples) {
    std::filesystem::path file = sample.write(bench.folder, bench.copies);
    const auto compare = [&](const Words& command, const Words& options, std::string_view target) {
      const client::Launch own = one_job(bench, command, file);
      if (!sample.is_pgn())
        return report(title_of(command, sample), time_ratio(own, one_job(bench, {"check"}, file), bench.runs),
                      "× check's time");
      report(title_of(command, sample), time_ratio(pgn_extract(options, file), own, bench.runs), "× pgn-extract",
             target);
    };
    compare({"fmt"}, {}, "at least 4");
    if (sample.is_pgn()) compare({"export", "--to", "pgn"}, {}, "at least 4");
    compare({"mend"}, {"-r"}, "at least 5");
    if (sample.is_pgn()) compare({"find", "--unique"}, {"-D"}, "");
    file = sample.write(bench.folder, kBytesOfAPage / sample.text.size() + 1);
    compare({"export", "--to", "html"}, {}, "at least 0.33");

    // A merge of the same games again and again would hold them only once, so they are not repeated.
    client::Child merge(one_job(bench, {"merge"}, sample.write(bench.folder, 1)));
    client::Child idle({bench.program, {"merge", "--jobs", "1", "-"}});
    const double peak = peak_memory(merge);
    const double floor = memory_of(idle, "VmHWM:");
    report("merge, " + sample.name.string() + ": memory beyond that of no input",
           (peak - floor) / static_cast<double>(sample.text.size()), "× the input", "at most 15");
  }
}

void measure_streaming(const Bench& bench) {
  constexpr double kMillion = 1e6;
  const Sample& sample = bench.samples.front();
  const std::size_t copies_in_tenth = 100'000'000 / sample.text.size() + 1;
  const double tenth =
      seconds_to_run(one_job(bench, {"check"}, sample.write(bench.folder, copies_in_tenth)), bench.runs);
  const std::filesystem::path file = sample.write(bench.folder, 10 * copies_in_tenth);
  report("check, 1 GB", seconds_to_run(one_job(bench, {"check"}, file), 1) / tenth, "× 100 MB", "about 10");

  for (Words command : std::vector<Words>{{"check"},
                                          {"check", "--fix"},
                                          {"fmt"},
                                          {"convert", "--to", "coordinate"},
                                          {"mend"},
                                          {"export", "--to", "pgn"},
                                          {"fmt", "--write"}}) {
    const std::string title = command.front() + (command.size() == 2 ? " " + command.back() : "");
    command.push_back(file.string());
    client::Child child(
        {.program = bench.program, .arguments = command, .output_file = "/dev/null", .error_file = "/dev/null"});
    report(title + ", 1 GB on all cores: peak memory", peak_memory(child) / kMillion, "MB", "under 40");
  }
  std::filesystem::remove(file);

  // A review of them all would take weeks, so it is stopped long after its queues have filled.
  const Sample& toguz =
      *std::ranges::find(bench.samples, ".toguz", [](const Sample& each) { return each.name.extension(); });
  const std::filesystem::path games = toguz.write(bench.folder, 1'000'000'000 / toguz.text.size() + 1);
  {
    const client::Child review({.program = bench.program,
                                .arguments = {"review", "--jobs", "2", games.string()},
                                .output_file = "/dev/null",
                                .error_file = "/dev/null"});
    std::this_thread::sleep_for(std::chrono::seconds(30));
    report("review --jobs 2, 30 s into 1 GB: peak memory", memory_of(review, "VmHWM:") / kMillion, "MB", "under 40");
  }
  std::filesystem::remove(games);

  client::Child from_pipe({bench.program, {"check", "-"}});
  for (std::size_t copy = 0; copy < 10 * copies_in_tenth; ++copy) from_pipe.write(sample.text + "\n");
  const double before_end = memory_of(from_pipe, "VmHWM:");
  from_pipe.close_input();
  report("check, 1 GB from a pipe: peak memory", std::max(before_end, peak_memory(from_pipe)) / kMillion, "MB",
         "under 40");
}

}  // namespace arbiter::bench
