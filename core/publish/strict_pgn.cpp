#include "core/publish/strict_pgn.hpp"

#include <fmt/format.h>

#include <map>

#include "core/document/segment.hpp"
#include "core/format/house_style.hpp"
#include "core/record/glyphs.hpp"
#include "core/record/tags.hpp"
#include "core/record/tree.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// In bytes, which is how strict programs count.
constexpr std::size_t kLongestLine = 79;
constexpr std::array<std::string_view, 7> kRoster{"Event", "Site", "Date", "Round", "White", "Black", "Result"};

bool is_strict_date(std::string_view date) {
  constexpr std::string_view kShape = "????.??.??";
  return std::ranges::equal(date, kShape,
                            [](char c, char shape) { return c == shape || (shape == '?' && is_digit(c)); });
}

std::string tag_section(const Record& record, const Dialect& target, Result result) {
  std::map<std::string, std::string, std::less<>> tags;
  for (const Token& token : record.tokens) {
    if (token.kind != TokenKind::Tag) continue;
    std::string name(record.tag_name(token));
    std::ranges::replace_if(
        name, [](char c) { return !is_digit(c) && ((c | 0x20) < 'a' || (c | 0x20) > 'z'); }, '_');
    const std::string key = variant_key(name);
    if (key != "fen" && key != "setup" && key != "letters" && key != "variant")
      tags.try_emplace(name, record.tag_value(token));
  }
  const Setup setup = record.start->setup();
  if (const auto& variant = setup.fields[Setup::Variant]) tags["Variant"] = *variant;
  if (setup.fields != target.reader.board({}, nullptr)->setup().fields)
    tags.insert({{"SetUp", "1"}, {"FEN", *setup.fields[Setup::Position]}});
  if (!is_strict_date(tags["Date"])) {
    if (!tags["Date"].empty()) tags.try_emplace("DateAsWritten", tags["Date"]);
    tags["Date"] = "????.??.??";
  }
  tags["Result"] = marker_of(result);

  std::string text;
  const auto write = [&](std::string_view name, std::string_view value) {
    text += fmt::format("[{} \"", name);
    for (const char c : printable(value)) text.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    text += "\"]\n";
  };
  for (const std::string_view name : kRoster) {
    const auto tag = tags.extract(std::string(name));
    write(name, tag && !tag.mapped().empty() ? tag.mapped() : "?");
  }
  for (const auto& [name, value] : tags) write(name, value);
  return text;
}

class Movetext {
 public:
  Movetext(const Record& record, const Dialect& target) : record_(record), style_(HouseStyle::standard(target)) {}

  std::string write(Result result) {
    walk(record_, [this](TokenIndex index, const Board* board) {
      if (index >= resumes_at_) write_token(index, board);
    });
    for (; depth_ > 0; --depth_) put(")", true);
    put(marker_of(result));
    return text_ + "\n";
  }

 private:
  void put(std::string_view word, bool closes = false) {
    const bool is_attached = text_.empty() || is_opening_ || closes;
    const bool fits = column_ + (is_attached ? 0 : 1) + word.size() <= kLongestLine;
    // At the start of a line, % hides the line, and some programs take [ for a tag.
    const std::string_view gap = fits ? (is_attached ? "" : " ") : word.find_first_of("%[") == 0 ? "\n " : "\n";
    column_ = (fits ? column_ + gap.size() : gap.size() - 1) + word.size();
    text_.append(gap).append(word);
    is_opening_ = word == "(";
  }

  void write_comment(std::string_view text) {
    std::string plain(text);
    std::ranges::replace(plain, '{', '(');
    std::ranges::replace(plain, '}', ')');
    const std::string comment = "{" + printable(joined(split_words(plain), " ")) + "}";
    for (std::string_view rest : split(comment, ' ')) {
      while (!rest.empty()) {
        std::size_t size = std::min(rest.size(), kLongestLine - 1);
        while (size < rest.size() && is_continuation_byte(rest[size])) --size;
        put(rest.substr(0, size));
        rest.remove_prefix(size);
        is_opening_ = false;
      }
    }
    is_interrupted_ = true;
  }

  /// The tokens from `first` to the end of their line, which cannot be given as moves.
  void write_rest_of_line(TokenIndex first) {
    TokenIndex last = first;
    for (TokenIndex next = first; next != kNoToken && record_.tokens[next].kind != TokenKind::Result;
         next = record_.next_in_line(next))
      last = record_.tokens[next].kind == TokenKind::Open
                 ? std::min<TokenIndex>(Line(record_, next).close(), record_.tokens.size() - 1)
                 : next;
    write_comment(
        Span{record_.tokens[std::min(record_.number_of(first), first)].span.begin, record_.tokens[last].span.end}.in(
            record_.text));
    resumes_at_ = last + 1;
  }

  void open_variation(TokenIndex index) {
    const Line line(record_, index);
    const std::optional<Node> first = line.first();
    if (first && first->is_live() && has_move_) {
      put("(");
      ++depth_;
      is_interrupted_ = true;
      has_move_ = false;
      return;
    }
    write_comment(line.span().in(record_.text));
    resumes_at_ = line.is_closed() ? line.close() + 1 : record_.tokens.size();
  }

  void write_token(TokenIndex index, const Board* board) {
    const Token& token = record_.tokens[index];
    const std::string_view text = record_.text_of(token);
    if (token.is_move()) {
      // The standard has no null move, and programs take one only in a variation.
      const bool is_playable = token.status == MoveStatus::Played &&
                               (depth_ > 0 || std::ranges::count(board->legal_moves(), token.move) > 0);
      if (!is_playable) return write_rest_of_line(index);
      if (style_.number_is_due(*board, std::exchange(is_interrupted_, false))) put(style_.number(*board));
      has_move_ = true;
      return put(style_.spell(*board, token.move));
    }
    switch (token.kind) {
      case TokenKind::Tag:
      case TokenKind::Number:
      case TokenKind::Outcome:
        return;
      case TokenKind::Result:
        return token.has(Token::Irregular) || depth_ > 0 ? write_comment(text) : void();
      case TokenKind::Open:
        return open_variation(index);
      case TokenKind::Close:
        --depth_;
        is_interrupted_ = has_move_ = true;
        return put(")", true);
      case TokenKind::Comment:
        return write_comment(comment_text(record_, token));
      case TokenKind::Mark: {
        const std::optional<Glyph> glyph = find_glyph(text);
        const std::optional<int> number = text.starts_with('$') ? parse_count(text.substr(1), 255)
                                          : text == "D"         ? 201
                                          : glyph               ? std::optional(glyph->number)
                                                                : std::nullopt;
        return number && has_move_ ? put(fmt::format("${}", *number)) : write_comment(text);
      }
      default:
        return token.has(Token::Derived) ? void() : write_comment(text);
    }
  }

  const Record& record_;
  HouseStyle style_;
  std::string text_;
  std::size_t column_ = 0;
  std::size_t depth_ = 0;
  TokenIndex resumes_at_ = 0;
  bool is_opening_ = false;
  bool is_interrupted_ = true;
  /// The line has a move that a mark or a variation can belong to.
  bool has_move_ = false;
};

}  // namespace

std::string as_strict_pgn(const Record& record, const Dialect& target) {
  const Result result = result_of(record);
  return fmt::format("{}\n{}\n", tag_section(record, target, result), Movetext(record, target).write(result));
}

}  // namespace arbiter
