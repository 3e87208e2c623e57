#include "cli/output/console.hpp"

#include <cstdlib>
#include <utility>

#include "core/messages/failure.hpp"
#include "core/messages/languages.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

constexpr std::size_t kBufferSize = 64U << 10U;

std::string buffer;
bool shows_status = false;
const Catalogue* chosen_language = &english;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void write_error(std::string_view text) {
  try {
    system::write_all(system::Stream::Error, text);
  } catch (const Failure&) {
    // There is nowhere left to say so, and the exit status still tells.
  }
}

void clear_status() {
  if (std::exchange(shows_status, false)) write_error("\r\x1B[K");
}

}  // namespace

void print(std::string_view text) {
  if (buffer.append(text).size() >= kBufferSize) flush_output();
}

void flush_output() {
  static const bool shares_the_screen = system::is_terminal(system::Stream::Output);
  if (shares_the_screen && !buffer.empty()) clear_status();
  try {
    system::write_all(system::Stream::Output, buffer);
    buffer.clear();
  } catch (const Failure& failure) {
    buffer.clear();
    throw Abort(words()(msg("cannot write the output: {reason}", failure.message)));
  }
}

void print_error(std::string_view text) {
  flush_output();
  clear_status();
  write_error(text);
}

void show_status(std::string_view line) {
  if (line.empty()) return clear_status();
  write_error(std::string("\r").append(line));
  shows_status = true;
}

void or_abort(const std::function<void()>& work, const std::string& path) {
  try {
    work();
  } catch (const Failure& failure) {
    throw Abort(words()(path.empty() ? failure.message : msg("{path}: {problem}", path, failure.message)));
  }
}

void complain(const Message& message) { print_error("arbiter: " + printable(words()(message)) + "\n"); }

void complain(const std::string& path, const Message& message) { complain(msg("{path}: {problem}", path, message)); }

const Catalogue& words() { return *chosen_language; }

void use_language(const Catalogue& language) { chosen_language = &language; }

const Catalogue& language_of_locale() {
  std::string locale = system::default_locale();
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    if (!environment(variable).empty()) locale = environment(variable);
  }
  // As in gettext, LANGUAGE lists preferences, and a script that asks for the C locale overrules them.
  if (locale != "C" && locale != "POSIX") locale.insert(0, std::string(environment("LANGUAGE")) + ":");
  for (const std::string_view name : split(locale, ':')) {
    if (const Catalogue* language = catalogue_for(name)) return *language;
  }
  return english;
}

bool wants_colour(system::Stream stream) {
  return environment("NO_COLOR").empty() && environment("TERM") != "dumb" && system::is_terminal(stream);
}

}  // namespace arbiter::cli
