#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/system/system.hpp"

namespace arbiter::cli {

enum ExitStatus : int { kClean = 0, kErrorsFound = 1, kCouldNotRun = 2 };

/// Something that stops a command, or its work on one file. The message is for the user.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Nobody is reading any more, so there is no point in going on to another file.
struct OutputFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Buffered standard output. It throws `OutputFailure`.
void print(std::string_view text);
void flush_output();
/// Standard error, after whatever is buffered.
void print_error(std::string_view text);
/// "arbiter: …" on standard error.
void complain(std::string_view message);

/// A terminal, unless `NO_COLOR` or `TERM=dumb` says otherwise.
bool wants_colour(system::Stream stream);

}  // namespace arbiter::cli
