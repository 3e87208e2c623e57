#include "core/games/aether/prover.hpp"

namespace arbiter::aether {
namespace {

/// A move that gives away no immediate win. The cheaper, the more promising.
struct Candidate {
  std::uint16_t cost;
  std::uint8_t from;
  std::uint8_t to;
};

/// The number of safe moves that land on one of `targets`.
template <int Size>
int count_safe_moves(PackedBoard<Size> board, Points targets) {
  const auto moves = board.safe_moves();
  // Without a popcount instruction each count is a call, so as many sets as fit share one.
  constexpr int kSetsInWord = 64 / Grid<Size>::kPoints;
  int count = 0;
  for (int first = 0; first < Grid<Size>::kDirections; first += kSetsInWord) {
    std::uint64_t word = 0;
    for (int set = first; set < std::min(first + kSetsInWord, Grid<Size>::kDirections); ++set) {
      word = word << Grid<Size>::kPoints | (moves[set] & targets);
    }
    count += std::popcount(word);
  }
  return count;
}

/// The safe moves onto some points, handed out cheapest first. Most searches stop early, so they are not sorted.
template <int Size>
class Candidates {
 public:
  using Board = PackedBoard<Size>;

  template <class Cost>
  Candidates(Board board, Points targets, Cost cost_of) : board_(board) {
    const auto moves = board.safe_moves();
    for (int direction = 0; direction < Grid<Size>::kDirections; ++direction) {
      for (Points rest = moves[direction] & targets; rest != 0; rest &= rest - 1) {
        const auto to = static_cast<std::uint8_t>(std::countr_zero(rest));
        const std::uint8_t from = Grid<Size>::kNeighbours[to][direction];
        moves_[size_++] = {static_cast<std::uint16_t>(cost_of(board.after(from, to))), from, to};
      }
    }
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  /// The board after the cheapest move that is left.
  Board pop() {
    const auto best = std::min_element(moves_.begin(), moves_.begin() + size_,
                                       [](Candidate a, Candidate b) { return a.cost < b.cost; });
    const Board next = board_.after(best->from, best->to);
    *best = moves_[--size_];
    return next;
  }

 private:
  Board board_;
  std::array<Candidate, std::size_t{Grid<Size>::kPoints} * Grid<Size>::kDirections> moves_;
  int size_ = 0;
};

}  // namespace

template <int Size>
Answer Prover<Size>::is_won(Board board, Meter& meter) {
  return board.wins_at_once() ? Answer{Answer::Yes, 1} : search_merges(board, meter);
}

template <int Size>
Answer Prover<Size>::is_lost(Board board, Meter& meter) {
  return board.wins_at_once() ? Answer{Answer::No} : search_defences(board, meter);
}

template <int Size>
Answer Prover<Size>::search_merges(Board board, Meter& meter) {
  const Board key = normal_form(board);
  const Proof known = table_.find(key);
  if (known.at_least == Value::Win) return {Answer::Yes, known.length};
  if (known.at_most != Value::Win) return {Answer::No};
  if (!meter.spend()) return {Answer::Unknown};

  const auto defences_left = [](Board next) { return count_safe_moves(next, Grid<Size>::kAllPoints); };
  for (Candidates<Size> merges(board, board.occupied(), defences_left); !merges.empty();) {
    const Answer lost = search_defences(merges.pop(), meter);
    if (lost.kind == Answer::Unknown) return lost;
    if (lost.kind == Answer::Yes) {
      table_.store(key, {Value::Win, Value::Win, static_cast<std::uint8_t>(lost.length + 1)}, meter.budget.table_bytes);
      return {Answer::Yes, lost.length + 1};
    }
  }
  table_.store(key, {known.at_least, Value::Draw}, meter.budget.table_bytes);
  return {Answer::No};
}

template <int Size>
Answer Prover<Size>::search_defences(Board board, Meter& meter) {
  const Board key = normal_form(board);
  const Proof known = table_.find(key);
  if (known.at_most == Value::Loss) return {Answer::Yes, known.length};
  if (known.at_least != Value::Loss) return {Answer::No};
  if (!meter.spend()) return {Answer::Unknown};

  // Fewer pieces and fewer safe merges leave the opponent the smallest tree to refute.
  const auto attacks_left = [](Board next) {
    const Points pieces = next.occupied();
    return 4 * std::popcount(pieces) + count_safe_moves(next, pieces);
  };
  // A move that is not safe loses to the next one.
  int longest = 2;
  for (Candidates<Size> defences(board, Grid<Size>::kAllPoints, attacks_left); !defences.empty();) {
    const Answer won = search_merges(defences.pop(), meter);
    if (won.kind == Answer::Unknown) return won;
    if (won.kind == Answer::No) {
      table_.store(key, {Value::Draw, known.at_most}, meter.budget.table_bytes);
      return {Answer::No};
    }
    longest = std::max(longest, won.length + 1);
  }
  table_.store(key, {Value::Loss, Value::Loss, static_cast<std::uint8_t>(longest)}, meter.budget.table_bytes);
  return {Answer::Yes, longest};
}

template class Prover<3>;
template class Prover<4>;
template class Prover<5>;

}  // namespace arbiter::aether
