#pragma once

#include <string>
#include <string_view>

namespace arbiter {

/// Sets words into lines of a given width.
class Page {
 public:
  explicit Page(std::size_t width) : width_(width) {}

  /// After a space, or on a new line where it does not fit.
  void word(std::string_view text);
  /// Directly after the word before, which it takes along to a new line if need be.
  void attach(std::string_view text);
  /// After a space, and never on a new line.
  void trail(std::string_view text);
  /// The next word is attached to this one.
  void prefix(std::string_view text);
  /// Both of those.
  void glue(std::string_view text) {
    attach(text);
    awaits_word_ = true;
  }

  void new_line(std::size_t indent = 0);
  void blank_line();
  void line_of_its_own(std::string_view text);

  /// Ends in one line feed, unless it is empty.
  std::string finish();

 private:
  void flush();

  std::size_t width_;
  std::string text_;
  std::string pending_;
  std::size_t column_ = 0;
  std::size_t indent_ = 0;
  bool awaits_word_ = false;
};

}  // namespace arbiter
