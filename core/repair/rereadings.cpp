#include "core/repair/rereadings.hpp"

#include <fmt/core.h>

#include "core/format/change.hpp"
#include "core/record/replay/misreadings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::optional<Fix> comment_out(const Record& record, Message title, Span span) {
  const std::string_view text = span.in(record.text);
  if (text.find_first_of("{};") != std::string_view::npos) return std::nullopt;
  return Fix{std::move(title), {{span, fmt::format("{{{}}}", text)}}};
}

std::optional<Fix> comment_out_rest_of_line(Node move) {
  Node last = move;
  while (last.next()) last = *last.next();
  const Record& record = move.record();
  const Token& end = record.tokens[last.last_of_turn()];
  const Span span{move.begin(), end.span.end};
  return Fix{msg("Keep the moves after the end as a comment"), {{span, as_comment(span.in(record.text))}}};
}

bool fills_parentheses(const Record& record, TokenIndex first, TokenIndex last) {
  return first > 0 && record.tokens[first - 1].kind == TokenKind::Open && Line(record, first - 1).close() == last + 1;
}

std::optional<Fix> comment_out_words(const Record& record, TokenIndex word) {
  TokenIndex last = word;
  while (last + 1 < record.tokens.size() && record.tokens[last + 1].kind == TokenKind::Unreadable) ++last;
  const Span span{record.tokens[word].span.begin, record.tokens[last].span.end};
  if (fills_parentheses(record, word, last)) {
    return Fix{msg("Make it a comment"), {{record.tokens[word - 1].span, "{"}, {record.tokens[last + 1].span, "}"}}};
  }
  if (last + 1 < record.tokens.size() && record.text_of(record.tokens[last + 1]) == "}")
    return Fix{msg("Open the comment here"), {{{span.begin, span.begin}, "{"}}};
  return comment_out(record, msg("Make it a comment"), span);
}

/// Moves the variation that starts with `move` one move later, and one move earlier.
std::vector<Fix> shifted_variations(Node move) {
  const Record& record = move.record();
  const Line variation = move.line();
  if (variation.is_main() || !variation.is_closed() || move.previous() != variation.origin()) return {};
  std::vector<Fix> fixes;
  for (const Node anchor : {variation.replaced().next().value_or(Node(record)), variation.origin()}) {
    if (anchor.is_start()) continue;
    GameEditor editor(record);
    editor.remove(variation.open());
    editor.write_after(anchor.last_attachment(), variation.span().in(record.text));
    fixes.push_back({msg("Move the variation after {move}", excerpt(anchor.text())), editor.finish().edits});
  }
  return fixes;
}

/// Closes up a move that was typed with spaces in it, as in "N f3" or "e2 - e4".
std::vector<Fix> joined_words(const Record& record, TokenIndex move) {
  std::vector<Fix> fixes;
  std::string joined(record.text_of(record.tokens[move]));
  for (TokenIndex last = move + 1; last <= move + 2 && last < record.tokens.size() && record.tokens[last].is_move();
       ++last) {
    joined += record.text_of(record.tokens[last]);
    fixes.push_back({msg("Change to {text}", excerpt(joined)),
                     {{{record.tokens[move].span.begin, record.tokens[last].span.end}, joined}}});
  }
  return fixes;
}

/// Parts two moves that were typed as one word, as in "e4e5".
std::vector<Fix> parted_words(const Record& record, TokenIndex move) {
  constexpr std::size_t kLongest = 16;
  const Span span = record.tokens[move].span;
  const std::string_view word = span.in(record.text);
  const auto looks_like_move = [&](std::string_view part) {
    return record.dialect->reader.recognise(part, true) != Confidence::None;
  };
  std::vector<Fix> fixes;
  for (std::size_t at = 2; word.size() <= kLongest && at + 2 <= word.size(); ++at) {
    if (is_continuation_byte(word[at]) || !looks_like_move(word.substr(0, at)) || !looks_like_move(word.substr(at)))
      continue;
    const std::string parted = std::string(word).insert(at, " ");
    fixes.push_back({msg("Change to {text}", excerpt(parted)), {{span, parted}}});
  }
  return fixes;
}

/// Books put the outer variations in square brackets.
std::optional<Fix> rounded_brackets(const Record& record, TokenIndex move) {
  const Offset open = record.tokens[move].span.begin;
  for (TokenIndex last = move; record.text[open] == '[' && last < record.tokens.size(); ++last) {
    const Token& token = record.tokens[last];
    if (token.kind == TokenKind::Unreadable && record.text_of(token).ends_with(']'))
      return Fix{msg("Put the variation in parentheses"),
                 {{{open, open + 1}, "("}, {{token.span.end - 1, token.span.end}, ")"}}};
  }
  return std::nullopt;
}

/// The proposals that make the most moves playable.
std::vector<Fix> best_of(const Analysis& analysis, std::vector<Fix> proposals, std::uint32_t least_gain = 1) {
  const Record& record = analysis.record;
  std::vector<Fix> best;
  std::uint32_t most_played = record.moves_played + least_gain;
  std::vector<std::string> seen;
  for (Fix& fix : proposals) {
    std::string text = apply_edits(record.text, fix.edits);
    if (std::ranges::find(seen, text) != seen.end()) continue;
    seen.push_back(std::move(text));
    const std::uint32_t played = analyse_edited(*analysis.segment, fix.edits).record.moves_played;
    if (played < most_played) continue;
    if (played > most_played) best.clear();
    most_played = played;
    best.push_back(std::move(fix));
  }
  return best;
}

void append(std::vector<Fix>& fixes, std::optional<Fix> fix) {
  if (fix) fixes.push_back(std::move(*fix));
}

}  // namespace

Rereadings reread_unplayable(const Analysis& analysis, const Diagnostic& diagnostic, Node node,
                             const std::vector<Edit>& slip) {
  const Record& record = analysis.record;
  const TokenIndex move = node.index();
  std::vector<Fix> fixes;
  if (node.span().size() > kLongestSlip) {
    append(fixes, comment_out_words(record, move));
    return {fixes};
  }
  if (const std::optional<Span> nested = nested_comment_around(record, move))
    return {{flatten_comment(record, *nested)}, {}, true};
  if (diagnostic.code == Code::IllegibleMove) return {};
  if (diagnostic.code == Code::GameOver) append(fixes, comment_out_rest_of_line(node));
  std::vector<Fix> proposals = diagnostic.code == Code::MisplacedVariation
                                   ? shifted_variations(node)
                                   : record.dialect->reader.rewrites(record, move);
  for (Fix& fix : joined_words(record, move)) proposals.push_back(std::move(fix));
  append(proposals, rounded_brackets(record, move));

  // Two moves must come of it, or the second half would be left as an unreadable word.
  for (Fix& fix : best_of(analysis, parted_words(record, move), 2)) proposals.push_back(std::move(fix));
  std::vector<Fix> rewrites = best_of(analysis, std::move(proposals));
  // A rewrite explains how the text came about, so it goes first unless a slip makes more of the game playable.
  const bool slip_first = diagnostic.code != Code::MisplacedVariation && !slip.empty() && !rewrites.empty() &&
                          best_of(analysis, {rewrites.front(), {{}, slip}}).front().edits != rewrites.front().edits;
  Rereadings found{std::move(fixes), {}, diagnostic.code == Code::WrongPieceLetter && !rewrites.empty() && !slip_first};
  const auto main_line = [&](const Fix& fix) {
    return Node::end_of_game(analyse_edited(*analysis.segment, fix.edits).record).moves();
  };
  found.disagree =
      rewrites.size() > 1 && (diagnostic.code == Code::MisplacedVariation ||
                              std::ranges::adjacent_find(rewrites, std::not_equal_to(), main_line) != rewrites.end());
  std::ranges::move(rewrites, std::back_inserter(slip_first ? found.after_slips : found.before_slips));
  if (record.tokens[move].kind == TokenKind::Unreadable) {
    const std::string_view word = record.text_of(record.tokens[move]);
    const std::optional<Fix> comment = comment_out_words(record, move);
    const bool is_prose =
        word.size() > 2 && std::ranges::none_of(word, is_digit) && word.find('-') == std::string_view::npos;
    const bool is_remark = comment && comment->edits.size() > 1;
    if (comment && is_prose && (is_remark || !best_of(analysis, {*comment}).empty())) {
      found.before_slips.insert(found.before_slips.begin(), *comment);
    } else {
      append(found.after_slips, comment);
    }
  }
  return found;
}

}  // namespace arbiter
