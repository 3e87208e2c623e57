#include "grammar/toguz_arena/examples.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/games/toguz/rules.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter::grammar::toguz_arena {
namespace {

using toguz_common::Draft;
using toguz_common::Written;

constexpr toguz::Form kForm;
constexpr std::ptrdiff_t kMostExamples = 5;

bool can_be_sown(const toguz::Pattern& pattern) {
  return pattern.from >= 1 && pattern.stones >= 1 && pattern.stones <= 2 * kForm.half_the_stones();
}

}  // namespace

bool warn_of_examples(const Record& record, Findings& findings) {
  const TokenIndex first = record.next_move(kNoToken);
  if (first == kNoToken || record.tokens[first].kind != TokenKind::Move) return false;
  const std::uint8_t stones = record.tokens[first].get<Written>().pattern.stones;
  if (stones == kForm.pits || stones == Written::kUnstated) return false;
  if (std::ranges::count(record.tokens, TokenKind::Move, &Token::kind) > kMostExamples) return false;
  const Offset top = record.tokens.front().span.begin;
  findings
      .add(Code::NoPosition, record.tokens[first].span,
           "No game starts with this count, so these moves are judged one by one, as examples without a position")
      .fix("Mark them as examples with [FEN \"?\"]",
           {{{top, top}, fmt::format("[FEN \"?\"]{}", line_ending_of(record.text))}});
  return true;
}

void judge_example(const Record& record, const Draft& move, Findings& findings) {
  const auto report = [&](Code code, Draft::Part part, std::string message, const std::string& right = "") {
    const Span span = span_of(move.parts[part], record.text);
    Findings::Entry entry = findings.add(code, span, std::move(message));
    if (!right.empty()) entry.fix("Change to " + right, {{span, right}});
  };
  const toguz::Pattern& pattern = move.pattern;
  if (pattern.stones == Written::kUnstated) return;
  if (!can_be_sown(pattern))
    return report(Code::IllegalMove, Draft::Identity, "A move sows 1 to 162 stones from a pit 1 to 9");
  const auto side = static_cast<Side>(pattern.side);
  const toguz::Pit from = kForm.pit(side, pattern.from);
  const toguz::Pit last = kForm.last_pit(from, pattern.stones);
  if (static_cast<Side>(pattern.last_side) != kForm.side_of(last) || pattern.last != kForm.number_of(last)) {
    return report(Code::WrongLastPit, Draft::LastPit, wrong_last_pit(kForm, from, pattern.stones, pattern),
                  kForm.name_of(last));
  }
  const bool captures = move.capture != Written::kUnstated;
  const bool makes_tuzdyk = move.tuzdyk != Written::kUnstated;
  const std::string own_side =
      fmt::format("the last stone lands in {}, on {}'s own side", kForm.name_of(last), toguz::player_name(side));
  if (captures && kForm.side_of(last) == side)
    return report(Code::WrongCapture, Draft::Capture, "No capture here: " + own_side);
  if (captures && move.capture % 2 != 0 && !(makes_tuzdyk && move.capture == 3)) {
    return report(Code::WrongCapture, Draft::Capture, "A capture takes an even number of stones");
  }
  if (makes_tuzdyk && kForm.side_of(last) == side)
    return report(Code::WrongTuzdyk, Draft::Tuzdyk, "No tuzdyk here: " + own_side);
  if (makes_tuzdyk && pattern.last == kForm.pits)
    return report(Code::WrongTuzdyk, Draft::Tuzdyk, "No tuzdyk here: pit 9 never becomes one");
  if (makes_tuzdyk && move.tuzdyk != Written::kClaimed && move.tuzdyk != pattern.last) {
    return report(Code::WrongTuzdyk, Draft::Tuzdyk,
                  fmt::format("A tuzdyk is made in the last pit, which is {}", kForm.name_of(last)),
                  fmt::format("T{}", pattern.last));
  }
  const int taken = makes_tuzdyk ? 3 : captures ? move.capture : 0;
  if (move.gain < taken)
    report(Code::WrongKazan, Draft::Kazan,
           fmt::format("The kazan gains at least the {} taken, not {}", counted(taken, "stone"), move.gain),
           fmt::format("K+{}", taken));
}

std::optional<Sketch> sketch_example(const toguz::Pattern& pattern, const PictureOptions& options) {
  if (!can_be_sown(pattern)) return std::nullopt;
  const auto side = static_cast<Side>(pattern.side);
  const toguz::Pit from = kForm.pit(side, pattern.from);
  return Sketch{fmt::format("{} sows {} from {} to {}", toguz::player_name(side), counted(pattern.stones, "stone"),
                            kForm.name_of(from), kForm.name_of(kForm.last_pit(from, pattern.stones))),
                sowing_text(kForm, from, pattern.stones), sowing_picture(kForm, from, pattern.stones, options)};
}

}  // namespace arbiter::grammar::toguz_arena
