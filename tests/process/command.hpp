#pragma once

#include "tests/client/editor.hpp"

namespace arbiter::client {

using ::testing::AllOf;

std::filesystem::path program();

/// Runs the program in a folder of its own.
class Command : public testing::Test {
 protected:
  [[nodiscard]] Launch launch(const Strings& arguments) const { return {program(), arguments, folder.path()}; }
  Outcome arbiter(const Strings& arguments, std::string_view input = "") const { return run(launch(arguments), input); }
  /// The last line of `check --format json`.
  static Json summary(const Outcome& outcome) { return Json::parse(lines_of(outcome.out).back()); }

  Folder folder;
};

}  // namespace arbiter::client
