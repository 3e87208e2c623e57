#include "cli/batch.hpp"

#include <set>
#include <thread>

#include "cli/output/progress_bar.hpp"
#include "core/messages/failure.hpp"

namespace arbiter::cli {

ExitStatus attempt(const std::string& path, const std::function<ExitStatus()>& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    complain(path, failure.message);
    return kCouldNotRun;
  }
}

Batch::Batch(const Arguments& arguments)
    : inputs(inputs_of(arguments)),
      jobs_(arguments.jobs > 0 ? arguments.jobs : std::thread::hardware_concurrency()),
      replaces_files_(arguments.write || arguments.fix) {
  Discovery found = discover(arguments.paths);
  for (const Discovery::Note& note : found.notes) {
    complain(note.path, note.message);
    if (note.is_failure) status_ = kCouldNotRun;
  }
  files_ = std::move(found.files);
}

std::size_t Batch::total_size() const {
  std::size_t total = 0;
  for (const std::string& file : files_) {
    if (file == "-") return 0;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(system::to_path(file), error);
    total += error ? 0 : size;
  }
  return total;
}

void Batch::run(const std::function<Pipeline::Job(Input&)>& job_for) {
  std::vector<std::string> read;
  const auto fail = [&](const std::string& path, const Message& why) {
    if (is_rehearsing_) return;
    complain(path, why);
    status_ = kCouldNotRun;
  };
  ProgressBar progress(total_size());
  Pipeline pipeline(jobs_, [&](std::size_t bytes) { progress.show(bytes); });
  // One file may have several names, and must not be read under one while it is being replaced under another. Those
  // have the same size and time, which few others do.
  std::set<std::pair<std::uintmax_t, std::int64_t>> under_way;
  const auto is_new = [&](const FileStamp& stamp) { return under_way.emplace(stamp.size, stamp.time).second; };
  for (const std::string& path : files_) {
    try {
      Input input = inputs.resolve(path);
      if (replaces_files_ && !is_new(stamp_of(input.file()))) {
        pipeline.drain();
        under_way.clear();
        is_new(stamp_of(input.file()));
      }
      Pipeline::Job job = job_for(input);
      if (!job.on_guess)
        job.on_guess = [&](const Diagnostic& guess) { is_rehearsing_ ? void() : report_guess(path, guess); };
      job.on_end = [&, own = std::move(job.on_end)](const Pipeline::FileSummary& summary) {
        try {
          if (own) own(summary);
          summary.failure ? fail(path, *summary.failure) : read.push_back(path);
        } catch (const Failure& failure) {
          fail(path, failure.message);
        }
      };
      pipeline.add(input, std::move(job));
    } catch (const Failure& failure) {
      pipeline.drain();
      fail(path, failure.message);
    }
  }
  pipeline.drain();
  if (!is_rehearsing_) files_ = std::move(read);
}

void Batch::rehearse(const std::function<Pipeline::Job(Input&)>& job_for) {
  is_rehearsing_ = true;
  run(job_for);
  is_rehearsing_ = false;
}

}  // namespace arbiter::cli
