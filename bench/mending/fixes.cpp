// Plants one-character slips in legal games, and counts how often the first quick fix restores the game.

#include "core/repair/fixes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/mending/damage.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::bench {
namespace {

constexpr int kSlipsInSample = 10'000;

struct Tally {
  int slips = 0;
  int restored = 0;
};

std::optional<Edit> slip_in(const Record& record, const Token& move, std::mt19937& random) {
  const Offset at = move.span.begin + random() % move.span.size();
  char typed = record.text[at];
  if (!mistype(typed, record.dialect->info.language == "pgn", random)) return std::nullopt;
  return Edit{{at, at + 1}, {typed}};
}

Analysis after_edits(const Analysis& game, std::vector<Edit> edits) {
  return analyse_instead(*game.segment, apply_edits(game.record.text, std::move(edits)), *game.record.dialect, {},
                         Findings::Fixes::Collect);
}

void measure_fixes_in(const Sample& sample) {
  const std::vector<Analysis> games = sample.legal_games();
  std::mt19937 random(1);  // Every run plants the same slips.
  Tally on_slip;
  Tally later;
  while (on_slip.slips + later.slips < kSlipsInSample) {
    const Analysis& game = games[random() % games.size()];
    const Token& move = game.record.tokens[random() % game.record.tokens.size()];
    if (move.kind != TokenKind::Move || move.span.empty()) continue;
    const std::optional<Edit> slip = slip_in(game.record, move, random);
    if (!slip) continue;
    const Analysis slipped = after_edits(game, {*slip});
    const Diagnostic* error = slipped.first_error();
    if (error == nullptr) continue;
    Tally& tally = error->span.overlaps(move.span) ? on_slip : later;
    ++tally.slips;
    const std::vector<Fix> fixes = fixes_for(slipped, *error, kThorough);
    if (fixes.empty()) continue;
    const Analysis mended = after_edits(slipped, fixes.front().edits);
    if (mended.first_error() == nullptr && testing::plays_alike(mended.record, game.record)) ++tally.restored;
  }
  const auto row = [&](std::string_view which, Tally tally, std::string_view target) {
    report(fmt::format("first fix restores, {}: {} ({} slips)", sample.name.string(), which, tally.slips),
           100.0 * tally.restored / std::max(tally.slips, 1), "%", target);
  };
  if (sample.is_pgn()) {
    row("error on the slip", on_slip, "at least 93");
    row("error later", later, "at least 75");
  } else {
    row("all", {on_slip.slips + later.slips, on_slip.restored + later.restored},
        sample.name.extension() == ".toguz" ? "at least 95" : "");
  }
}

}  // namespace

void measure_fixes(const Bench& bench) {
  for (const Sample& sample : bench.samples) measure_fixes_in(sample);
}

}  // namespace arbiter::bench
