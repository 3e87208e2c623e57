#include "core/format/line_wrapper.hpp"

#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {

void LineWrapper::touch(std::string_view text) {
  end_group();
  group_ = text_.size();
  gap_ = 0;
  attach(text);
}

void LineWrapper::attach(std::string_view text) {
  awaits_word_ = false;
  if (group_ == std::string::npos && !text.empty()) {
    gap_ = column_ == 0 ? indent_ : 1;
    for (std::size_t space = 0; space < gap_; ++space) text_ += ' ';
    group_ = text_.size();
  }
  text_ += text;
}

void LineWrapper::trail(std::string_view text) {
  if (group_ != std::string::npos && !awaits_word_) text_ += ' ';
  attach(text);
}

void LineWrapper::end_group() {
  if (group_ == std::string::npos) return;
  const std::string_view group = std::string_view(text_).substr(group_);
  Point extent{0, static_cast<std::uint32_t>(group.size())};
  std::size_t first_line = group.size();
  if (!is_strict_ && !is_printable_ascii(group)) {
    extent = advance({}, group, ColumnUnit::CodePoint);
    first_line = advance({}, group.substr(0, line_end(group, 0)), ColumnUnit::CodePoint).column;
  }
  if (column_ > 0 && column_ + gap_ + first_line > width_) {
    const std::size_t indent = is_strict_ && (group.starts_with('%') || group.starts_with('[')) ? 1 : indent_;
    text_.replace(group_ - gap_, gap_, "\n" + std::string(indent, ' '));
    column_ = 0;
    gap_ = indent;
  }
  column_ = extent.column + (extent.line == 0 ? column_ + gap_ : 0);
  group_ = std::string::npos;
}

void LineWrapper::new_line(std::size_t indent) {
  end_group();
  if (column_ > 0) text_ += '\n';
  column_ = 0;
  indent_ = indent;
  awaits_word_ = false;
}

void LineWrapper::blank_line() {
  new_line();
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

void LineWrapper::line_of_its_own(std::string_view text) {
  new_line(indent_);
  text_ += text;
  if (!text.empty() && !text.ends_with('\n')) text_ += '\n';
}

std::string LineWrapper::finish() {
  new_line();
  while (text_.ends_with("\n\n")) text_.pop_back();
  return std::move(text_);
}

}  // namespace arbiter
