#include "core/games/toguz/objection.hpp"

#include <fmt/core.h>

#include "core/text/words.hpp"

namespace arbiter::toguz {
namespace {

void blame_tuzdyk(Objection& objection, Pit tuzdyk, std::span<const Played> line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i].move.makes_tuzdyk && line[i].move.last == tuzdyk) objection.cause = i;
  }
  objection.cause_note = "That tuzdyk was made here";
}

Objection to_empty_pit(const Position& position, Pit from, std::span<const Played> line) {
  const std::string name = position.form.name_of(from);
  Objection objection{Code::IllegalMove, name + " is empty", std::nullopt, "", {{from, from}}};
  if (position.is_tuzdyk(from)) {
    objection.why = fmt::format("{} is {}'s tuzdyk, and holds no stones", name, player_name(opponent(position.side)));
    blame_tuzdyk(objection, from, line);
    return objection;
  }
  for (std::size_t i = line.size(); i-- > 0 && !objection.cause;) {
    const Move move = line[i].move;
    if (move.from != from && move.last != from) continue;
    objection.cause = i;
    objection.cause_note = fmt::format("{} was {} here", name, move.from == from ? "emptied" : "captured");
  }
  return objection;
}

/// Where the last stone lands, if that alone rules out both a capture and a tuzdyk.
std::optional<std::string> harmless_landing(const Position& before, Move move) {
  const std::string last = before.form.name_of(move.last);
  if (before.is_tuzdyk(move.last)) return fmt::format("the last stone falls into the tuzdyk in {}", last);
  if (before.form.side_of(move.last) != before.side) return std::nullopt;
  return fmt::format("the last stone lands in {}, on {}'s own side", last, player_name(before.side));
}

}  // namespace

Objection object_to(const Position& position, const Pattern& pattern, std::span<const Played> line) {
  const Form form = position.form;
  if (pattern.side != Pattern::kUnstated && static_cast<Side>(pattern.side) != position.side) {
    Objection objection{Code::WrongSide,
                        fmt::format("{}{} is {}'s pit, and {} is to move", side_letter(opponent(position.side)),
                                    pattern.from, player_name(opponent(position.side)), player_name(position.side))};
    if (!line.empty()) objection.cause = line.size() - 1;
    objection.cause_note = fmt::format("{} moved here", player_name(opponent(position.side)));
    return objection;
  }
  if (pattern.from < 1 || pattern.from > form.pits) {
    return {Code::IllegalMove, fmt::format("there is no pit {}: they run from 1 to {}", pattern.from, form.pits)};
  }
  const Pit from = form.pit(position.side, pattern.from);
  const int stones = position.stones[from];
  if (stones == 0) return to_empty_pit(position, from, line);
  if (pattern.stones != Pattern::kUnstated && pattern.stones != stones) {
    return {Code::WrongStoneCount,
            fmt::format("{} holds {}, not {}", form.name_of(from), counted(stones, "stone"),
                        pattern.stones > kMostStones ? "that many" : std::to_string(pattern.stones)),
            std::nullopt,
            "",
            {{from, from}}};
  }
  return {Code::WrongLastPit,
          wrong_last_pit(form, from, stones, pattern),
          std::nullopt,
          "",
          {{from, form.last_pit(from, stones)}}};
}

std::string wrong_last_pit(Form form, Pit from, int stones, const Pattern& pattern) {
  const std::string claimed =
      pattern.last_side == Pattern::kUnstated
          ? fmt::format("in pit {}", pattern.last)
          : fmt::format("{}{}", side_letter(static_cast<Side>(pattern.last_side)), pattern.last);
  return fmt::format("{} from {} end{} in {}, not {}", counted(stones, "stone"), form.name_of(from),
                     stones == 1 ? "s" : "", form.name_of(form.last_pit(from, stones)), claimed);
}

std::string why_no_capture(const Position& before, Move move) {
  if (const std::optional<std::string> why = harmless_landing(before, move)) return *why;
  return fmt::format("the last stone makes {} in {}, {}", before.landing_count(move.from),
                     before.form.name_of(move.last), move.makes_tuzdyk ? "which is a tuzdyk" : "an odd number");
}

Objection why_no_tuzdyk(const Position& before, Move move, std::span<const Played> line) {
  const Form form = before.form;
  if (!form.has_tuzdyk) return {Code::WrongTuzdyk, "this game has no tuzdyks"};
  if (const std::optional<std::string> why = harmless_landing(before, move)) return {Code::WrongTuzdyk, *why};
  if (const int count = before.landing_count(move.from); count != 3) {
    return {Code::WrongTuzdyk, fmt::format("the last stone makes {} in {}, not 3", count, form.name_of(move.last))};
  }
  const TuzdykBar bar = before.tuzdyk_bar(move.last);
  if (bar == TuzdykBar::LastPit) return {Code::WrongTuzdyk, fmt::format("pit {} never becomes one", form.pits)};
  const Side owner = bar == TuzdykBar::HasOne ? before.side : opponent(before.side);
  const Pit tuzdyk = before.tuzdyk[index_of(owner)];
  Objection objection{Code::WrongTuzdyk,
                      fmt::format(fmt::runtime(bar == TuzdykBar::HasOne ? "{} already has one, in {}"
                                                                        : "{}'s tuzdyk, in {}, has the same number"),
                                  player_name(owner), form.name_of(tuzdyk))};
  blame_tuzdyk(objection, tuzdyk, line);
  return objection;
}

}  // namespace arbiter::toguz
