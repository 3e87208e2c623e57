#include "core/record/builder.hpp"

#include "core/record/tags/header_lines.hpp"
#include "core/text/lines.hpp"

namespace arbiter {

[[gnu::noinline]] void RecordBuilder::make_room(std::string_view text) {
  std::vector<Token>& tokens = record_.tokens;
  if (tokens.size() >= limits::kGameTokens) refuse(Limit::Tokens, text);
  if (tokens.size() == tokens.capacity()) tokens.reserve(2 * tokens.size() + 16);
}

bool RecordBuilder::follows_blank_line(std::string_view text) const {
  if (record_.tokens.empty()) return false;
  const Span gap{record_.tokens.back().span.end, span_of(text, record_.text).begin};
  return gap.size() > 1 && holds_blank_line(gap.in(record_.text));
}

bool RecordBuilder::tag_starts_next_game(std::string_view text, std::string_view name) {
  if (has_play_ || (name == "Event" && record_.find_tag(name) != nullptr)) return true;
  if (tags_ > 0 && follows_blank_line(text)) tokens_before_blank_line_ = record_.tokens.size();
  for (std::size_t i = 0; i < tokens_before_blank_line_; ++i) {
    const Token& token = record_.tokens[i];
    if (token.kind == TokenKind::Tag && record_.tag_name(token) == name) return true;
  }
  return false;
}

[[gnu::noinline]] bool RecordBuilder::admits_tag(std::string_view text, std::string_view name) {
  if (tag_starts_next_game(text, name)) {
    end_before(text);
  } else if (tags_ == limits::kGameTags) {
    refuse(Limit::Tags, text);
  } else if (span_of(name, text).end > UINT16_MAX) {
    add_bad_tag(text);
  } else {
    return true;
  }
  return false;
}

void RecordBuilder::add_header_line(const HeaderLine& line) {
  const std::string_view name = line.tag > 0 ? kImpliedTags[line.tag] : line.key;
  if (tag_starts_next_game(line.text, name)) return end_before(line.text);
  if (tags_++ == limits::kGameTags) return refuse(Limit::Tags, line.text);
  add(TokenKind::Tag, line.text, Token::HeaderLine)
      .set(TagParts{span_of(line.value, record_.text), line.tag,
                    static_cast<std::uint16_t>(line.tag > 0 ? 0 : name.size())});
}

void RecordBuilder::add_position(std::string_view text) {
  if (has_play_ || record_.find_tag("FEN") != nullptr) return end_before(text);
  ++tags_;
  add(TokenKind::Tag, text).set(TagParts{span_of(text, record_.text)});
}

void RecordBuilder::add_bad_tag(std::string_view text) {
  if (has_play_) return end_before(text);
  add(TokenKind::BadTag, text, Token::OwnLine);
}

Token* RecordBuilder::add_outcome(std::string_view text) {
  constexpr std::size_t kMostBetween = 8;
  if (!has_moves() || record_.tokens[last_move_].kind != TokenKind::Move ||
      record_.tokens.size() - last_move_ > kMostBetween) {
    return nullptr;
  }
  for (std::size_t i = last_move_ + 1; i < record_.tokens.size(); ++i) {
    const TokenKind kind = record_.tokens[i].kind;
    if (kind != TokenKind::Mark && kind != TokenKind::Comment && kind != TokenKind::Outcome) return nullptr;
  }
  record_.tokens[last_move_].flags |= Token::OutcomeApart;
  return &add(TokenKind::Outcome, text);
}

void RecordBuilder::open_variation(std::string_view text) {
  if (++depth_ > limits::kVariationDepth) return refuse(Limit::Depth, text);
  add_play(TokenKind::Open, text).set(Bracket{kNoToken, innermost_});
  innermost_ = static_cast<TokenIndex>(record_.tokens.size() - 1);
}

void RecordBuilder::close_variation(std::string_view text) {
  if (depth_ == 0) {
    add(TokenKind::Stray, text);
    return;
  }
  const TokenIndex outer = record_.tokens[innermost_].get<Bracket>().outer;
  record_.tokens[innermost_].set(Bracket{static_cast<TokenIndex>(record_.tokens.size()), outer});
  add(TokenKind::Close, text).set(Bracket{innermost_, outer});
  innermost_ = outer;
  --depth_;
}

}  // namespace arbiter
