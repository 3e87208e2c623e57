#include "cli/batch.hpp"

#include <thread>

namespace arbiter::cli {
namespace {

std::size_t total_size(const std::vector<std::string>& files) {
  std::size_t total = 0;
  for (const std::string& file : files) {
    if (file == "-") return 0;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    total += error ? 0 : size;
  }
  return total;
}

}  // namespace

Batch::Batch(const Arguments& arguments)
    : inputs(inputs_of(arguments)),
      jobs_(arguments.jobs > 0 ? arguments.jobs : std::thread::hardware_concurrency()),
      files_(files_of(arguments, failed_)) {}

void Batch::run(const Sieve& sieve, const std::function<void(Input&)>& prepare,
                const std::function<void(const Input&, const Tally&)>& take) {
  ProgressBar progress(total_size(files_));
  const auto fail = [&](const std::string& path, const Message& why) {
    progress.clear();
    complain(path, why);
    failed_ = true;
    ++unread_;
  };
  const auto hand_over = [&](const Input& input, const Tally& tally) {
    if (!tally.faulty.empty() || !tally.found.empty() || tally.guess) progress.clear();
    take(input, tally);
  };
  Pipeline pipeline({.jobs = jobs_, .sieve = sieve},
                    {.on_judged = hand_over,
                     .on_failure = [&](const Input& input, const Message& why) { fail(input.path, why); },
                     .on_read = [&](std::size_t bytes) { progress.advance(bytes); }});
  for (const std::string& path : files_) {
    try {
      Input input = inputs.resolve(path);
      prepare(input);
      pipeline.add(input);
    } catch (const Failure& failure) {
      pipeline.drain();
      fail(path, failure.message);
    }
  }
  pipeline.drain();
  progress.clear();
}

}  // namespace arbiter::cli
