#include "core/format/strict_pgn.hpp"

#include <fmt/core.h>

#include <map>

#include "core/format/game_writer.hpp"
#include "core/format/line_wrapper.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/tags/header.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kLongestLine = 79;
constexpr std::array<std::string_view, 7> kRoster{"Event", "Site", "Date", "Round", "White", "Black", "Result"};

/// As much of a date as is certain. `is_whole` says whether that is all that the text says.
std::string strict_date(std::string_view text, bool& is_whole) {
  constexpr std::string_view kShape = "????.??.??";
  const auto [dates, is_partial] = read_date(text);
  std::string_view rest = text;
  is_whole = std::ranges::equal(text, kShape,
                                [](char c, char shape) { return c == shape || (shape == '?' && is_digit(c)); }) &&
             take_numbers(rest).size() == dates.front().size();
  if (is_whole) return std::string(text);
  is_whole = !is_partial && dates.size() == 1;
  const std::size_t known = dates.size() == 1 ? dates.front().size() : 1;
  const auto part = [&date = dates.front(), known](std::size_t at, std::size_t width) {
    return at < known ? fmt::format("{:0{}}", date[at], width) : std::string(width, '?');
  };
  return fmt::format("{}.{}.{}", part(0, 4), part(1, 2), part(2, 2));
}

class TagSection {
 public:
  TagSection(const Record& record, const Dialect& target, Result result) {
    // The standard spelling of a name has the first claim on it.
    for (const bool is_respelled : {false, true}) {
      for (const Token& token : record.tokens) {
        if (token.kind != TokenKind::Tag) continue;
        const std::string_view name = record.tag_name(token);
        const auto own = std::ranges::find_if(kRoster, [&](std::string_view each) { return is_same_name(each, name); });
        if ((own != kRoster.end() && *own != name) == is_respelled)
          add(is_respelled ? *own : name, record.tag_value(token));
      }
    }
    static const std::unique_ptr<Board> usual = target.reader.board({}, nullptr);
    // Writing a position out takes as long as ten moves do, and few games need it.
    if (names_a_start_ || record.inheritance != nullptr || !record.start->is_same_as(*usual)) {
      const Setup setup = record.start->setup();
      if (const auto& variant = setup.fields[Setup::Variant]) tags_["Variant"] = *variant;
      if (setup != usual->setup()) tags_.insert({{"SetUp", "1"}, {"FEN", *setup.fields[Setup::Position]}});
      if (const std::string fen = fen_with_operations(record); !fen.empty()) add("FENAsWritten", fen);
    }

    bool is_whole = false;
    const std::string date = std::exchange(tags_["Date"], strict_date(tags_["Date"], is_whole));
    if (!is_whole) add("DateAsWritten", date);
    const std::string score = std::exchange(tags_["Result"], marker_of(result));
    if (!is_unknown(score) && score != "*" && result_of_score(score) != result) add("ResultAsWritten", score);
  }

  std::string text() && {
    std::string text;
    text.reserve(1024);
    const auto write = [&](std::string_view name, std::string_view value) {
      text.append("[").append(name).append(" \"");
      const bool is_plain = is_printable_ascii(value) && value.find('"') == std::string_view::npos &&
                            value.find('\\') == std::string_view::npos;
      if (is_plain) text += value;
      for (const char c : is_plain ? std::string() : printable(value))
        text.append(c == '"' || c == '\\' ? "\\" : "") += c;
      text += "\"]\n";
    };
    for (const std::string_view name : kRoster) {
      const auto tag = tags_.extract(std::string(name));
      write(name, tag && !tag.mapped().empty() ? std::string_view(tag.mapped()) : "?");
    }
    for (const auto& [name, value] : tags_) write(name, value);
    return text;
  }

 private:
  static bool is_unknown(std::string_view value) { return value.find_first_not_of("?. ") == std::string_view::npos; }

  /// A name has only ASCII letters, digits and underscores, and stands once. Any other goes into the value.
  void add(std::string_view written, std::string value) {
    // These four are made anew.
    if (is_same_name(written, "FEN") || is_same_name(written, "Variant")) return void(names_a_start_ = true);
    if (is_same_name(written, "SetUp") || is_same_name(written, "Letters")) return;
    std::string name(written);
    std::ranges::replace_if(
        name, [](char c) { return !is_digit(c) && ((c | 0x20) < 'a' || (c | 0x20) > 'z'); }, '_');
    if (ascii_prefix(written) < written.size() || name.starts_with('_')) {
      name = "Tag";
      value = fmt::format("{}: {}", written, value);
    }
    auto [tag, is_new] = tags_.try_emplace(name, value);
    for (int copy = 2; !is_new && tag->second != value && !is_unknown(value) && !is_unknown(tag->second); ++copy)
      std::tie(tag, is_new) = tags_.try_emplace(fmt::format("{}_{}", name, copy), value);
    if (!is_new && !is_unknown(value)) tag->second = value;
  }

  std::map<std::string, std::string, std::less<>> tags_;
  bool names_a_start_ = false;
};

class Movetext final : GameWriter {
 public:
  Movetext(const Record& record, const Dialect& target) : GameWriter(record, HouseStyle::standard(target)) {}

  std::string write(Result result) {
    text_.reserve(record_.text.size());
    write_tokens();
    for (std::size_t open = depth(); open > 0; --open) text_.touch(")");
    put(marker_of(result));
    return text_.finish();
  }

 private:
  /// The main line, or an open variation.
  struct LineState {
    /// The line has a move that a mark or a variation can belong to.
    bool has_move = false;
    /// Once it has come to a move that cannot be given: the last one that could, with its number.
    std::string last_move;
    TokenIndex marks_written_to = 0;
  };

  void put(std::string_view word) { std::exchange(is_opening_, false) ? text_.touch(word) : text_.word(word); }

  void write_comment(std::string_view text) {
    std::string plain;
    if (text.find('{') != std::string_view::npos || text.find('}') != std::string_view::npos) {
      std::ranges::replace(plain.assign(text), '{', '(');
      std::ranges::replace(plain, '}', ')');
      text = plain;
    }
    has_repeated_ = false;
    put("{");
    const bool is_plain = is_printable_ascii(text);
    // Most comments are a clock or a value, which need not be taken apart.
    if (is_plain && text_.has_room_for(text.size() + 1) && text.find("  ") == std::string_view::npos)
      text_.attach(trimmed(std::exchange(text, {})));
    bool is_first = true;
    for (std::string_view word; !(word = take_word(text)).empty(); is_first = false) {
      const std::string safe = is_plain ? std::string() : printable(word);
      is_first ? text_.attach(is_plain ? word : std::string_view(safe))
               : text_.word(is_plain ? word : std::string_view(safe));
    }
    text_.attach("}");
    interrupt();
  }

  void write_as_comment(TokenIndex first, TokenIndex last) {
    write_comment(Span{record_.tokens[first].span.begin, record_.tokens[last].span.end}.in(record_.text));
    skip_to(last + 1);
  }

  [[nodiscard]] TokenIndex end_of_variation(TokenIndex open) const {
    return std::min<TokenIndex>(Line(record_, open).close(), record_.tokens.size() - 1);
  }

  [[nodiscard]] bool opens_sound_variation(TokenIndex index) const {
    if (index >= record_.tokens.size() || record_.tokens[index].kind != TokenKind::Open) return false;
    const std::optional<Node> first = Line(record_, index).first();
    return first && first->is_live() && lines_.back().has_move;
  }

  void write_rest_of_line(TokenIndex from) {
    TokenIndex last = from;
    for (TokenIndex next = from; next != kNoToken && record_.tokens[next].kind != TokenKind::Result;
         next = record_.next_in_line(next))
      last = record_.tokens[next].kind == TokenKind::Open ? end_of_variation(next) : next;
    write_as_comment(record_.tokens[from].is_move() ? Node(record_, from).first_token() : from, last);
  }

  bool intercept(const Token& token) override {
    const TokenIndex index = index_of(token);
    if (token.kind == TokenKind::Open) {
      if (opens_sound_variation(index)) return false;
      write_as_comment(index, end_of_variation(index));
      return true;
    }
    if (lines_.back().last_move.empty() || token.kind == TokenKind::Close || token.kind == TokenKind::Result)
      return false;
    write_rest_of_line(index);
    return true;
  }

  void on_move(const Token& move) override {
    // The standard has no null move, and programs take one only in a variation.
    const std::string text = move.status == MoveStatus::Played ? style_.spell(*board(), move.move) : "";
    if (text.empty() || (depth() == 0 && text.front() == '-')) return stop_at(Node(record_, index_of(move)));
    const bool answers_a_repeat = std::exchange(has_repeated_, false) && board()->side() == Side::Second;
    if (number_is_due() && !answers_a_repeat) put(style_.number(*board()));
    put(text);
    lines_.back().has_move = true;
  }

  /// The variations on such a move stay moves. They branch off one move earlier, and repeat that one.
  void stop_at(Node move) {
    if (!opens_sound_variation(move.last_attachment() + 1)) return write_rest_of_line(move.index());
    const std::unique_ptr<Board> before = board()->clone();
    before->take_back();
    lines_.back().last_move = style_.with_number(*before, style_.spell(*before, move.previous().token().move));
    write_as_comment(move.first_token(), move.last_attachment());
  }

  void on_variation(const Token& open) override {
    // A mark after a variation is on the move before it, and programs take it only there.
    TokenIndex& next = lines_.back().marks_written_to;
    for (next = std::max(next, index_of(open));
         next != kNoToken && !record_.tokens[next].is_move() && record_.tokens[next].kind != TokenKind::Result;
         next = record_.next_in_line(next)) {
      if (record_.tokens[next].kind == TokenKind::Mark) write_mark(record_.tokens[next]);
    }
    put("(");
    is_opening_ = true;
    for (const std::string_view word : split_words(lines_.back().last_move)) put(word);
    has_repeated_ = !lines_.back().last_move.empty();
    lines_.emplace_back();
  }

  void on_variation_end(const Token& /*close*/) override {
    text_.touch(")");
    lines_.pop_back();
  }

  void on_mark(const Token& mark) override {
    if (index_of(mark) >= lines_.back().marks_written_to) write_mark(mark);
  }

  void write_mark(const Token& mark) {
    constexpr int kDiagram = 201;
    const std::string_view text = record_.text_of(mark);
    const std::optional<Glyph> glyph = find_glyph(text, board() != nullptr ? opponent(board()->side()) : Side::First);
    const std::optional<int> number = text.starts_with('$') ? parse_count(text.substr(1), 255)
                                      : text == "D"         ? kDiagram
                                      : glyph               ? std::optional(glyph->number)
                                                            : std::nullopt;
    if (!number || !lines_.back().has_move) return write_comment(text);
    put(fmt::format("${}", *number));
    interrupt();
  }

  void on_comment(const Token& comment) override { write_comment(comment_text(record_, comment)); }

  void on_result(const Token& result) override {
    if (result.has(Token::Irregular) || depth() > 0) write_comment(record_.text_of(result));
  }

  void on_other(const Token& token) override {
    if (token.kind != TokenKind::Number && token.kind != TokenKind::Outcome && !token.has(Token::Derived))
      write_comment(record_.text_of(token));
  }

  LineWrapper text_{kLongestLine, true};
  std::vector<LineState> lines_{1};
  bool is_opening_ = false;
  bool has_repeated_ = false;
};

}  // namespace

std::string as_strict_pgn(const Record& record, const Dialect& target) {
  const Result result = awarded_result(record);
  return TagSection(record, target, result).text() + '\n' + Movetext(record, target).write(result) + '\n';
}

}  // namespace arbiter
