// Damages games as score sheets are damaged. It knows nothing of the search.

#include "bench/mending/damage.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::bench {
namespace {

/// The first and the last moves stay, so that there is evidence on both sides of the damage.
constexpr std::size_t kMarginMoves = 4;

std::string with_numbers(const std::vector<std::string>& moves, std::size_t gap_at) {
  std::string text;
  for (std::size_t at = 0; at < moves.size(); ++at)
    text += (at % 2 == 0 ? fmt::format("{}. ", at / 2 + (at >= gap_at ? 2 : 1)) : "") + moves[at] + " ";
  return text + "*\n";
}

void mistype_moves(std::vector<std::string>& moves, std::size_t count, std::mt19937& random) {
  const bool is_chess = moves.front().front() > '9';
  for (std::set<std::size_t> done; done.size() < count;) {
    const std::size_t at = kMarginMoves + random() % (moves.size() - 2 * kMarginMoves);
    // In toguz, the two pits and not the total.
    const std::size_t length = is_chess ? moves[at].size() : 2;
    if (!done.contains(at) && mistype(moves[at][random() % length], is_chess, random)) done.insert(at);
  }
}

/// Each of the characters `from` becomes the word in its place in `to`.
std::string retyped(std::string_view text, std::string_view from, std::string_view to) {
  const std::vector<std::string_view> words = split_words(to);
  std::string result;
  for (const char& character : text) {
    const std::size_t found = from.find(character);
    result += found == std::string_view::npos ? std::string_view(&character, 1) : words[found];
  }
  return result;
}

std::string in_columns(std::string_view sheet, std::size_t columns) {
  std::vector<std::string> cells;
  for (const std::string_view word : split_words(sheet))
    word.ends_with('.') ? void(cells.emplace_back(word)) : void(cells.back().append(" ").append(word));
  const std::size_t rows = (cells.size() + columns - 1) / columns;
  std::string text;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t cell = row; cell < cells.size(); cell += rows) text += fmt::format("{:24}", cells[cell]);
    text += '\n';
  }
  return text;
}

}  // namespace

bool mistype(char& character, bool is_chess, std::mt19937& random) {
  for (const std::string_view kind : {"KQRBN", "abcdefgh", is_chess ? "12345678" : "0123456789"}) {
    const char typed = kind[random() % kind.size()];
    if (kind.find(character) == std::string_view::npos || typed == character) continue;
    character = typed;
    return true;
  }
  return false;
}

std::string numbered(const std::vector<std::string>& moves) { return with_numbers(moves, moves.size()); }

std::string damaged(std::vector<std::string> moves, std::string_view kind, std::mt19937& random) {
  const std::size_t at = kMarginMoves + random() % (moves.size() - 3 * kMarginMoves);
  const std::size_t row = at - at % 2;
  const auto pair = moves.begin() + static_cast<std::ptrdiff_t>(row);
  if (kind == "illegible") {
    moves[at] = "?";
  } else if (kind == "skipped-half") {
    moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(at));
  } else if (kind.starts_with("skipped-pair")) {
    moves.erase(pair, pair + 2);
    if (kind == "skipped-pair") return with_numbers(moves, row);
  } else if (kind == "doubled-pair") {
    moves.insert(pair, {moves[row], moves[row + 1]});
  } else if (kind == "swapped-columns") {
    std::swap(moves[row], moves[row + 1]);
  } else {
    mistype_moves(moves, kind == "two-slips" ? 2 : 4, random);
  }
  return numbered(moves);
}

std::string typed(std::vector<std::string> moves, std::string_view way, std::mt19937& random) {
  constexpr std::array kLetters{"K D T L S", "R D T F C", "R D T A C", "K D T L P",  "K H W G S",
                                "K D V S J", "K V B F H", "Ş V T F A", "Кр Ф Л С К", "Кр У Т П А"};
  const auto any_row = [&](std::size_t rows) {
    return (kMarginMoves + random() % (moves.size() - 2 * kMarginMoves - 2 * rows)) / 2 * 2;
  };
  if (way == "two-sheets") {
    std::string both;
    for (int sheet = 0; sheet < 2; ++sheet) {
      std::vector<std::string> own = moves;
      const std::size_t row = any_row(1);
      own.erase(own.begin() + static_cast<std::ptrdiff_t>(row), own.begin() + static_cast<std::ptrdiff_t>(row) + 2);
      mistype_moves(own, 8, random);
      both +=
          "[White \"Orlin\"]\n[Black \"Tamm\"]\n\n" + with_numbers(own, random() % 2 == 0 ? row : own.size()) + "\n";
    }
    return both;
  }
  if (way.find("swapped") != std::string_view::npos) {
    const std::size_t first = any_row(4);
    std::set<std::size_t> rows;
    while (rows.size() < 4) rows.insert(way == "swapped-in-a-run" ? first + 2 * rows.size() : any_row(1));
    for (const std::size_t row : rows) std::swap(moves[row], moves[row + 1]);
    return numbered(moves);
  }
  const bool is_chess = moves.front().front() > '9';
  std::string sheet = damaged(std::move(moves), kKindsOfDamage[random() % kKindsOfDamage.size()], random);
  if (way == "columns") return in_columns(sheet, 2 + random() % 2);
  if (way == "russian-keyboard")
    return is_chess ? retyped(sheet, "KQRBNacexO", "Кр Ф Л С К а с е : 0") : retyped(sheet, "X", "Х");
  if (way == "other-letters") return is_chess ? retyped(sheet, "KQRBN", kLetters[random() % kLetters.size()]) : "";
  return random() % 2 == 0 || !is_chess ? to_lower(sheet) : retyped(sheet, "abcdefghx", "A B C D E F G H X");
}

}  // namespace arbiter::bench
