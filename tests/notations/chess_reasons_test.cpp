#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

std::string from(const std::string& fen, const std::string& moves) { return "[FEN \"" + fen + " 0 1\"]\n" + moves; }

void check_illegal(const std::string& marked, const std::string& why) {
  const std::size_t begin = marked.find("⟦") + std::string_view("⟦").size();
  check(marked, {"illegal-move: " + marked.substr(begin, marked.find("⟧") - begin) + " is illegal: " + why});
}

TEST(ChessReasons, Reach) {
  check_illegal("1. ⟦Nf4⟧", "the knights on b1 and g1 cannot reach f4");
  check_illegal("1. ⟦Bc4⟧", "the bishop on f1 is blocked by the pawn on e2");
  check_illegal("1. ⟦Nd2⟧", "White's own pawn is on d2");
  check_illegal("1. e4 d6 2. ⟦e3⟧", "the pawn on e4 cannot move backwards");
  check_illegal("1. e4 e5 2. ⟦exd5⟧", "there is nothing to capture on d5");
  check_illegal("1. e4 d5 2. ⟦d5⟧", "a pawn's capture names the file that it comes from, as in exd5");
  check_illegal("1. ⟦exe4⟧", "a pawn captures onto the next file, and never along the e-file");
  check_illegal("1. ⟦e3e4⟧", "there is no piece on e3");
  check_illegal(from("4k3/8/8/8/8/8/8/4K3 w - -", "1. ⟦Qd1⟧"), "White has no queen");
}

TEST(ChessReasons, TheSafetyOfTheKing) {
  check_illegal("1. d4 e6 2. Nc3 Bb4 3. e3 d5 4. ⟦Nce2⟧", "the knight on c3 is pinned to the king by the bishop on b4");
  check("1. d4 e6 2. Nc3 Bb4 3. e3 d5 4. Ne2", {});
  check_illegal("1. d4 e6 2. c4 Bb4+ 3. ⟦Nf3⟧", "it leaves the king in check from the bishop on b4");
  check_illegal(from("3rk3/8/8/8/8/8/8/4K3 w - -", "1. ⟦Kd2⟧"),
                "the king would be in check on d2, which the rook on d8 attacks");
  check_illegal(from("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "1. ⟦exd6⟧"),
                "taking en passant would put the king in check from the rook on h5");
}

TEST(ChessReasons, Castling) {
  const std::string bare = "4k3/8/8/8/8/8/8/R3K2R w KQ -";
  check_illegal("1. ⟦O-O⟧", "the bishop on f1 and the knight on g1 are in the way");
  check_illegal(from("4k3/8/b7/8/8/8/8/4K2R w K -", "1. ⟦O-O⟧"),
                "the king would cross f1, which the bishop on a6 attacks");
  check_illegal(from("4k3/4r3/8/8/8/8/8/4K2R w K -", "1. ⟦O-O⟧"),
                "the king cannot castle out of check from the rook on e7");
  check_illegal(from("4k1r1/8/8/8/8/8/8/4K2R w K -", "1. ⟦O-O⟧"),
                "the king would be in check on g1, which the rook on g8 attacks");
  check_illegal(from("4k3/8/8/8/8/8/8/4K2R w - -", "1. ⟦O-O⟧"),
                "the start position gives White no right to castle kingside");
  check_illegal(from(bare, "1. Rh2 Ke7 2. Rh1 Ke8 3. ⟦O-O⟧"), "the rook from h1 has already moved");
  check_illegal(from(bare, "1. O-O Ke7 2. ⟦O-O-O⟧"), "White has already castled");
  check_cause(from(bare, "1. Kd1 Ke7 2. Ke1 Ke8 3. O-O"), "Kd1", "The king moved here");
}

TEST(ChessReasons, Pawns) {
  check_illegal(
      "1. e4 a6 2. e5 d5 3. a3 a5 4. ⟦exd6⟧",
      "it is too late to take the pawn on d5 en passant: that is allowed only on the move right after its double step");
  check_cause("1. e4 a6 2. e5 d5 3. a3 a5 4. exd6", "d5", "The pawn arrived here");
  const std::string fen = "8/4P3/8/8/8/8/k7/7K w - -";
  check(from(fen, "1. ⟦e8⟧"),
        {"missing-promotion: e8 is illegal: a pawn that reaches e8 must become a queen, rook, bishop or knight"});
  check_illegal(from(fen, "1. ⟦e8=K⟧"), "a pawn cannot promote to a king");
  check_illegal("1. ⟦e4=Q⟧", "a pawn promotes only on the last rank, not on e4");
}

TEST(ChessReasons, TheOrderOfMoves) {
  check("1. d4 d5 2. Nf3 Nf6 3. ⟦Nd2⟧",
        {"ambiguous-move: Nd2 is ambiguous: the knights on b1 and f3 can both go there"});
  check(
      "1. e4 2. ⟦Nf3⟧",
      {"wrong-side: Nf3 is illegal: it is White's move, but Black is to move: a move of Black's is missing before it"});
  check("1. e4 (1... ⟦c5⟧) e5", {"misplaced-variation: c5 is illegal: the variation starts a move too early. It "
                                 "replaces the move just before its parenthesis, so White is to move"});
  check("1. e4 e5 (1. ⟦d4⟧)", {"misplaced-variation"});
  check("1. f3 e5 2. g4 Qh4# 3. ⟦a3⟧", {"game-over: a3 is illegal: the game is over: Black wins by checkmate"});
  check_cause("1. f3 e5 2. g4 Qh4# 3. a3", "Qh4#", "The game ended here");
  check_illegal(
      "1. e4 e5 1. ⟦e4⟧",
      "White's own pawn is on e4. If a new game starts here, end the one before it with its result, or with *");
}

TEST(ChessReasons, Letters) {
  check("1. ⟦nf3⟧", {"wrong-piece-letter: \"nf3\" cannot be read: a piece letter is a capital, as in Nf3"});
  check("1. ⟦Кf3⟧",
        {"wrong-piece-letter: \"Кf3\" cannot be read: PGN's piece letters are K, Q, R, B and N. If these "
         "are Russian, the move is Nf3. To keep them, add [Letters \"ru\"], or set letters to ru in arbiter.json"});
  check("1. ⟦Af3⟧",
        {"wrong-piece-letter: \"Af3\" cannot be read: PGN's piece letters are K, Q, R, B and N. If these "
         "are Turkish, the move is Nf3. To keep them, add [Letters \"tr\"], or set letters to tr in arbiter.json"});
  check("1. ⟦е4⟧ e5",
        {"look-alike-letter: \"е4\" cannot be read: its е is a Cyrillic letter that only looks like the Latin e"});
}

TEST(ChessReasons, ABadFenNamesItsField) {
  check(from("4k3/8/⟦9⟧/8/8/8/8/4K3 w - -", ""),
        {"bad-position: Bad FEN: rank 6 holds \"9\", which is no piece and no count of empty squares"});
  check(from("4k3/8/8/⟦7⟧/8/8/8/4K3 w - -", "1. Qq9"), {"bad-position: Bad FEN: rank 5 has 7 squares, not 8"});
  check(from("4k3/8/8/8/8/8/8/4K3 ⟦x⟧ - -", ""), {"bad-position: Bad FEN: the side to move is \"x\", not w or b"});
  check(from("4k3/8/8/8/8/8/8/4K3 w ⟦K⟧ -", ""), {"careless-position"});
  check(from("4k3/8/8/8/8/8/8/4K3 w - ⟦e6⟧", ""),
        {"careless-position: The en passant square is dropped: no pawn has just passed e6"});
}

TEST(ChessReasons, Warnings) {
  check("1. e4⟦+⟧ e5 2. N⟦x⟧f3",
        {"wrong-check-mark: e4+ gives no check", "wrong-capture-mark: Nxf3 captures nothing: f3 is empty"});
  check("1. e4 f6 2. Qh5⟦#⟧", {"wrong-check-mark: Qh5# is check but not mate: Black can answer g6"});
  check("[Result \"1-0\"]\n1. e4 ⟦0-1⟧", {"wrong-result: The game ends in 0-1, but its Result tag says 1-0"});
  check("[Date \"⟦2023.02.29⟧\"]", {"impossible-date: 2023.02.29 is no date: that month has no day 29"});
  check("[Date \"????.02.29\"]", {});
  check("[Date \"⟦31.02.2023⟧\"]", {"impossible-date: 31.02.2023 is no date: that month has no day 31"});
  check("[Date \"⟦04/31/2023⟧\"]", {"impossible-date: 04/31/2023 is no date: that month has no day 31"});
  check("[Date \"⟦13.13.2023⟧\"]", {"impossible-date: 13.13.2023 is no date: there is no month 13"});
  check("[Date \"⟦25.03.2023⟧\"] [EventDate \"⟦03/25/2023⟧\"]", {"bad-tag-value", "bad-tag-value"});
  EXPECT_EQ(after_first_fix("[Date \"31.02.2023\"]"), "[Date \"2023.??.??\"]");
  check("[Variant \"⟦Atomic⟧\"]\n1. Ke5", {"unknown-variant"});
}

}  // namespace
}  // namespace arbiter::testing
