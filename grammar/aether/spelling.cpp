#include "grammar/aether/parts.hpp"

#include "grammar/common/actions.hpp"

namespace arbiter::grammar::aether {
namespace {

constexpr Style kMergeSigns = PlusSign | LetterX | TimesSign;

/// Set once a move of that kind has shown its sign. Until then, ASCII in one sign suggests ASCII in the other.
constexpr Style kSeenPlain = 1U << 16U;
constexpr Style kSeenMerge = 1U << 17U;

std::string spell_mask(rules::Mask mask, Style style) {
  std::string text = "[";
  for (const char digit : rules::digits_of(mask)) {
    if (text.size() > 1 && (style & Commas) != 0) text += ',';
    text += (style & Letters) != 0 ? static_cast<char>(digit - '0' + 'A') : digit;
  }
  return text + ']';
}

std::string spell_cell(const rules::Position& position, rules::Cell cell, Style style) {
  return (style & CapitalCells) != 0 ? capitalised(position.name_of(cell)) : position.name_of(cell);
}

}  // namespace

Style restyle(Style style, const Written& written) {
  const rules::Pattern& pattern = written.pattern;
  const auto adopt = [&](Style bits) { style = (style & ~bits) | (written.traits & bits); };
  adopt(Tight | CapitalCells | (pattern.merges ? kMergeSigns | kMergeParts : Style{AsciiArrow}));
  if ((pattern.mover | pattern.onto | written.result) != 0) adopt(Letters);
  for (const rules::Mask mask : {pattern.mover, pattern.onto, written.result}) {
    if (std::popcount(mask) > 1) adopt(Commas);
  }
  style = pattern.mover == 0 ? style | NoMask : style & ~Style{NoMask};
  style |= pattern.merges ? kSeenMerge : kSeenPlain;
  if ((style & kSeenPlain) == 0 && (style & (PlusSign | LetterX)) != 0) style |= AsciiArrow;
  if ((style & kSeenMerge) == 0 && (style & AsciiArrow) != 0) style |= PlusSign;
  return style;
}

std::string spell(const rules::Position& position, rules::Move move, Style style) {
  const auto has = [style](Style bit) { return (style & bit) != 0; };
  const std::string arrow = has(AsciiArrow) ? "->" : "→";
  const std::string merge = has(PlusSign) ? "+" : has(LetterX) ? "x" : has(TimesSign) ? "×" : "⊕";
  const std::string space = has(Tight) ? "" : " ";
  const std::string target = spell_cell(position, move.to, style);
  std::string text = has(NoMask) ? "" : spell_mask(move.mover, style) + " ";
  text += spell_cell(position, move.from, style) + space + (move.is_merge() ? merge : arrow) + space;
  if (!move.is_merge()) return text + target;

  if (has(TargetMask)) text += spell_mask(move.onto, style) + " ";
  text += target;
  if (has(ResultMask | ResultCell)) text += " " + arrow;
  if (has(ResultMask)) text += " " + spell_mask(move.result(), style);
  if (has(ResultCell)) text += (has(UkrainianOn) ? " на " : has(EnglishOn) ? " on " : " ") + target;
  if (has(Win) && move.result() == position.full_mask()) text += " " + arrow + " WIN";
  return text;
}

std::vector<std::string> other_spellings(const rules::Position& position, rules::Move move) {
  std::vector<std::string> spellings;
  for (const Style mask : {Style{0}, Style{NoMask}}) {
    for (const Style parts : std::array<Style, 5>{0, ResultMask | Win, TargetMask | ResultCell,
                                                  TargetMask | ResultMask | ResultCell | UkrainianOn,
                                                  TargetMask | ResultMask | ResultCell | EnglishOn}) {
      if (parts == 0 || move.is_merge()) spellings.push_back(spell(position, move, mask | parts));
    }
  }
  if (only_piece(position, move.mover))
    spellings.push_back(spell_mask(move.mover, 0) + spell(position, move, NoMask).substr(2));
  return spellings;
}

std::string fold(std::string_view typed) {
  std::string folded;
  bool in_mask = false;
  for (const char32_t written : fold_typography(typed)) {
    const char32_t code = to_lower(written);
    in_mask = code == U'[' || (in_mask && code != U']');
    if (in_mask && code == U',') continue;
    const bool is_type = in_mask && code >= U'a' && code <= U'e';
    append_character(folded, is_type ? code - U'a' + U'0' : code == U'⊕' || code == U'×' || code == U'x' ? U'+' : code);
  }
  return folded;
}

}  // namespace arbiter::grammar::aether
