// Lays the two score sheets of a game side by side, by their text alone.

#include <cmath>

#include "core/repair/search/handwriting.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

// What it costs to set one place beside another, and to leave places without a partner.
constexpr int kBesideBlank = 2;
constexpr int kBesideSimilar = 4;
constexpr int kBesideAnother = 7;
constexpr int kLoneBlank = 3;
constexpr int kLoneMove = 9;
constexpr int kLonePair = 10;
/// One player has stopped writing.
constexpr int kPastTheEnd = 2;

/// By place, what says which move it is. Empty for a blank. Sheets in other letters still share their squares.
std::vector<std::u32string> keys_of(const Sheet& sheet, bool squares_only) {
  std::vector<std::u32string> keys(sheet.size());
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    if (sheet[at].kind != Sheet::Place::Written) continue;
    const Dialect& dialect = *sheet[at].record->dialect;
    const std::string_view text = sheet[at].text().substr(0, 80);
    keys[at] = code_points(
        dialect.typing.fold(sheet[at].token->kind == TokenKind::Move ? dialect.reader.identity(text) : text));
    std::erase_if(keys[at], [&](char32_t code) {
      return code == U'x' ||
             (squares_only && std::u32string_view(U"abcdefgh123456789O").find(code) == std::u32string_view::npos);
    });
  }
  return keys;
}

/// The cheapest way to pair two rows of keys.
class Alignment {
 public:
  /// How many places of each sheet a step takes.
  using Step = std::pair<std::uint8_t, std::uint8_t>;

  Alignment(std::vector<std::u32string> own, std::vector<std::u32string> other)
      : own_(std::move(own)), other_(std::move(other)), cells_((own_.size() + 1) * (other_.size() + 1)) {
    for (std::size_t i = own_.size() + 1; i-- > 0;) {
      for (std::size_t j = other_.size() + 1; j-- > 0;) fill(i, j);
    }
  }

  [[nodiscard]] Step step_at(std::size_t i, std::size_t j) const { return cells_[index(i, j)].step; }
  [[nodiscard]] int cost_beside(std::size_t i, std::size_t j) const {
    if (own_[i] == other_[j]) return 0;
    if (own_[i].empty() || other_[j].empty()) return kBesideBlank;
    return edit_distance(own_[i], other_[j]) == 1 ? kBesideSimilar : kBesideAnother;
  }
  [[nodiscard]] Cost gap_between(std::size_t i, std::size_t j) const {
    return cost_of_miswriting(own_[i], other_[j], "");
  }

 private:
  struct Cell {
    int cost = 0;
    Step step{1, 0};
  };

  [[nodiscard]] std::size_t index(std::size_t i, std::size_t j) const { return i * (other_.size() + 1) + j; }

  void fill(std::size_t i, std::size_t j) {
    Cell& cell = cells_[index(i, j)];
    if (i == own_.size() || j == other_.size()) {
      cell.cost = kPastTheEnd * static_cast<int>(own_.size() - i + other_.size() - j);
      return;
    }
    cell = {cost_beside(i, j) + cells_[index(i + 1, j + 1)].cost, {1, 1}};
    const auto consider = [&](Step step, int cost) {
      if (i + step.first > own_.size() || j + step.second > other_.size()) return;
      cost += cells_[index(i + step.first, j + step.second)].cost;
      if (cost < cell.cost) cell = {cost, step};
    };
    consider({2, 0}, kLonePair);
    consider({0, 2}, kLonePair);
    consider({1, 0}, own_[i].empty() ? kLoneBlank : kLoneMove);
    consider({0, 1}, other_[j].empty() ? kLoneBlank : kLoneMove);
  }

  std::vector<std::u32string> own_;
  std::vector<std::u32string> other_;
  std::vector<Cell> cells_;
};

}  // namespace

std::optional<Sheet> Sheet::together(Sheet own, Sheet other) {
  const Record& one = own.parts_.front().analysis->record;
  const Record& two = other.parts_.front().analysis->record;
  if (!own.is_whole_ || !other.is_whole_ || own.ends_at_silenced_move_ || other.ends_at_silenced_move_ ||
      !own.start_->is_same_as(*other.start_))
    return std::nullopt;
  const bool squares_only = one.dialect != two.dialect || one.letters != two.letters;
  const Alignment alignment(keys_of(own, squares_only), keys_of(other, squares_only));
  own.other_ = std::make_shared<const Sheet>(std::move(other));
  const std::vector<Place> own_places = std::exchange(own.places_, {});
  const std::vector<Place>& others = own.other_->places_;
  std::size_t alike = 0;
  std::size_t differing = 0;
  std::size_t j = 0;
  for (std::size_t i = 0; i < own_places.size();) {
    const auto [takes_own, takes_other] = alignment.step_at(i, j);
    if (takes_own > 0 && takes_other > 0) {
      alike += alignment.cost_beside(i, j) <= (squares_only ? kBesideSimilar : kBesideBlank) ? 1 : 0;
      differing += alignment.cost_beside(i, j) >= kBesideSimilar ? 1 : 0;
      own.places_.emplace_back(own_places[i]).gap = alignment.gap_between(i, j);
      own.places_.back().other = &others[j];
      ++i, ++j;
      continue;
    }
    for (const std::size_t end = i + takes_own; i < end; ++i) own.places_.push_back(own_places[i]);
    for (const std::size_t end = j + takes_other; j < end; ++j) {
      const Place& next = own_places[i];
      if (others[j].kind != Place::Missing)
        own.places_.push_back({Place::Missing, false, true, next.part, next.record, next.token, {}, &others[j], false});
    }
  }
  if (j < others.size() || 2 * alike <= std::min(own_places.size(), others.size())) return std::nullopt;
  // The costs expect one slip in a hundred moves. A short game says little, so it is taken to have a few more.
  const double times_as_many = 100.0 * static_cast<double>(differing) / static_cast<double>(2 * own.size() + 20);
  own.carelessness_ = static_cast<Cost>(100 * std::log(std::clamp(times_as_many, 1.0, 10.0)));
  if (own.result_ == Result::Unfinished) own.result_ = own.other_->result_;
  return own;
}

}  // namespace arbiter
