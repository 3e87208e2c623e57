#pragma once

#include "core/record/limits.hpp"
#include "core/record/record.hpp"

namespace arbiter {

struct HeaderLine;

enum class Limit : std::uint8_t { None, Bytes, Tokens, Tags, Depth, MarkdownBytes };

/// Takes the tokens that a grammar finds, pairs the brackets and knows when the game is over.
class RecordBuilder {
 public:
  enum class Phase : std::uint8_t {
    Open,
    /// The result has been read. Comments up to a blank line and the notation's closing lines may follow.
    Closing,
    /// The next game has begun, at `end()`.
    Done,
  };

  explicit RecordBuilder(Record& record) : record_(record) {}

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] Offset end() const { return end_; }
  [[nodiscard]] Limit exceeded() const { return exceeded_; }
  [[nodiscard]] bool in_variation() const { return depth_ > 0; }
  [[nodiscard]] bool has_tags() const { return tags_ > 0; }
  /// The header is over.
  [[nodiscard]] bool has_play() const { return has_play_; }
  [[nodiscard]] bool has_moves() const { return last_move_ != kNoToken; }
  [[nodiscard]] bool follows(TokenKind kind) const {
    return !record_.tokens.empty() && record_.tokens.back().kind == kind;
  }
  [[nodiscard]] bool follows_blank_line(std::string_view text) const;
  /// The text after `text`, as far as anyone may look.
  [[nodiscard]] std::string_view ahead_of(std::string_view text) const {
    return record_.text.substr(span_of(text, record_.text).end, limits::kLookahead - limits::kBraceSearch);
  }

  Token& add(TokenKind kind, std::string_view text, std::uint16_t flags = 0, const auto&... payload) {
    std::vector<Token>& tokens = record_.tokens;
    if (tokens.size() == tokens.capacity() || tokens.size() >= limits::kGameTokens) [[unlikely]]
      make_room(text);
    if (tokens.size() == tokens.capacity()) __builtin_unreachable();  // keeps the vector's growth out of the hot loops
    return tokens.emplace_back(span_of(text, record_.text), kind, flags, payload...);
  }
  Token& add_move(TokenKind kind, std::string_view text, std::uint16_t flags = 0, const auto&... payload) {
    last_move_ = static_cast<TokenIndex>(record_.tokens.size());
    return add_play(kind, text, flags, payload...);
  }
  Token& add_play(TokenKind kind, std::string_view text, std::uint16_t flags = 0, const auto&... payload) {
    has_play_ = true;
    return add(kind, text, flags, payload...);
  }
  void add_tag(std::string_view text, std::string_view name, std::string_view value) {
    const Span name_span = span_of(name, text);
    const bool adjoins =
        record_.tokens.empty() || span_of(text, record_.text).begin <= record_.tokens.back().span.end + 1;
    const bool plain = adjoins && !has_play_ && tokens_before_blank_line_ == 0 && tags_ < limits::kGameTags &&
                       name_span.end <= UINT16_MAX && (tags_ == 0 || name != "Event");
    if (!plain && !admits_tag(text, name)) [[unlikely]]
      return;
    if (name == "Letters" && record_.find_tag(name) == nullptr) [[unlikely]]
      record_.letters = value;
    ++tags_;
    add(TokenKind::Tag, text, 0,
        TagParts{span_of(value, record_.text), static_cast<std::uint16_t>(name_span.begin),
                 static_cast<std::uint16_t>(name.size())});
  }
  void add_header_line(const HeaderLine& line);
  void add_position(std::string_view text);
  void add_bad_tag(std::string_view text);
  /// Null, with nothing added, unless only marks and comments stand between it and a move.
  Token* add_outcome(std::string_view text);
  void open_variation(std::string_view text);
  void close_variation(std::string_view text);

  void replace_tokens(std::vector<Token> tokens) { record_.tokens = std::move(tokens); }
  void begin_closing() { phase_ = Phase::Closing; }
  /// `text` belongs to the next game.
  void end_before(std::string_view text) {
    phase_ = Phase::Done;
    end_ = span_of(text, record_.text).begin;
  }

 private:
  void refuse(Limit limit, std::string_view text) {
    exceeded_ = limit;
    end_before(text);
  }
  void make_room(std::string_view text);
  /// Deals with a tag that cannot join this game, and returns false for it.
  bool admits_tag(std::string_view text, std::string_view name);
  [[nodiscard]] bool tag_starts_next_game(std::string_view text, std::string_view name);

  Record& record_;
  Phase phase_ = Phase::Open;
  Limit exceeded_ = Limit::None;
  bool has_play_ = false;
  Offset end_ = 0;
  TokenIndex last_move_ = kNoToken;
  TokenIndex innermost_ = kNoToken;
  std::size_t depth_ = 0;
  std::size_t tags_ = 0;
  std::size_t tokens_before_blank_line_ = 0;
};

}  // namespace arbiter
