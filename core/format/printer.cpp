#include "core/format/printer.hpp"

#include <fmt/core.h>

#include "core/format/evidence.hpp"
#include "core/format/game_writer.hpp"
#include "core/format/line_wrapper.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kIndentStep = 2;
constexpr std::size_t kDeepestIndent = 32;

class Printer final : GameWriter {
 public:
  Printer(const Analysis& analysis, const Dialect& target, const FormatOptions& options)
      : GameWriter(analysis.record, &target != analysis.record.dialect ? HouseStyle::standard(target)
                                                                       : HouseStyle::standard(analysis.record)),
        target_(target),
        options_(options),
        converts_(&target != record_.dialect),
        text_(options.line_width) {
    // A game that silences a code may keep a false mark or number on purpose.
    const std::bitset<kCodeCount> ignored = ignored_codes(record_);
    const auto is_silenced = [&](Code code) {
      return ignored[static_cast<std::size_t>(code)] || options.severities.of(code) == Severity::Off;
    };
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      if (diagnostic.severity == Severity::Error ||
          (diagnostic.severity == Severity::Warning && is_silenced(diagnostic.code)))
        errors_.push_back(diagnostic.span);
    }
    evidence_ = evidence_in(record_, is_silenced(Code::WrongMoveNumber));
    if (converts_ || !target.writer.preamble(1).empty()) main_moves_ = record_.main_line_length();
    const Style letters = target.writer.style_with(options.letters.value_or(record_.letters));
    changes_letters_ = letters != target.writer.style_with(record_.letters);
    // The new text must read the same under the settings of this file, and where there are none.
    const bool tag_matters = letters != 0 || target.writer.style_with(options.usual_letters) != 0;
    names_letters_ = options.letters && tag_matters && (changes_letters_ || record_.find_tag("Letters") == nullptr);
    style_.moves = letters | (options.ascii ? target.info.ascii_style : 0);
    // Only its first number says that a Markdown block continues another.
    style_.uses_numbers |= record_.inheritance != nullptr;
    style_.numbers_both = style_.numbering.in_pairs && !target.info.pairs_by_default;
    style_.uses_numbers |= record_.has(TokenKind::Number) &&
                           (!converts_ || (target.info.one_move_a_line && target.writer.preamble(1).empty()));
  }

  Printed print() {
    for (TokenIndex index = 0; index < record_.tokens.size(); ++index) {
      if (is_tag(record_.tokens[index])) header_end_ = index + 1;
    }
    text_.reserve(record_.text.size() + record_.text.size() / 8);
    write_tokens();
    // Without a result, a number or a count, nothing would tell this game from the next.
    const bool ends_itself =
        target_.info.numbers != Numbers::Required && (style_.uses_numbers || !target_.writer.preamble(1).empty());
    if (converts_ && main_moves_ > 0 && !record_.has(TokenKind::Result) && !ends_itself)
      text_.word(marker_of(tagged_result(record_).value_or(Result::Unfinished)));
    return {text_.finish(), std::move(remarks_), std::move(dropped_)};
  }

 private:
  static bool is_tag(const Token& token) { return token.kind == TokenKind::Tag || token.kind == TokenKind::BadTag; }

  /// With line feeds. The text lasts until the next call.
  [[nodiscard]] std::string_view text_of(const Token& token) {
    const std::string_view text = record_.text_of(token);
    return !has_returns_ || text.find('\r') == std::string_view::npos ? text : scratch_ = with_line_ending(text, "\n");
  }
  [[nodiscard]] bool has_error(const Token& token) const {
    const auto next = std::ranges::lower_bound(errors_, token.span.begin, {}, &Span::begin);
    return next != errors_.end() && next->begin < token.span.end;
  }
  [[nodiscard]] std::size_t indent(std::size_t level) const {
    return options_.indent_variations ? std::min(level * kIndentStep, kDeepestIndent) : 0;
  }
  [[nodiscard]] bool lists_moves() const { return target_.info.one_move_a_line && depth() == 0; }

  bool intercept(const Token& token) override {
    const TokenIndex index = index_of(token);
    if (index < header_end_) print_header_line(token);
    if (index == header_end_) begin_body();
    if (index > header_end_ && evidence_[index] == Evidence::Everything && !punctuation_before(index).empty())
      text_.attach(punctuation_before(index));
    return index < header_end_;
  }

  void print_header_line(const Token& token) {
    if (changes_letters_ && token.kind == TokenKind::Tag && record_.tag_name(token) == "Letters")
      return dropped_.push_back(token.span);
    // Other programs lose a game whose tags stand directly under a comment.
    if (is_tag(token) && !std::exchange(has_printed_tag_, true)) text_.blank_line();
    if (token.kind == TokenKind::Tag && token.get<TagParts>().name_size > 0) {
      const std::string_view name = record_.tag_name(token);
      const std::string_view value = token.get<TagParts>().value.in(record_.text);
      const std::string_view written = record_.text_of(token);
      const bool is_standard = written.size() == name.size() + value.size() + 5 && written.front() == '[' &&
                               written.substr(name.size() + 1).starts_with(" \"") && written.ends_with("\"]");
      is_standard ? text_.line_of_its_own(written) : text_.line_of_its_own(fmt::format("[{} \"{}\"]", name, value));
    } else if (token.kind == TokenKind::Prose || token.kind == TokenKind::Claim) {
      print_statement(token, record_.start.get());
    } else {
      text_.line_of_its_own(text_of(token));
    }
  }

  void begin_body() {
    if (names_letters_)
      text_.line_of_its_own(fmt::format("[Letters \"{}\"]",
                                        options_.letters->empty() ? target_.info.letters.front() : *options_.letters));
    text_.blank_line();
    if (const std::string preamble = target_.writer.preamble(main_moves_); converts_ && !preamble.empty())
      text_.line_of_its_own(preamble);
  }

  /// A comma or a full stop counts as a space, but beside a word that cannot be read it may be a part of that word.
  [[nodiscard]] std::string_view punctuation_before(TokenIndex index) const {
    const Token& before = record_.tokens[index - 1];
    if (before.kind != TokenKind::Unreadable && record_.tokens[index].kind != TokenKind::Unreadable) return "";
    const std::string_view gap = Span{before.span.end, record_.tokens[index].span.begin}.in(record_.text);
    return gap.substr(0, gap.find_first_not_of(",.|"));
  }

  /// In a line that stops, what was written as one word stays one word.
  [[nodiscard]] bool continues_a_word(TokenIndex index) const {
    if (index <= header_end_ || evidence_[index] != Evidence::Everything) return false;
    const Token& token = record_.tokens[index];
    const Token& before = record_.tokens[index - 1];
    const bool is_sound_move = token.kind == TokenKind::Move &&
                               (before.kind == TokenKind::Number || before.kind == TokenKind::Close) &&
                               (token.status == MoveStatus::Played || !is_digit(record_.text[token.span.begin]));
    return before.span.end + punctuation_before(index).size() == token.span.begin && !is_sound_move &&
           !before.has(Token::OwnLine) && before.kind != TokenKind::Comment;
  }

  void print_number(TokenIndex index) {
    const TokenIndex move = record_.next_move(index);
    const bool is_kept = evidence_[index] != Evidence::None;
    const TokenIndex own = is_kept || move == kNoToken ? kNoToken : record_.number_of(move);
    const auto value_of = [&](TokenIndex number) { return record_.tokens[number].get<MoveNumber>().value; };
    // A sound move gets its number anew. Another number before it may stand for a move that was left out.
    if (own != kNoToken &&
        (value_of(own) == value_of(index) || value_of(index) == record_.numbering.number_at(board()->ply()) ||
         value_of(own) == MoveNumber::kNone || value_of(index) == MoveNumber::kNone))
      return;
    numbered_ = own == kNoToken;
    if (continues_a_word(index)) return text_.attach(text_of(record_.tokens[index]));
    if (lists_moves()) text_.new_line();
    if (move != index + 1 || continues_a_word(move)) return text_.word(text_of(record_.tokens[index]));
    text_.prefix(std::string(text_of(record_.tokens[index])) + " ");
  }

  void on_move(const Token& token) override {
    const TokenIndex index = index_of(token);
    const bool is_double = token.has(Token::SecondHalf) ||
                           (index + 1 < record_.tokens.size() && record_.tokens[index + 1].has(Token::SecondHalf));
    if (token.has(Token::SecondHalf) && !converts_) return;
    const bool numbered = std::exchange(numbered_, false);
    if (continues_a_word(index)) return text_.attach(text_of(token));
    if (token.status != MoveStatus::Played) {
      if (lists_moves() && !numbered &&
          (token.kind == TokenKind::Move || starts_its_line(record_.text, token.span.begin)))
        text_.new_line();
      return text_.word(text_of(token));
    }
    const bool keeps_spelling = evidence_[index] == Evidence::Everything ||
                                (!converts_ && (is_double || token.has(Token::OutcomeApart) || has_error(token)));
    const bool due = !numbered && number_is_due() &&
                     (evidence_[index] == Evidence::None ||
                      (converts_ && depth() > 0 && record_.tokens[index - 1].kind == TokenKind::Open));
    // In a list, an unnumbered reply lines up under the move that it answers.
    if (lists_moves() && !numbered) text_.new_line(style_.uses_numbers && !due ? number_width_ : 0);
    if (due) {
      std::string number = style_.number(*board());
      number_width_ = (number += ' ').size();
      text_.prefix(number);
    }
    if (keeps_spelling) return text_.word(text_of(token));
    const Style stated = converts_ || changes_letters_ ? 0 : target_.writer.stated_parts(token);
    text_.word(target_.writer.spell(*board(), token.move, style_.moves | stated));
  }

  void print_as_comment(const Token& token, MessageId<2> remark) {
    const std::string text(text_of(token));
    remarks_.push_back({token.span, msg(remark, target_.info.name, excerpt(text))});
    if (text.find('}') == std::string::npos)
      return closing_ ? text_.trail("{" + text + "}") : text_.word("{" + text + "}");
    text_.trail("; " + text);
    text_.new_line(indent(depth()));
  }

  void print_statement(const Token& token, const Board* board) {
    if (converts_) {
      if (!token.has(Token::Derived))
        print_as_comment(token, message_id("{notation} has no such line, so \"{text}\" is kept as a comment"));
    } else if (token.has(Token::Picture)) {
      const std::size_t line = line_start(record_.text, token.span.begin);
      const std::string as_written = with_line_ending(record_.text.substr(line, token.span.end - line), "\n");
      const std::string drawn =
          board != nullptr && !has_error(token) ? target_.writer.diagram(*board) : as_written + "\n";
      text_.blank_line();
      text_.line_of_its_own(drawn.substr(0, drawn.size() - 1));
      text_.blank_line();
    } else {
      const bool is_evidence = evidence_[index_of(token)] == Evidence::Everything;
      const std::string preamble =
          token.has(Token::Derived) && !is_evidence ? target_.writer.preamble(main_moves_) : "";
      text_.line_of_its_own(preamble.empty() ? text_of(token) : std::string_view(preamble));
    }
  }

  void on_result(const Token& token) override {
    const auto result = token.get<Result>();
    if (depth() == 0 && closing_ && converts_)
      return print_as_comment(token, message_id("{notation} has no second result, so \"{text}\" is kept as a comment"));
    if (closing_ && !token.has(Token::OwnLine) && !starts_its_line(record_.text, token.span.begin))
      return text_.trail(text_of(token));
    closing_ = depth() == 0;
    if (converts_ && result == Result::Unfinished && !token.has(Token::Irregular) && header_end_ == 0 &&
        !target_.writer.preamble(main_moves_).empty() && &token == &record_.tokens.back())
      return;
    const bool in_words = token.has(Token::OwnLine) && !converts_;
    if (token.has(Token::Irregular)) return text_.word(text_of(token));
    if (lists_moves() || in_words) text_.new_line();
    text_.word(in_words ? text_of(token) : marker_of(result));
  }

  void on_comment(const Token& token) override {
    const std::string_view text = text_of(token);
    if (text.starts_with('%')) return text_.line_of_its_own(text);
    if (closing_ || token.has(Token::EndsLine) || (lists_moves() && token.previous != kNoToken)) {
      text_.trail(text);
    } else {
      text_.word(text);
    }
    if (token.has(Token::EndsLine)) text_.new_line(indent(depth()));
    if (!target_.info.one_move_a_line) interrupt();
  }

  void on_mark(const Token& token) override {
    const TokenIndex index = index_of(token);
    const bool is_suffix = std::string_view("!?").find(record_.text[token.span.begin]) != std::string_view::npos;
    const bool follows_move =
        index > 0 && (record_.tokens[index - 1].is_move() || record_.tokens[index - 1].kind == TokenKind::Outcome);
    const bool attaches =
        evidence_[index] == Evidence::Everything ? continues_a_word(index) : is_suffix && follows_move;
    attaches ? text_.attach(text_of(token)) : text_.trail(text_of(token));
  }

  void on_variation(const Token& open) override {
    if (options_.indent_variations) text_.new_line(indent(depth()));
    continues_a_word(index_of(open)) ? text_.glue("(") : text_.prefix("(");
    if (target_.info.numbers_variations) style_.uses_numbers = true;
    numbered_ = false;
  }

  void on_variation_end(const Token& close) override {
    text_.attach(")");
    if (options_.indent_variations && record_.next_in_line(index_of(close)) != kNoToken)
      text_.new_line(indent(depth() - 1));
    numbered_ = false;
  }

  void on_other(const Token& token) override {
    switch (token.kind) {
      case TokenKind::Number:
        return print_number(index_of(token));
      case TokenKind::Outcome:
        return converts_ ? void() : text_.trail(text_of(token));
      case TokenKind::VoidMove:
        return converts_ ? print_as_comment(
                               token, message_id("{notation} has no void moves, so \"{text}\" is kept as a comment"))
                         : text_.word(text_of(token));
      case TokenKind::Claim:
      case TokenKind::Prose:
        return print_statement(token, board());
      default:
        return continues_a_word(index_of(token)) ? text_.attach(text_of(token)) : text_.trail(text_of(token));
    }
  }

  const Dialect& target_;
  const FormatOptions& options_;
  bool converts_;
  LineWrapper text_;
  std::vector<Span> errors_;
  std::vector<Evidence> evidence_;
  bool changes_letters_ = false;
  bool names_letters_ = false;
  bool has_printed_tag_ = false;
  std::vector<Remark> remarks_;
  std::vector<Span> dropped_;
  bool has_returns_ = record_.text.find('\r') != std::string_view::npos;
  std::string scratch_;

  std::size_t main_moves_ = 0;
  TokenIndex header_end_ = 0;
  std::size_t number_width_ = 0;
  /// A number was kept as written, and its move is still to come.
  bool numbered_ = false;
  bool closing_ = false;
};

}  // namespace

std::optional<Printed> print_game(const Analysis& analysis, const Dialect& target, const FormatOptions& options) {
  if (std::ranges::count(analysis.diagnostics, Severity::Error, &Diagnostic::severity) >=
      static_cast<std::ptrdiff_t>(Findings::kMostPerGame)) {
    return std::nullopt;
  }

  Printed printed = Printer(analysis, target, options).print();
  const bool is_sound = analysis.first_error() == nullptr;
  if (is_sound && (&target != analysis.record.dialect || options.letters || !analysis.record.has(TokenKind::Outcome)))
    return printed;
  // Damaged text, and an outcome that stood apart from its move, may read a little differently once they are laid out,
  // and a second run must change nothing.
  const Analysis again = analyse_instead(*analysis.segment, printed.text, target, Severities::strict());
  Printed second = Printer(again, target, options).print();
  if (is_sound) return second;
  return second.text == printed.text ? std::optional(std::move(printed)) : std::nullopt;
}

}  // namespace arbiter
