#include "grammar/chess_common/draws.hpp"

#include "core/record/stated_result.hpp"
#include "core/record/tags/tags.hpp"

namespace arbiter::grammar::chess_common {
namespace {

using Typed = BoardOf<chess::Chess>;
constexpr int kRepetitions = 5;

/// How often the men have stood as they do before `move`. It needs no board, since only quiet moves lie between.
int times_placed_so(const chess::Position& before, Node move) {
  int times = 1;
  std::uint64_t moved = 0;
  const std::vector<Token>& tokens = move.record().tokens;
  TokenIndex at = move.token().previous;
  for (std::uint32_t back = 0; back < before.quiet_plies && at != kNoToken; ++back, at = tokens[at].previous) {
    const chess::Move quiet = Typed::decode(tokens[at].move);
    const std::uint64_t man = (2U * quiet.lands + back % 2 + 1) << 8U;
    moved ^= mix_key(man, quiet.from) ^ mix_key(man, quiet.to);
    times += moved == 0 && back % 2 == 1 ? 1 : 0;
  }
  return times;
}

/// How many positions before `move` pass the test, and the move that follows the first of them.
template <class Test>
std::pair<int, std::optional<Node>> count_positions(Node move, Test test) {
  std::pair<int, std::optional<Node>> found;
  chess::Position position = Typed::position_of(*move.record().start);
  for (const Node each : move.path()) {
    if (test(position) && found.first++ == 0) found.second = each;
    position.play(Typed::decode(each.token().move));
  }
  return found;
}

/// By the men alone, and with any help from the opponent.
bool can_mate(const chess::Position& position, Side side) {
  using enum chess::Piece;
  constexpr chess::Bitboard kDarkSquares = 0xAA55AA55AA55AA55ULL;
  const auto& men = position.by_piece;
  const chess::Bitboard own = position.all_of(side) & ~men[King];
  if (own == 0 || (own & (men[Pawn] | men[Rook] | men[Queen])) != 0) return own != 0;
  // A lone knight needs a man of the opponent's to hem the king in, and a queen never does that.
  if ((own & men[Knight]) != 0)
    return chess::several(own) || (position.all_of(opponent(side)) & ~men[King] & ~men[Queen]) != 0;
  return (men[Pawn] | men[Knight]) != 0 || ((men[Bishop] & kDarkSquares) != 0 && (men[Bishop] & ~kDarkSquares) != 0);
}

bool is_dead(const chess::Position& position) {
  return !can_mate(position, chess::kWhite) && !can_mate(position, chess::kBlack);
}

}  // namespace

bool report_play_after_draw(const chess::Position& before, Node move, Findings& findings) {
  const auto is_the_same = [&](const chess::Position& other) { return other.is_same_as(before); };
  const bool is_stale = before.quiet_plies >= kMostQuietPlies;
  if (!is_stale &&
      (times_placed_so(before, move) < kRepetitions || count_positions(move, is_the_same).first < kRepetitions))
    return false;
  findings.add(Code::PlayAfterDraw, move.span(),
               is_stale ? msg("The game was drawn before this move: 75 moves have passed with no capture and no "
                              "pawn's move")
                        : msg("The game was drawn before this move: the position has arisen five times"));
  return true;
}

void check_material(const chess::Position& last, const Record& record, Findings& findings) {
  if (last.is_diagram || (can_mate(last, chess::kWhite) && can_mate(last, chess::kBlack))) return;
  // A lesson may well move the men of a position that is dead from the start.
  if (is_dead(last) && !is_dead(Typed::position_of(*record.start))) {
    if (const std::optional<Node> move = count_positions(Node::end_of_game(record), is_dead).second)
      findings.add(Code::PlayAfterDraw, move->span(),
                   msg("The game was drawn before this move: neither side has the men to give mate"));
  }
  const Token* marker = result_marker(record);
  const Token* tag = record.find_tag("Result");
  for (const Side side : {chess::kWhite, chess::kBlack}) {
    if (result_of(record) != win_for(side) || can_mate(last, side) || chess::Chess::ending(last)) continue;
    findings.add(Code::WrongResult, marker != nullptr ? marker->span : tag->span,
                 msg("{player} cannot win: the men that are left cannot give mate", chess::player_name(side)));
  }
}

}  // namespace arbiter::grammar::chess_common
