#include "core/record/record.hpp"

#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {

void Record::reset(std::string_view new_text, std::string_view default_letters) {
  std::vector<Token> memory = std::move(tokens);
  memory.clear();
  *this = Record{new_text, nullptr, std::move(memory), nullptr, default_letters};
}

bool Record::is_game() const {
  return std::ranges::any_of(tokens, [](const Token& token) { return token.kind != TokenKind::Comment; });
}

std::string without_escapes(std::string_view written) {
  if (written.find('\\') == std::string_view::npos) return std::string(written);
  std::string value;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (written[at] == '\\' && at + 1 < written.size() && (written[at + 1] == '\\' || written[at + 1] == '"')) ++at;
    value += written[at];
  }
  return value;
}

std::string as_tag_value(std::string_view text) {
  std::string value;
  for (const char each : text) {
    if (each == '"' || each == '\\') value += '\\';
    value += each;
  }
  return value;
}

TokenIndex Record::next_in_line(TokenIndex index) const {
  if (index != kNoToken && tokens[index].kind == TokenKind::Open) {
    index = tokens[index].get<Bracket>().partner;
    if (index == kNoToken) return kNoToken;
  }
  ++index;  // from kNoToken, this wraps to the first token
  return index < tokens.size() && tokens[index].kind != TokenKind::Close ? index : kNoToken;
}

TokenIndex Record::next_move(TokenIndex index) const {
  do {
    index = next_in_line(index);
  } while (index != kNoToken && !tokens[index].is_move());
  return index;
}

std::size_t Record::main_line_length() const {
  std::size_t moves = 0;
  for (TokenIndex move = next_move(kNoToken); move != kNoToken; move = next_move(move)) ++moves;
  return moves;
}

TokenIndex Record::number_of(TokenIndex move) const {
  while (move > 0 && tokens[move - 1].kind == TokenKind::Comment) --move;
  return move > 0 && tokens[move - 1].kind == TokenKind::Number ? move - 1 : kNoToken;
}

std::string_view comment_text(const Record& record, const Token& comment) {
  if (is_digit(record.text[comment.span.begin])) return record.text_of(comment);
  std::string_view text = record.text_of(comment).substr(1);
  if (!comment.has(Token::EndsLine) && !comment.has(Token::Unclosed)) text.remove_suffix(1);
  return text;
}

Edit deletion(std::string_view text, Span span) {
  Span wider = span;
  while (wider.begin > 0 && is_blank(text[wider.begin - 1])) --wider.begin;
  while (wider.end < text.size() && is_blank(text[wider.end])) ++wider.end;
  const bool starts_line = wider.begin == 0 || is_line_end(text[wider.begin - 1]);
  const bool ends_line = wider.end == text.size() || is_line_end(text[wider.end]);
  if (starts_line && ends_line) {
    if (wider.end < text.size()) return {{wider.begin, static_cast<Offset>(next_line_start(text, wider.end))}, ""};
    while (wider.begin > 0 && is_line_end(text[wider.begin - 1])) --wider.begin;
    return {wider, ""};
  }
  if (starts_line) return {{span.begin, wider.end}, ""};
  const bool would_join_words = wider.end == span.end && !ends_line && text[span.end] != ')';
  return {{wider.begin, span.end}, would_join_words ? " " : ""};
}

}  // namespace arbiter
