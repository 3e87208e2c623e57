#include "core/features/editing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/features/cursor.hpp"
#include "core/features/house_style.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kLineWidth = 80;

Insertion append_to_line(const Record& record, TokenIndex move, std::span<const MoveCode> line,
                         std::string_view line_ending) {
  const HouseStyle style = HouseStyle::of(record);
  const std::unique_ptr<Board> board = record.board_after(move);
  const bool in_main_line = enclosing_variation(record, move) == kNoToken;
  const bool lists_moves = record.dialect->info().one_move_a_line && in_main_line;
  TokenIndex last = last_of_turn(record, move);
  const bool has_number = last + 1 < record.tokens.size() && record.tokens[last + 1].kind == TokenKind::Number;
  if (has_number) ++last;

  const Token* before = last == kNoToken ? nullptr : &record.tokens[last];
  const bool interrupted =
      move == kNoToken || before->kind == TokenKind::Close || (before->kind == TokenKind::Comment && !lists_moves);
  const std::string moves = style.spell_line(*board, line, !has_number && style.number_is_due(*board, interrupted),
                                             lists_moves ? line_ending : " ");
  Offset at = before == nullptr ? 0 : before->span.end;
  std::string gap = " ";
  std::string tail;
  if (move == kNoToken && !has_number && last + 1 < record.tokens.size()) {
    // Only the result stands after the header.
    at = record.tokens[last + 1].span.begin;
    gap.clear();
    tail = lists_moves ? line_ending : " ";
  } else if (before == nullptr) {
    gap.clear();
  } else if (before->kind == TokenKind::Tag || before->has(Token::Picture)) {
    gap = fmt::format("{0}{0}", line_ending);
  } else if (!has_number) {
    const bool overflows = at - line_start(record.text, at) + moves.size() >= kLineWidth;
    if (lists_moves || overflows || before->has(Token::EndsLine) || before->has(Token::OwnLine)) gap = line_ending;
  }
  Insertion insertion{{{{at, at}, gap + moves + tail}}, at + static_cast<Offset>(gap.size() + moves.size())};
  if (const std::optional<Edit> count = in_main_line ? recount(record, line.size()) : std::nullopt;
      count && count->span.end <= at) {
    insertion.cursor += static_cast<Offset>(count->text.size()) - count->span.size();
    insertion.edits.insert(insertion.edits.begin(), *count);
  }
  return insertion;
}

Insertion add_variation(const Record& record, TokenIndex move, TokenIndex replaced, std::span<const MoveCode> line,
                        std::string_view line_ending) {
  const HouseStyle style = HouseStyle::of(record);
  TokenIndex last = last_attachment(record, replaced);
  while (last + 1 < record.tokens.size() && record.tokens[last + 1].kind == TokenKind::Open &&
         record.tokens[last + 1].get<Bracket>().partner != kNoToken) {
    last = last_attachment(record, record.tokens[last + 1].get<Bracket>().partner);
  }
  const Offset at = record.tokens[last].span.end;
  const std::string opening =
      fmt::format("{}({}", record.tokens[last].has(Token::EndsLine) ? line_ending : " ",
                  style.spell_line(*record.board_after(move), line,
                                   style.uses_numbers || record.dialect->info().numbers_variations));
  Insertion insertion{{{{at, at}, opening + ")"}}, at + static_cast<Offset>(opening.size())};
  // The reply that the variation now parts from its move needs a number of its own.
  const TokenIndex reply = record.next_move(last);
  if (style.uses_numbers && reply != kNoToken && record.number_of(reply) == kNoToken && is_live(record, replaced) &&
      !record.tokens[replaced + 1].has(Token::SecondHalf)) {
    const Offset begin = record.tokens[reply].span.begin;
    if (begin > at) insertion.edits.push_back({{begin, begin}, style.with_number(*record.board_after(replaced), "")});
  }
  return insertion;
}

}  // namespace

std::optional<Edit> recount(const Record& record, std::size_t added) {
  const std::string preamble = record.dialect->preamble(record.main_line_length() + added);
  const auto line = std::ranges::find_if(record.tokens, [](const Token& token) { return token.has(Token::Derived); });
  if (preamble.empty() || line == record.tokens.end() || record.text_of(*line) == preamble) return std::nullopt;
  return Edit{line->span, preamble};
}

Insertion write_line(const Record& record, TokenIndex move, std::span<const MoveCode> line,
                     std::string_view line_ending) {
  for (; !line.empty(); line = line.subspan(1)) {
    const std::vector<TokenIndex> written = continuations(record, move);
    const auto same = std::ranges::find_if(written, [&](TokenIndex index) {
      return record.tokens[index].standing == Standing::Played && record.tokens[index].move == line.front();
    });
    if (same == written.end()) break;
    move = *same;
  }
  if (line.empty()) return {{}, move == kNoToken ? 0 : record.tokens[move].span.end};
  const TokenIndex replaced = record.next_move(move);
  return replaced == kNoToken ? append_to_line(record, move, line, line_ending)
                              : add_variation(record, move, replaced, line, line_ending);
}

std::optional<Edit> insert_diagram(const Record& record, TokenIndex move, std::string_view line_ending) {
  if (move == kNoToken || !is_live(record, move)) return std::nullopt;
  const std::string diagram = record.dialect->diagram(*record.board_after(move));
  if (diagram.empty()) return std::nullopt;
  const Offset at = record.tokens[last_attachment(record, move)].span.end;
  return Edit{{at, at}, with_line_ending("\n\n" + diagram, line_ending)};
}

Edit start_game_from(const Record& record, TokenIndex move, std::string_view line_ending) {
  const Setup setup = record.board_after(move)->setup();
  std::string game = "\n\n[Event \"?\"]\n[SetUp \"1\"]\n";
  for (std::size_t field = 0; field < setup.fields.size(); ++field) {
    if (setup.fields[field]) game += fmt::format("[{} \"{}\"]\n", Setup::kTagNames[field], *setup.fields[field]);
  }
  const Offset at = record.tokens.back().span.end;
  return {{at, at}, with_line_ending(game + "\n*", line_ending)};
}

std::optional<std::string> promote_variation(const Document& document, std::size_t index, const Record& record,
                                             TokenIndex move, const FormatOptions& options) {
  const auto& tokens = record.tokens;
  const Segment& segment = *document[index].segment;
  const TokenIndex open = move == kNoToken ? kNoToken : enclosing_variation(record, move);
  if (open == kNoToken || segment.has_margin()) return std::nullopt;
  const TokenIndex close = tokens[open].get<Bracket>().partner;
  if (close == kNoToken) return std::nullopt;
  const TokenIndex replaced = tokens[close].previous;
  const TokenIndex promoted =
      move_at(record, tokens[open + 1].span.begin) == open + 1 ? open + 1 : record.next_move(open + 1);
  if (replaced == tokens[open].previous || promoted == kNoToken || !is_live(record, replaced) ||
      !is_live(record, promoted))
    return std::nullopt;

  const TokenIndex first = record.number_of(replaced) != kNoToken ? record.number_of(replaced) : replaced;
  const TokenIndex siblings = last_attachment(record, replaced) + 1;
  const TokenIndex sequel = last_of_turn(record, replaced) + 1;
  const TokenIndex promoted_end = last_attachment(record, promoted) + 1;
  TokenIndex end = sequel;
  while (end < tokens.size() && tokens[end].kind != TokenKind::Close && tokens[end].kind != TokenKind::Result) {
    if (tokens[end].kind == TokenKind::Open && (end = tokens[end].get<Bracket>().partner) == kNoToken)
      return std::nullopt;
    ++end;
  }
  const auto slice = [&](TokenIndex from, TokenIndex to) {
    return from >= to ? std::string()
                      : fmt::format("\n{}\n", Span{tokens[from].span.begin, tokens[to - 1].span.end}.in(record.text));
  };
  const std::string number = first == replaced && record.dialect->info().numbers_variations
                                 ? HouseStyle::of(record).number(*record.board_after(tokens[open].previous))
                                 : "";
  const std::string swapped = slice(open + 1, promoted_end) + "(" + number + slice(first, siblings) +
                              slice(sequel, end) + ")" + slice(siblings, open) + slice(close + 1, sequel) +
                              slice(promoted_end, close);
  const Analysis rearranged = analyse_instead(
      segment, apply_edits(record.text, {{{tokens[first].span.begin, tokens[end - 1].span.end}, swapped}}),
      *record.dialect, Severities::strict());
  if (!rearranged.whole || rearranged.record.moves_played != record.moves_played) return std::nullopt;
  const std::optional<Printed> printed = print_game(rearranged, *record.dialect, options);
  return printed ? std::optional(fit_into(document, index, printed->text)) : std::nullopt;
}

}  // namespace arbiter
