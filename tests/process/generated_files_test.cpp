#include <gtest/gtest.h>

#include "tests/process/support/child.hpp"
#include "tests/process/support/folder.hpp"

namespace arbiter::process {
namespace {

TEST(GeneratedFiles, FollowTheTableOfCodes) {
  const auto generated = [](const std::string& format) {
    return run({ARBITER_PROGRAM, {"explain", "--format", format}}).out;
  };
  EXPECT_TRUE(generated("markdown") == read_file(ARBITER_SOURCE_DIR "/docs/diagnostics.md")) << "Run ./dev docs";
  EXPECT_TRUE(generated("schema") == read_file(ARBITER_SOURCE_DIR "/editors/vscode/arbiter.schema.json"))
      << "Run ./dev docs";
}

}  // namespace
}  // namespace arbiter::process
