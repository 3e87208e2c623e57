#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

namespace arbiter::bench {

constexpr std::array<std::string_view, 8> kKindsOfDamage{
    "illegible",    "skipped-half",    "skipped-pair", "skipped-pair-renumbered",
    "doubled-pair", "swapped-columns", "two-slips",    "four-slips"};

/// A score sheet of these moves, which must be more than a dozen.
std::string damaged(std::vector<std::string> moves, std::string_view kind, std::mt19937& random);

/// How sheets are really typed. The first four have one of the kinds of damage as well, and the last is two sheets.
constexpr std::array<std::string_view, 7> kWaysOfTyping{"other-letters",     "russian-keyboard", "one-case",  "columns",
                                                        "four-rows-swapped", "swapped-in-a-run", "two-sheets"};
/// Empty where the game has no such way.
std::string typed(std::vector<std::string> moves, std::string_view way, std::mt19937& random);

/// The moves, numbered in pairs.
std::string numbered(const std::vector<std::string>& moves);

/// Replaces a piece letter, a file or a digit by another of its kind. False where the character is none of those.
bool mistype(char& character, bool is_chess, std::mt19937& random);

}  // namespace arbiter::bench
