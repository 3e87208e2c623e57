#include "core/repair/search/handwriting.hpp"

#include "core/repair/search/work.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

/// Pairs that look alike in a hurried hand.
constexpr std::string_view kLookAlikes = "adagbdbhcegq173856682749BRKRKN";
/// No move is longer, in bytes.
constexpr std::size_t kLongestMove = 80;

bool is_pair_in(std::string_view pairs, char32_t one, char32_t other) {
  for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
    const auto first = static_cast<char32_t>(pairs[at]);
    const auto second = static_cast<char32_t>(pairs[at + 1]);
    if ((one == first && other == second) || (one == second && other == first)) return true;
  }
  return false;
}

}  // namespace

Cost cost_of_miswriting(std::u32string_view meant, std::u32string_view written, std::string_view mirrored) {
  const auto without_signs = [](std::u32string_view text) {
    std::u32string kept(text);
    std::erase_if(kept,
                  [](char32_t code) { return std::u32string_view(U"+->→⊕").find(code) != std::u32string_view::npos; });
    return kept;
  };
  if (meant != written && without_signs(meant) == without_signs(written)) return cost::kWrongSign;
  const auto [one, other] = std::ranges::mismatch(meant, written);
  if (meant.size() == written.size()) {
    if (one == meant.end()) return 0;
    Cost total = *one + 1 == *other || *other + 1 == *one || is_pair_in(mirrored, *one, *other) ||
                         is_pair_in(kLookAlikes, *one, *other)
                     ? cost::kLikelyCharacter
                     : cost::kWrongCharacter;
    if (one == meant.begin() && *one >= U'0' && *one <= U'9') total += cost::kWrongFirstFigure;
    std::size_t at = static_cast<std::size_t>(one - meant.begin()) + 1;
    for (; at < meant.size() && (meant[at] == written[at] || (meant[at] == *one && written[at] == *other)); ++at)
      total += meant[at] == written[at] ? 0 : cost::kRepeatedCharacter;
    if (at == meant.size()) return total;
  }
  const Cost first = cost::kWrongCharacter + (meant.size() == written.size() ? 0 : cost::kWrongLength);
  return std::min(first + (edit_distance(meant, written) - 1) * cost::kFurtherCharacter, cost::kOtherMove);
}

const std::vector<Handwriting::Meaning>& Handwriting::meanings(std::size_t at, const Board& board,
                                                               std::uint64_t& work) {
  const Sheet::Place* other = sheet_[at].other;
  if (!other_) return own_meanings(at, board, work);
  const bool is_own = sheet_[at].kind == Sheet::Place::Written;
  const std::vector<Meaning>* others =
      other != nullptr && other->kind == Sheet::Place::Written
          ? &other_->own_meanings(static_cast<std::size_t>(other - &(*sheet_.other())[0]), board, work)
          : nullptr;
  of_both_ = is_own || others == nullptr ? own_meanings(at, board, work) : *std::exchange(others, nullptr);
  const bool agree = others != nullptr && std::ranges::equal(of_both_, *others, {}, &Meaning::cost, &Meaning::cost);
  for (std::size_t i = 0; i < of_both_.size(); ++i) {
    Meaning& both = of_both_[i];
    if (others != nullptr) {
      const auto [less, more] = std::minmax({both.cost, (*others)[i].cost});
      both.is_as_written |= (*others)[i].is_as_written;
      // Where the sheets differ, that much is certain to be miswritten, and counts against no reading.
      both.cost = both.is_as_written ? less
                  : agree            ? less + cost::kOnBothSheets
                                     : less + more - std::max(sheet_[at].gap, cost::kWrongCharacter);
    }
    if (!both.is_as_written) both.cost = std::max(cost::kTie / 5, both.cost - sheet_.carelessness());
  }
  return of_both_;
}

const std::vector<Handwriting::Meaning>& Handwriting::own_meanings(std::size_t at, const Board& board,
                                                                   std::uint64_t& work) {
  Memory& memory = places_[at];
  const Sheet::Place& place = sheet_[at];
  work += work::kLookUp;
  if (memory.by_position.empty()) {
    // A Cyrillic letter may be a piece's, so it is read as the Latin one that it looks like only for loose spellings.
    const TypingAid& typing = place.record->dialect->typing;
    const std::string written = typing.fold(place.text().substr(0, kLongestMove));
    memory.written = code_points(sheet_.ignores_case() ? to_lower(written) : written);
    memory.folded = typing.fold(with_latin_letters(place.text().substr(0, kLongestMove)));
  }
  const auto [known, is_new] = memory.by_position.try_emplace(board.key());
  std::vector<Meaning>& meanings = known->second;
  if (!is_new) return meanings;

  const Attempt attempt = place.attempt_alone(*board.clone());
  const Attempt recased = place.recased ? place.attempt_alone(*board.clone(), &*place.recased) : Attempt{};
  work += work::kListMoves;
  for (const MoveCode move : board.legal_moves()) {
    if (const Attempt& own = attempt.played && move == attempt.move ? attempt : recased;
        own.played && own.move == move) {
      meanings.push_back(
          {move, own.fit.is_false ? cost::kFalseMark : sheet_.cost_of_loose(own.fit.loose), !own.fit.is_false});
      continue;
    }
    const std::string spelling = sheet_.spell(at, board, move);
    work += work::kSpell;
    Cost cost = cost_of_spelling(at, spelling, work);
    if (attempt.played) {
      if (board.search().are_twins(attempt.move, move)) cost = std::min(cost, cost::kOtherPiece);
    } else if (cost > cost::kLooseSpelling) {
      work += work::kSpellOtherwise;
      cost = std::min(cost, cost_of_loose_spelling(at, board, move, spelling));
    }
    meanings.push_back({move, std::max(cost, cost::kLooseSpelling)});
  }
  return meanings;
}

Cost Handwriting::cost_of_spelling(std::size_t at, const std::string& spelling, std::uint64_t& work) {
  Memory& memory = places_[at];
  const auto [known, is_new] = memory.by_spelling.try_emplace(spelling);
  if (!is_new) return known->second;
  work += work::kCompareSpellings;
  const Dialect& dialect = *sheet_[at].record->dialect;
  const auto cost_of = [&](std::string_view meant) {
    const std::string folded = dialect.typing.fold(meant);
    const Cost cost = cost_of_miswriting(code_points(sheet_.ignores_case() ? to_lower(folded) : folded), memory.written,
                                         dialect.game.mirrored);
    if (folded == meant) return cost;
    // Folding makes two characters of an arrow.
    const std::u32string as_written = code_points(sheet_[at].text().substr(0, kLongestMove));
    return std::min(cost, cost_of_miswriting(code_points(meant), as_written, dialect.game.mirrored));
  };
  known->second = cost_of(spelling);
  if (const std::string_view bare = dialect.reader.identity(spelling); bare.size() < spelling.size())
    known->second = std::min(known->second, cost_of(bare) + sheet_.cost_of_loose(Fit::Outcome));
  return known->second;
}

Cost Handwriting::cost_of_loose_spelling(std::size_t at, const Board& board, MoveCode move,
                                         const std::string& spelling) const {
  const TypingAid& typing = sheet_[at].record->dialect->typing;
  const std::string& typed = places_[at].folded;
  const std::string usual = typing.fold(spelling);
  if (usual.starts_with(typed) || to_lower(usual) == to_lower(typed)) return cost::kLooseSpelling;
  // A Cyrillic piece letter means what it does in its language, whichever Latin one it looks like.
  const Dialect& dialect = *sheet_[at].record->dialect;
  const std::string_view letter = sheet_[at].text().substr(0, first_character(sheet_[at].text()).size);
  for (const std::string_view language :
       letter.size() > 1 ? dialect.info.letters : std::span<const std::string_view>()) {
    const std::string own = dialect.writer.spell(board, move, dialect.writer.style_with(language));
    if (own.starts_with(letter) && typing.fold(own).starts_with(typed)) return cost::kLooseSpelling;
  }
  Cost least = cost::kOtherMove;
  for (const std::string& other : typing.other_spellings(board, move)) {
    const std::string folded = typing.fold(other);
    if (!folded.starts_with(typed)) continue;
    // "Bd8" is the start of "Bd8-c7", but a whole move is seldom meant as the start of another.
    const std::string_view rest = std::string_view(folded).substr(typed.size());
    if (rest.size() <= 1 || sheet_[at].token->kind != TokenKind::Move) return cost::kLooseSpelling;
    least = cost::kSourceForTarget;
  }
  return least;
}

}  // namespace arbiter
