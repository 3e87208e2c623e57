#pragma once

#include <string>
#include <string_view>

namespace arbiter {

/// Sets words into lines of a given width. A word is never split.
class LineWrapper {
 public:
  /// For strict programs, lines are measured in bytes, and none starts with the % that hides it or the [ of a tag.
  explicit LineWrapper(std::size_t width, bool is_strict = false) : width_(width), is_strict_(is_strict) {}

  /// After a space, or on a new line where it does not fit.
  void word(std::string_view text) {
    if (!awaits_word_) end_group();
    attach(text);
  }
  /// The same, with no space.
  void touch(std::string_view text);
  /// Directly after the word before, which it takes along to a new line if need be.
  void attach(std::string_view text);
  /// After a space, and never on a new line.
  void trail(std::string_view text);
  /// The next word is attached to this one.
  void prefix(std::string_view text) {
    word(text);
    awaits_word_ = true;
  }
  /// Attached on both sides.
  void glue(std::string_view text) {
    attach(text);
    awaits_word_ = true;
  }
  /// Whether so many more bytes can be attached to the open word, and stay on its line.
  [[nodiscard]] bool has_room_for(std::size_t size) const {
    return column_ + gap_ + (text_.size() - group_) + size <= width_;
  }
  void new_line(std::size_t indent = 0);
  void blank_line();
  void line_of_its_own(std::string_view text);

  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  /// Ends in one line feed, unless it is empty.
  std::string finish();

 private:
  /// Moves the words that belong together to a new line, if they do not fit.
  void end_group();

  std::size_t width_;
  bool is_strict_;
  std::string text_;
  /// Where the open group of words starts, and the spaces before it.
  std::size_t group_ = std::string::npos;
  std::size_t gap_ = 0;
  /// Before those spaces.
  std::size_t column_ = 0;
  std::size_t indent_ = 0;
  bool awaits_word_ = false;
};

}  // namespace arbiter
