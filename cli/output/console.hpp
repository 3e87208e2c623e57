#pragma once

#include <functional>
#include <stdexcept>

#include "core/messages/message.hpp"
#include "workspace/files/system.hpp"

namespace arbiter::cli {

enum ExitStatus : int { kClean = 0, kErrorsFound = 1, kCouldNotRun = 2 };

/// Ends a command at once, where a `Failure` would only end the work on one file: nobody is reading any more, or all
/// files together are past a limit.
struct Abort : std::runtime_error {
  using std::runtime_error::runtime_error;
};
/// Turns a `Failure` of `work` into that. `path` may name what it is about.
void or_abort(const std::function<void()>& work, const std::string& path = "");

/// Buffered standard output. It throws `Abort`.
void print(std::string_view text);
void flush_output();
/// Standard error, after whatever is buffered.
void print_error(std::string_view text);
/// A line on standard error that the next one, or any other output, takes the place of.
void show_status(std::string_view line);
/// "arbiter: …" on standard error.
void complain(const Message& message);
void complain(const std::string& path, const Message& message);

/// The language of all output.
const Catalogue& words();
void use_language(const Catalogue& language);
/// That of the user's locale, or English.
const Catalogue& language_of_locale();

/// A terminal, unless `NO_COLOR` or `TERM=dumb` says otherwise.
bool wants_colour(system::Stream stream);

}  // namespace arbiter::cli
