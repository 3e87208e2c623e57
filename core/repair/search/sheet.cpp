#include "core/repair/search/sheet.hpp"

#include <unordered_set>

#include "core/record/replay/replay_messages.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/header.hpp"

namespace arbiter {
namespace {

/// More missing moves than this cannot be told from the rest of a game, only made up.
constexpr std::int64_t kLongestGap = 2;
/// How far before the move that is asked about its cause is looked for.
constexpr std::size_t kMostMovesBack = 300;

/// The next number is back in step, so the one that skipped was only miswritten.
bool is_lone_wrong_number(Node move, std::int64_t due_ply, Numbering numbering) {
  std::optional<Node> next = move.next();
  for (std::int64_t ply = due_ply + 1; next && ply <= due_ply + 2; next = next->next(), ++ply) {
    if (const auto written = ply_written_for(*next, numbering)) return *written == ply;
  }
  return false;
}

/// What a game's comments and the user's settings have turned off.
class Silence {
 public:
  Silence(const Analysis& game, const Severities& severities)
      : game_(game), severities_(severities), ignored_(ignored_codes(game.record)) {}

  [[nodiscard]] bool covers(std::initializer_list<Code> codes) const {
    return std::ranges::any_of(codes, [&](Code code) {
      return ignored_[static_cast<std::size_t>(code)] || severities_.of(code) == Severity::Off;
    });
  }
  /// A move that was not judged may have an error that would be silenced.
  [[nodiscard]] bool may_cover(const Token& move) const {
    using enum Code;
    if (move.status != MoveStatus::Unjudged) return false;
    if (move.has(Token::Illegible)) return covers({IllegibleMove});
    if (move.kind == TokenKind::Unreadable) return covers({UnreadableMove, WrongPieceLetter, LookAlikeLetter});
    return covers({IllegalMove, AmbiguousMove, WrongSide, GameOver, MissingPromotion, WrongStoneCount, WrongLastPit,
                   WrongMask, WrongSign});
  }
  /// The move stops its line with no error, or is not judged and bears the comment that would silence one.
  [[nodiscard]] bool covers(Node move) const {
    const auto objects = [&](const Diagnostic& each) {
      return each.code != Code::LineNotJudged && !covers({each.code}) && each.span.touches(move.span());
    };
    const auto silences = [&](const Token& note) {
      return move.record().text_of(note).find("arbiter:") != std::string_view::npos;
    };
    return move.token().status == MoveStatus::Unplayable
               ? std::ranges::none_of(game_.diagnostics, objects)
               : may_cover(move.token()) && std::ranges::any_of(move.attachments(), silences);
  }

 private:
  const Analysis& game_;
  const Severities& severities_;
  std::bitset<kCodeCount> ignored_;
};

}  // namespace

std::optional<std::int64_t> ply_written_for(Node move, Numbering numbering) {
  if (move.number() == nullptr) return std::nullopt;
  const auto number = move.number()->get<MoveNumber>();
  return number.value == MoveNumber::kNone ? std::nullopt : std::optional(numbering.ply_named_by(number));
}

Attempt Sheet::Place::choose(Board& board, bool* is_fork) const {
  Attempt best;
  bool has_rival = false;
  int plays = 0;
  const auto consider = [&](const Attempt& attempt) {
    if (!attempt.played) return;
    board.take_back();
    plays += attempt.fit.is_false ? 0 : 1;
    if (!best.played || (best.fit.is_false && !attempt.fit.is_false)) {
      best = attempt;
      has_rival = false;
    } else if (attempt.move == best.move) {
      best.fit.loose &= attempt.fit.loose;
    } else {
      has_rival |= attempt.fit.is_false == best.fit.is_false;
    }
  };
  for (const Place* place = this; place != nullptr; place = place->other) {
    consider(place->attempt_alone(board));
    if (place->recased) consider(place->attempt_alone(board, &*place->recased));
  }
  // Where the sheets differ in two characters, a third move may be one character from each.
  has_rival |= gap == cost::kWrongCharacter + cost::kFurtherCharacter && plays == 1;
  if (is_fork != nullptr) *is_fork = has_rival && !best.fit.is_false;
  if (!best.played || has_rival) return {};
  board.play(best.move);
  return best;
}

std::size_t Sheet::place_numbered(std::int64_t ply) const {
  return static_cast<std::size_t>(std::ranges::find_if(plies_, [&](std::int64_t each) { return each >= ply; }) -
                                  plies_.begin());
}

Sheet Sheet::of_main_line(const Source& source) { return {source, Node(source.analysis->record)}; }

Sheet Sheet::around(const Source& source, TokenIndex token) {
  const Record& record = source.analysis->record;
  const bool is_gap = record.tokens[token].kind == TokenKind::Number;
  const TokenIndex move = is_gap ? record.next_move(token) : token;
  Node first(record, move);
  // A move outside this variation has other lines hanging on it, which a change would break.
  const Node origin = first.line().is_main() ? Node(record) : first.line().origin();
  for (std::size_t back = 0; first.previous() != origin && back < kMostMovesBack; ++back) first = first.previous();
  Sheet sheet(source, first, &record.tokens[token]);
  const auto is_focus = [&](const Place& place) {
    return place.token == &record.tokens[move] && (place.kind == Place::Missing) == is_gap;
  };
  sheet.focus_ = static_cast<std::size_t>(std::ranges::find_if(sheet.places_, is_focus) - sheet.places_.begin());
  return sheet;
}

Sheet::Sheet(const Source& source, Node first, const Token* asked) : asked_(asked), ignores_case_(source.ignores_case) {
  const Record& record = source.analysis->record;
  const bool is_main = first.is_start() || first.line().is_main();
  const Node before = first.is_start() ? first : first.previous();
  std::vector<Block> blocks;
  if (is_main && source.document != nullptr && source.analysis->segment->embedding)
    blocks = blocks_of_game(*source.document, first_block_of(*source.document, source.index), source.analysis);
  const auto own = std::ranges::find(blocks, source.index, &Block::index);
  is_whole_ = (is_main ? before.is_start() : first == first.line().first()) && !record.is_in_columns;
  start_ = before.board();
  if (own != blocks.end() && before.is_start() && asked != nullptr) add_earlier_blocks(blocks, *own);
  due_ply_ = start_->ply();
  for (const Part& part : std::exchange(parts_, {}))
    add_line(part, Node(part.analysis->record).next(), source.severities);
  add_line({source.analysis, source.index, HouseStyle::of(record)}, first.is_start() ? first.next() : first,
           source.severities);
  if (own != blocks.end()) add_later_blocks(blocks, *own, source.severities);
  const Token* marker = result_marker(parts_.back().analysis->record);
  if (is_main && marker != nullptr && places_.size() < kMostPlaces && !ends_at_silenced_move_)
    result_ = marker->get<Result>();
  learn_habits();
}

void Sheet::add_earlier_blocks(std::span<const Block> blocks, const Block& own) {
  std::size_t moves = 0;
  const Block* later = &own;
  for (const Block* earlier = later; earlier-- != blocks.data() && later->parent;) {
    const Record& record = earlier->analysis->record;
    if (&record != &later->parent->record()) continue;
    // A block that goes back to an earlier move is a sideline.
    if (*later->parent != Node::end_of_game(record) || (moves += record.main_line_length()) > kMostMovesBack) return;
    parts_.insert(parts_.begin(), {earlier->analysis, earlier->index, HouseStyle::of(record)});
    start_ = record.start->clone();
    later = earlier;
  }
}

/// Past a move that cannot be played, no block has a position, and the numbers alone say which one goes on.
void Sheet::add_later_blocks(std::span<const Block> blocks, const Block& own, const Severities& severities) {
  std::unordered_set<const Record*> branches;
  for (const Part& part : parts_) branches.insert(&part.analysis->record);
  for (const Block* block = &own + 1; block != blocks.data() + blocks.size(); ++block) {
    const Record& record = block->analysis->record;
    const Record* host = block->parent ? &block->parent->record() : &block[-1].analysis->record;
    const std::optional<Node> first = Node(record).next();
    if (!branches.contains(host)) continue;
    branches.insert(&record);
    Part part{block->analysis, block->index, HouseStyle::of(record)};
    part.style.numbering = parts_.front().style.numbering;
    const Record& last = parts_.back().analysis->record;
    const bool goes_on = first && ply_written_for(*first, part.style.numbering).value_or(due_ply_) == due_ply_ &&
                         (!block->parent || host == &last || !Node::end_of_game(last).is_live());
    if (goes_on && !ends_at_silenced_move_ && places_.size() < kMostPlaces) {
      add_line(part, first, severities);
    } else if (first) {
      sidelines_.push_back(std::move(part));
    }
  }
}

void Sheet::add_line(const Part& part, std::optional<Node> first, const Severities& severities) {
  using enum Code;
  const Record& record = part.analysis->record;
  const Silence silence(*part.analysis, severities);
  const bool heeds_marks =
      !silence.covers({WrongCheckMark, WrongCaptureMark, WrongCapture, WrongTuzdyk, WrongKazan, WrongMergeResult});
  const auto part_index = static_cast<std::uint32_t>(parts_.size());
  parts_.push_back(part);
  for (std::optional<Node> move = first; move; move = move->next(), ++due_ply_) {
    if (places_.size() >= kMostPlaces) {
      is_whole_ = false;
      return;
    }
    ends_at_silenced_move_ = &move->token() != asked_ && silence.covers(*move);
    if (ends_at_silenced_move_) return;
    const Token& token = move->token();
    const bool is_fixed = silence.may_cover(token) || token.has(Token::SecondHalf) ||
                          (&token != &record.tokens.back() && (&token + 1)->has(Token::SecondHalf));
    const Place place{token.has(Token::Illegible) ? Place::Illegible : Place::Written,
                      is_fixed,
                      heeds_marks,
                      part_index,
                      &record,
                      &token,
                      ignores_case_ ? record.dialect->reader.in_other_case(record, token) : std::nullopt};
    const Numbering numbering = part.style.numbering;
    const std::optional<std::int64_t> ply = ply_written_for(*move, numbering);
    if (ply && !is_lone_wrong_number(*move, due_ply_, numbering)) {
      const bool may_follow_a_gap = (move != first || (places_.empty() && is_whole_ && move->line().is_main())) &&
                                    !silence.covers({WrongMoveNumber});
      if (may_follow_a_gap && *ply > due_ply_ && *ply - due_ply_ <= kLongestGap) add_gap(place, *ply - due_ply_);
      // Some write "5." before the second player's move too.
      if (!numbering.in_pairs || *ply != due_ply_ - 1) due_ply_ = *ply;
    }
    places_.push_back(place);
    while (plies_.size() < places_.size()) plies_.push_back(due_ply_ + 1 - std::ssize(places_) + std::ssize(plies_));
  }
}

void Sheet::add_gap(const Place& next, std::int64_t moves) {
  const Record& record = *next.record;
  // In a line that has stopped, the replay takes a question mark with no number for a comment on the move before.
  for (TokenIndex at = places_.empty() ? kNoToken : record.next_in_line(places_.back().index());
       at < next.index() && moves > 0; at = record.next_in_line(at)) {
    const Token& mark = record.tokens[at];
    if (mark.kind != TokenKind::Mark || !is_question(record, at) || record.tokens[at - 1].span.end == mark.span.begin)
      continue;
    places_.push_back({Place::Illegible, false, true, next.part, &record, &mark});
    --moves;
  }
  for (; moves > 0; --moves) places_.push_back({Place::Missing, false, true, next.part, &record, next.token});
}

void Sheet::learn_habits() {
  // A part is a habit if the whole sheet gives it this many times for each time that the sound start is loose about it.
  constexpr int kGivenPerLoose = 3;
  std::array<int, 3> balance{};
  const std::unique_ptr<Board> board = start_->clone();
  bool is_live = true;
  for (const Place& place : places_) {
    const Attempt attempt = is_live ? place.attempt(*board) : Attempt{};
    is_live = attempt.played;
    if (place.token->kind != TokenKind::Move) continue;
    const unsigned given = place.record->dialect->reader.parts_given(*place.token);
    for (unsigned bit = 0; bit < balance.size(); ++bit)
      balance[bit] += static_cast<int>((given >> bit) & 1U) - kGivenPerLoose * ((attempt.fit.loose >> bit) & 1);
  }
  for (unsigned parts = 0; parts < loose_costs_.size(); ++parts) {
    for (unsigned bit = 0; bit < balance.size(); ++bit) {
      const bool is_source = 1U << bit == Fit::Source;
      // One needless source is no habit, and may be the only sign of a slip.
      if (((parts >> bit) & 1U) != 0 && balance[bit] > (is_source ? -kGivenPerLoose : 0))
        loose_costs_[parts] += is_source ? cost::kNeedlessSource : cost::kBrokenHabit;
    }
  }
}

std::string Sheet::spell(std::size_t at, const Board& board, MoveCode move) const {
  const Place& place = places_[at];
  HouseStyle style = parts_[place.part].style;
  if (place.kind == Place::Written && place.token->kind == TokenKind::Move)
    style.moves |= style.dialect->writer.stated_parts(*place.token);
  return style.spell(board, move);
}

}  // namespace arbiter
