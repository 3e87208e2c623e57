#include "core/record/replay_messages.hpp"

#include <fmt/core.h>

#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {

void explain_misfit(Objection& objection, Misfit misfit, bool confirmed, std::string_view mover,
                    std::string_view other) {
  if (misfit == Misfit::None) return;
  if (misfit == Misfit::OtherSide) {
    if (confirmed) {
      objection = {
          Code::WrongSide,
          fmt::format("it is {0}'s move, but {1} is to move: a move of {1}'s is missing before it", other, mover)};
    } else if (objection.code == Code::IllegalMove) {
      objection.why += fmt::format(" ({} could play it, but {} is to move)", other, mover);
    }
    return;
  }
  const bool early = misfit == Misfit::VariationTooEarly;
  if (confirmed) {
    objection = {
        Code::MisplacedVariation,
        fmt::format(
            "the variation starts a move too {}. It replaces the move just before its parenthesis, so {} is to move",
            early ? "early" : "late", mover)};
  } else {
    objection.why += fmt::format(" (it would be legal one move {}: a variation replaces the move just before it)",
                                 early ? "later" : "earlier");
  }
}

std::string unplayable_message(const Objection& objection, std::string_view text) {
  switch (objection.code) {
    case Code::AmbiguousMove:
      return fmt::format("{} is ambiguous: {}", excerpt(text), objection.why);
    case Code::UnreadableMove:
    case Code::WrongPieceLetter:
    case Code::LookAlikeLetter:
      return fmt::format("\"{}\" cannot be read: {}", excerpt(text), objection.why);
    case Code::WrongStoneCount:
    case Code::WrongLastPit:
    case Code::WrongMask:
    case Code::WrongSign:
      return objection.why;
    default:
      return fmt::format("{} is illegal: {}", excerpt(text), objection.why);
  }
}

Objection unreadable_objection(const NotationInfo& notation) {
  return {Code::UnreadableMove, fmt::format("a move in {} looks like {}, and other words go in {{braces}}",
                                            notation.name, notation.sample_move)};
}

void report_unclosed_comment(const Record& record, const Token& comment, Findings& findings) {
  const std::string_view text = record.text_of(comment);
  const std::string closer = text.front() == '(' ? ")" : "}";
  Findings::Entry entry =
      findings.add(Code::UnclosedComment, {comment.span.begin, comment.span.begin + 1}, "This comment is never closed");
  if (!findings.wants_fixes()) return;
  const auto close_after = [&](std::string_view kept) {
    const Offset end = span_of(trimmed(kept), record.text).end;
    return std::vector<Edit>{{{end, end}, closer}};
  };
  const std::string_view first_line = text.substr(0, line_end(text, 0));
  for (const std::string_view word : split_words(first_line.substr(1))) {
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || word[digits] != '.') continue;
    entry.fix("Close it before " + excerpt(word), close_after(text.substr(0, span_of(word, text).begin)));
    break;
  }
  entry.fix("Close it at the end of the line", close_after(first_line));
  if (first_line.size() < text.size()) entry.fix("Close it at the end of the game", close_after(text));
}

void report_stray_bracket(const Record& record, const Token& bracket, Findings& findings) {
  const std::string_view text = record.text_of(bracket);
  findings
      .add(Code::StrayBracket, bracket.span,
           fmt::format("This {} closes no {}", text, text == ")" ? "variation" : "comment"))
      .fix(fmt::format("Remove the {}", text), {deletion(record.text, bracket.span)});
}

void report_unclosed_variation(const Record& record, const Token& open, TokenIndex resumes, Findings& findings) {
  Findings::Entry entry = findings.add(Code::UnclosedVariation, open.span, "This variation is never closed");
  if (!findings.wants_fixes()) return;
  const auto close_before = [&](std::size_t index) {
    const Token& last = record.tokens[index - 1];
    return std::vector<Edit>{{{last.span.end, last.span.end}, last.has(Token::EndsLine) ? "\n)" : ")"}};
  };
  if (resumes != kNoToken && record.tokens[resumes].span.begin > open.span.begin) {
    const TokenIndex number = record.number_of(resumes);
    entry.fix("Close it before " + excerpt(record.text_of(record.tokens[resumes])),
              close_before(number != kNoToken ? number : resumes));
  }
  std::size_t end = record.tokens.size();
  while (record.tokens[end - 1].kind == TokenKind::Result) --end;
  entry.fix("Close it at the end of the game", close_before(end));
}

}  // namespace arbiter
