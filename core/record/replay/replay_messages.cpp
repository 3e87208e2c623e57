#include "core/record/replay/replay_messages.hpp"

#include "core/record/dialect.hpp"
#include "core/record/replay/misreadings.hpp"
#include "core/record/tags/header.hpp"
#include "core/record/tree.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr Phrase kNoNesting = phrase("comments do not nest, so the one before it ends at its first }}");

std::optional<std::string_view> first_move_number(std::string_view text) {
  for (const std::string_view word : split_words(text)) {
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits != 0 && digits != std::string_view::npos && word[digits] == '.') return word;
  }
  return std::nullopt;
}

}  // namespace

void explain_misfit(Objection& objection, Misfit misfit, bool confirmed, Phrase mover, Phrase other) {
  if (misfit == Misfit::None) return;
  if (misfit == Misfit::OtherSide) {
    if (confirmed) {
      objection = {Code::WrongSide,
                   msg("it is {opponent}'s move, but {player} is to move: a move of {player}'s is missing before it",
                       other, mover)};
    } else if (objection.code == Code::IllegalMove) {
      objection.why = msg("{reason} ({opponent} could play it, but {player} is to move)", objection.why, other, mover);
    }
    return;
  }
  const bool early = misfit == Misfit::VariationTooEarly;
  if (confirmed) {
    objection = {Code::MisplacedVariation, early ? msg("the variation starts a move too early. It replaces the move "
                                                       "just before its parenthesis, so {player} is to move",
                                                       mover)
                                                 : msg("the variation starts a move too late. It replaces the move "
                                                       "just before its parenthesis, so {player} is to move",
                                                       mover)};
  } else {
    objection.why =
        early ? msg("{reason} (it would be legal one move later: a variation replaces the move just before it)",
                    objection.why)
              : msg("{reason} (it would be legal one move earlier: a variation replaces the move just before it)",
                    objection.why);
  }
}

Message unplayable_message(const Objection& objection, std::string_view text) {
  switch (objection.code) {
    case Code::AmbiguousMove:
      return msg("{move} is ambiguous: {reason}", excerpt(text), objection.why);
    case Code::UnreadableMove:
    case Code::WrongPieceLetter:
    case Code::LookAlikeLetter:
      return msg("\"{text}\" cannot be read: {reason}", excerpt(text), objection.why);
    case Code::IllegibleMove:
    case Code::WrongStoneCount:
    case Code::WrongLastPit:
    case Code::WrongMask:
    case Code::WrongSign:
      return objection.why;
    default:
      return msg("{move} is illegal: {reason}", excerpt(text), objection.why);
  }
}

bool is_question(const Record& record, TokenIndex index) {
  const std::string_view text = record.text_of(record.tokens[index]);
  return text == "⁇" || text.find_first_not_of('?') == std::string_view::npos;
}

Objection object_to_unreadable(const Record& record, TokenIndex word) {
  if (record.tokens[word].has(Token::Illegible))
    return {Code::IllegibleMove, msg("A move is due here, so this stands for an illegible one")};
  if (nested_comment_around(record, word)) return {Code::UnreadableMove, kNoNesting};
  if (const std::optional<Span> move = spaced_move_from(record, word)) {
    return {Code::UnreadableMove,
            msg("if {text} is one move, write it without spaces", excerpt(move->in(record.text)))};
  }
  const NotationInfo& notation = record.dialect->info;
  // The sample's piece letter is English, so a game in other letters is shown the rest of it.
  const bool has_own_letters = !notation.letters.empty() && !record.letters.empty() && record.letters != "en";
  return {Code::UnreadableMove, msg("a move in {notation} looks like {move}, and other words go in {{braces}}",
                                    notation.name, notation.sample_move.substr(has_own_letters ? 1 : 0))};
}

std::optional<Objection> object_to_look_alike(std::string_view word) {
  for (const char32_t code : code_points(word.substr(0, 200))) {
    const char32_t latin = latin_look_alike(code);
    if (latin == code) continue;
    std::string letter;
    append_character(letter, code);
    return Objection{Code::LookAlikeLetter,
                     msg("its {letter} is a Cyrillic letter that only looks like the Latin {latin}", letter,
                         static_cast<char>(latin))};
  }
  return std::nullopt;
}

void check_comment(const Record& record, const Token& comment, Findings& findings) {
  std::string_view text = record.text_of(comment);
  const Span opener{comment.span.begin, comment.span.begin + 1};
  const std::string closer = text.front() == '(' ? ")" : "}";
  const auto close_after = [&](std::string_view kept) {
    const Offset end = span_of(trimmed(kept), record.text).end;
    return std::vector<Edit>{{{end, end}, closer}};
  };
  const auto close_before = [&](Findings::Entry& entry, std::string_view word) {
    entry.fix(msg("Close it before {text}", excerpt(word)), close_after(text.substr(0, span_of(word, text).begin)));
  };
  if (comment.has(Token::Clock)) {
    const std::string braced = "{" + std::string(comment_text(record, comment)) + "}";
    findings.add(Code::NonstandardSpelling, comment.span, msg("The standard spelling is {move}", braced))
        .change_to(comment.span, braced);
  } else if (comment.has(Token::Unclosed)) {
    Findings::Entry entry = findings.add(Code::UnclosedComment, opener, msg("This comment is never closed"));
    if (!findings.wants_fixes()) return;
    const std::string_view first_line = text.substr(0, line_end(text, 0));
    if (const auto number = first_move_number(first_line.substr(1))) close_before(entry, *number);
    entry.fix(msg("Close it at the end of the line"), close_after(first_line));
    if (first_line.size() < text.size()) entry.fix(msg("Close it at the end of the game"), close_after(text));
  } else if (comment.has(Token::InnerBrace)) {
    text = text.substr(0, text.find('{', 1));
    const auto number = first_move_number(text.substr(1));
    if (!number) return;
    const auto inner = static_cast<Offset>(comment.span.begin + text.size());
    Findings::Entry entry = findings.add(Code::BraceInComment, opener,
                                         msg("This comment runs on to the end of the next one, so the moves between "
                                             "them are not judged. Is a }} missing?"));
    close_before(entry.relate({inner, inner + 1}, msg("The next comment starts here")), *number);
  }
}

void check_line_comment(const Record& record, Token& comment, std::uint32_t number, Findings& findings) {
  const std::string_view text = record.text_of(comment);
  std::string_view rest = trimmed(text.substr(1));
  const std::string digits = std::to_string(number);
  const auto starts_with_number = [](std::string_view words, const std::string& figures) {
    return words.starts_with(figures + ".") || words.starts_with(figures + ")");
  };
  const bool holds_number = starts_with_number(rest, digits);
  // A reply has no number of its own, but the move after it has.
  const bool leads_to_number = starts_with_number(
      trimmed(rest.substr(std::min(rest.find_first_not_of(" ;", rest.find_first_of(" ;")), rest.size()))),
      std::to_string(number + 1));
  const bool follows_number = &comment != record.tokens.data() && (&comment - 1)->kind == TokenKind::Number;
  if (text.front() != ';' || !(holds_number || follows_number || leads_to_number)) return;
  if (holds_number) rest.remove_prefix(std::min(rest.find_first_not_of(".) ", digits.size()), rest.size()));
  if (record.dialect->reader.recognise(rest, true) == Confidence::None) return;
  comment.flags |= Token::HoldsMoves;
  std::vector<Edit> edits;
  for (Offset at = comment.span.begin; at < comment.span.end; ++at) {
    if (record.text[at] == ';')
      edits.push_back({{at, at + 1}, at + 1 == comment.span.end || is_blank(record.text[at + 1]) ? "" : " "});
  }
  findings
      .add(Code::MovesInComment, {comment.span.begin, comment.span.begin + 1},
           msg("A semicolon makes the rest of its line a comment, so these moves are not judged"))
      .fix(msg("Remove the semicolons"), std::move(edits));
}

void report_silenced_stops(const Record& record, const std::vector<std::pair<TokenIndex, Code>>& stops,
                           Findings& findings) {
  if (!findings.heeds_ignores()) return;
  const std::bitset<kCodeCount> ignored = ignored_codes(record);
  for (const auto& [index, code] : stops) {
    const Node move(record, index);
    if ((ignored[static_cast<std::size_t>(code)] || !findings.wants(code)) && move.next())
      findings.add(Code::LineNotJudged, move.span(),
                   msg("This cannot be played, so the rest of its line is not judged"));
  }
}

void report_stray_bracket(const Record& record, TokenIndex bracket, Findings& findings) {
  const Span span = record.tokens[bracket].span;
  const std::string_view text = span.in(record.text);
  Message message = text == ")" ? msg("This ) closes no variation") : msg("This }} closes no comment");
  const std::optional<Span> nested = nested_comment_around(record, bracket);
  if (nested) message = msg("{mistake}: {reason}", message, kNoNesting);
  Findings::Entry entry = findings.add(Code::StrayBracket, span, std::move(message));
  if (nested) entry.fix(flatten_comment(record, *nested));
  entry.fix(msg("Remove the {text}", text), {deletion(record.text, span)});
}

void report_unclosed_variation(const Record& record, const Token& open, TokenIndex resumes, bool is_part_of_move,
                               Findings& findings) {
  Findings::Entry entry = findings.add(Code::UnclosedVariation, open.span, msg("This variation is never closed"));
  if (!findings.wants_fixes()) return;
  const auto close_before = [&](std::size_t index) {
    const Token& last = record.tokens[index - 1];
    return std::vector<Edit>{{{last.span.end, last.span.end}, last.has(Token::EndsLine) ? "\n)" : ")"}};
  };
  if (const auto index = static_cast<TokenIndex>(&open - record.tokens.data()); is_part_of_move)
    entry.fix(msg("Close it after {text}", excerpt(record.text_of(record.tokens[index + 1]))), close_before(index + 2));
  if (resumes != kNoToken && record.tokens[resumes].span.begin > open.span.begin) {
    const TokenIndex number = record.number_of(resumes);
    entry.fix(msg("Close it before {text}", excerpt(record.text_of(record.tokens[resumes]))),
              close_before(number != kNoToken ? number : resumes));
  }
  std::size_t end = record.tokens.size();
  while (record.tokens[end - 1].kind == TokenKind::Result) --end;
  entry.fix(msg("Close it at the end of the game"), close_before(end));
}

}  // namespace arbiter
