#include "cli/files.hpp"

#include "core/format/format.hpp"

namespace arbiter::cli {

std::vector<std::string> files_of(const Arguments& arguments, bool& failed) {
  Discovery found = discover(arguments.paths);
  for (const Discovery::Note& note : found.notes) {
    complain(note.path, note.message);
    failed |= note.is_failure;
  }
  return std::move(found.files);
}

ExitStatus attempt(const std::string& path, const std::function<ExitStatus()>& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    complain(path, failure.message);
    return kCouldNotRun;
  }
}

LoadedFile load_aloud(const Input& input) {
  LoadedFile file = load(input);
  report_guess(input, file.guess);
  return file;
}

ExitStatus for_each_file(const Arguments& arguments,
                         const std::function<ExitStatus(const Input&, const LoadedFile&)>& work) {
  Inputs inputs = inputs_of(arguments);
  bool failed = false;
  ExitStatus worst = kClean;
  for (const std::string& path : files_of(arguments, failed)) {
    const auto load_and_work = [&] {
      const Input input = inputs.resolve(path);
      return work(input, load_aloud(input));
    };
    worst = std::max(worst, attempt(path, load_and_work));
  }
  return failed ? kCouldNotRun : worst;
}

void deliver(const Arguments& arguments, const Input& input, const LoadedFile& file, const std::string& text) {
  static std::string separator;
  if (arguments.write) {
    FileRewrite rewrite(input);
    rewrite.write(file.document.text(), text);
    rewrite.commit();
  } else if (!text.empty()) {
    print(std::exchange(separator, separator_after(file.document, text)) + text);
  }
}

}  // namespace arbiter::cli
