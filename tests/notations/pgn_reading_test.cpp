#include "core/record/limits.hpp"
#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

const std::string kItalian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ";
const std::string kPromotion = "[FEN \"8/4P3/8/8/8/8/k7/7K w - - 0 1\"]\n1. ";

TEST(PgnReading, SpellingsOfAMove) {
  for (const char* castle : {"0-0", "o-o", "O–O", "e1g1", "Ke1-g1"})
    check_reads_as(kItalian + "4. " + castle, kItalian + "4. O-O");
  for (const char* knight : {"♘f3", "♞f3", "Ng1-f3", "g1f3", "Ngf3", "N1f3", "Ng1f3"})
    check_reads_as(std::string("1. ") + knight, "1. Nf3");
  for (const char* pawn : {"e2e4", "e2-e4", "Pe4", "♙e4"}) check_reads_as(std::string("1. ") + pawn, "1. e4");
  for (const char* capture : {"N:e5", "Ne5:", "N×e5", "Ne5"})
    check_reads_as(kItalian + "4. " + capture, kItalian + "4. Nxe5");
  for (const char* promotion : {"e8Q", "e8(Q)", "e8=q", "e7e8q", "e8/Q"})
    check_reads_as(kPromotion + promotion, kPromotion + "e8=Q");
  for (const char* passing : {"exd6e.p.", "exd6 e.p.", "exd6 ep", "ed6"})
    check_reads_as(std::string("1. e4 a6 2. e5 d5 3. ") + passing, "1. e4 a6 2. e5 d5 3. exd6");
  check_reads_as("1. e4 Z0 2. d4", "1. e4 -- 2. d4");
}

// What follows a token decides whether a `plain_…` rule reads it or the general one.
TEST(PgnReading, TheShortRulesGiveTheSameTokensAsTheGeneralOnes) {
  const auto token_at = [](const std::string& text, std::size_t offset) {
    const Analysis analysis = analyse(open(text)[0].segment, Severities::strict());
    const Token& token = analysis.record.tokens[token_from(analysis.record, static_cast<Offset>(offset))];
    return std::tuple(token.span.end, token.kind, token.flags, token.status, token.move,
                      token.kind == TokenKind::Result ? token.get<Result>() : Result::Unfinished,
                      analysis.diagnostics.size());
  };
  const std::string before = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"]\n1. ";
  for (const char* word : {"O-O", "O-O-O", "Rxa8+", "Kd2", "Kd2 1-0", "Kd2 0-1", "Kd2 1/2-1/2"}) {
    const std::string text = before + word;
    EXPECT_EQ(token_at(text + "\n" + std::string(16, ' '), text.size() - 1), token_at(text + "\t", text.size() - 1))
        << word;
  }
}

TEST(PgnReading, NumbersMarksAndComments) {
  for (const char* text :
       {"e4 e5 Nf3", "1.e4 e5 2.Nf3", "1. e4 1.... e5 2. Nf3", "1. e4 1. ... e5 2. Nf3", "1 e4 e5 2 Nf3",
        "1. e4 1… e5 2. Nf3*", "1. e4 1. . . e5 2. Nf3", "1. e4 . . . e5 2. Nf3", "1. e4!? $14 e5 += 2. Nf3 N ± ½-½",
        "1.\u00A0e4\u2003e5\r2. Nf3 1/2", "{a\n\n[%clk 0:01:00]} 1. e4 ({b} 1. d4) e5 ; c )\n%d\n2. Nf3"}) {
    check_reads_as(text, "1. e4 e5 2. Nf3");
  }
}

TEST(PgnReading, LooseTags) {
  check_reads_as("  [Event \"The \"big\" one\"] [Site \"C:\\\"]\n[White “A”] 1. e4", "1. e4");
  check("⟦[Event \"open]⟧\n1. e4", {"bad-tag"});
  check("[FEN \"4k3/8/8/8/8/8/8/4K2R w K – 0 1\"]⟦]⟧\n[Site \"b\"]\n1. O-O *", {"bad-tag"});
  check("⟦[Event \"a long\nname\"]⟧\n[Site \"b\"]\n1. e4 *", {"bad-tag"});
}

TEST(PgnReading, AFenOfFourFieldsTakesItsNumbersFromTheGame) {
  const std::string fen = "[FEN \"8/4P3/8/8/8/8/k7/7K b - -\"]\n\n";
  check(fen + "23... Kb2 24. e8=Q", {});
  check(fen + "23... Kb2 ⟦25.⟧ e8=Q", {"wrong-move-number: This is move 24, not 25"});
  EXPECT_EQ(formatted(fen + "23...Kb2 e8Q"), fen + "23... Kb2 24. e8=Q\n");
}

TEST(PgnReading, Chess960CastlesWithEitherKindOfRights) {
  for (const std::string rights : {"KQkq", "HAha"}) {
    const std::string text = "[Variant \"Fischerandom\"]\n[FEN \"r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR w " + rights +
                             " - 0 1\"]\n1. O-O O-O-O";
    EXPECT_EQ(final_positions(open(text)), Texts{"2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 2 2"});
  }
}

TEST(PgnReading, ADoubleForfeitIsNoCastling) {
  check_reads_as("[Result \"0-0\"]\n\n0-0\n\n[Result \"0-0\"]\n" + kItalian + "0-0", "[Event \"a\"] * " + kItalian);
}

TEST(PgnReading, WhereGamesEnd) {
  const auto games = [](std::string_view text) { return final_positions(open(text)).size(); };
  EXPECT_EQ(games("1. e4 * {same game} 1. d4 *"), 2U);
  EXPECT_EQ(games("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4"), 2U);
  EXPECT_EQ(games("[Event \"a\"]\n\n[Event \"b\"]\n\n\n\n1. d4"), 2U);
  EXPECT_EQ(games("[Event \"a\"]\n\n[Site \"b\"]\n1. d4"), 1U);
  EXPECT_EQ(games("{only a comment}\n"), 0U);
  check("1. e4 *\n\n⟦Round two⟧\n\n[Event \"b\"]\n1. d4 *", {"heading"});
  check("⟦Lesson 1: the e4 opening⟧\n[Event \"b\"]\n1. e4 *", {"heading"});
}

TEST(PgnReading, AnOpenBracketNeverDisturbsTheNextGame) {
  const std::string next = "\n\n[Event \"b\"]\n1. d4 {fine} ⟦Ke7⟧ *";
  check("1. e4 ⟦{⟧good" + next, {"unclosed-comment", "illegal-move"});
  check("1. e4 ⟦(⟧1. d4 d5" + next, {"unclosed-variation", "illegal-move"});
  check("1. e4 {quoted:\n[Event \"x\"]\n} e5 ⟦)⟧ 2. Nf3", {"stray-bracket"});
  check("1. e4 ⟦{⟧good 1... e5 {solid}", {"brace-in-comment"});
  check("1. e4 {a {b} ⟦then⟧ {d} e} e5",
        {"unreadable-move: \"then\" cannot be read: comments do not nest, so the one before it ends at its first }"});
  check("1. e4 {a {b}⟦}⟧ e5",
        {"stray-bracket: This } closes no comment: comments do not nest, so the one before it ends at its first }"});
  check("1. e4 {a {b} ⟦then⟧ e5",
        {"unreadable-move: \"then\" cannot be read: a move in pgn looks like Nf3, and other words go in {braces}"});
  EXPECT_EQ(after_first_fix("1. e4 {a {b} then {d} e} e5"), "1. e4 {a (b) then (d) e} e5");
  EXPECT_EQ(after_first_fix("1. e4 {a {b}} e5"), "1. e4 {a (b)} e5");
  check("1. e4 {a { is text here} e5", {});
}

TEST(PgnReading, OneMistakeStopsOnlyItsOwnLine) {
  check("1. e4 e5 2. ⟦Ke3⟧ Nc6 3. Zz9 (3. Qq1) *", {"illegal-move"});
  check("1. e4 (1. ⟦e5⟧ a1) (1. ⟦Nf4⟧) e5 2. ⟦Ke3⟧ (2. Nf3 ⟦Nc5⟧)", Texts(4, "illegal-move"));
}

TEST(PgnReading, MovesOfAnotherGameOverruleTheExtension) {
  check_reads_as("[Event \"PlayOK\"]\n1. 76(10) 22(10) *", "7-6* 2-2*", "pgn");
  EXPECT_EQ(final_positions(open("[Event \"forfeit\"]\n1-0\n\n[Event \"b\"]\n1. 76(10) *")).front(),
            final_positions(open("[Event \"a\"]", "toguz")).front());
  check("⟦Dear diary⟧", {"unknown-notation"});
  check("", {});
}

TEST(PgnReading, AGamePastALimitSparesTheOthers) {
  const std::string text = "1. e4 " + std::string(limits::kVariationDepth + 1, '(') + "\n\n[Event \"b\"]\n1. e5 *";
  const std::vector<Found> found = diagnose(open(text));
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].diagnostic->code, Code::LimitExceeded);
  EXPECT_EQ(english(found[0].diagnostic->message),
            "This game nests variations more than 10000 deep, so it is not judged");
  EXPECT_EQ(found[0].span(), (Span{0, 200}));
  EXPECT_EQ(found[1].span().in(text), "e5");
}

TEST(PgnReading, IgnoreCommentsHoldForOneGame) {
  check("1. e5 {arbiter: ignore illegal-move} *\n1. ⟦e5⟧ *", {"illegal-move"});
  check("1. e4+ e6+ 2. e6 {As played. arbiter: ignore Illegal-Move, wrong-check-mark since the sheet says so}", {});
  check("1. ⟦e5⟧ {arbiter: ignore wrong-result}", {"illegal-move"});
}

TEST(CoordinateReading, TheListAndItsBoard) {
  check_reads_as("4\nPe2-e4\npb7-b6\nBf1-a6\nbc8xa6", "1. e4 b6 2. Ba6 Bxa6");
  check("⟦3⟧\nPe2-e4\npe7-e5", {"wrong-count-line: The game has 2 moves, not 3"});
  check("2\nPe2-e4\n⟦what⟧\npe7-e5", {"unreadable-move"});
  check("Pe2-e4\n⟦Pe7-e5⟧",
        {"wrong-side: Pe7-e5 is illegal: a capital letter names a white piece, but Black is to move"});
  EXPECT_EQ(final_positions(open("1\nPe2-e4\n1\nPd2-d4\n")).size(), 2U);

  const std::string top = "1\nPe2-e4\n\nrnbqkbnr\npppppppp\n........\n........\n";
  const std::string bottom = "\n........\nPPPP.PPP\nRNBQKBNR\n";
  check(top + "....P..." + bottom, {});
  check(top + "...⟦P⟧...." + bottom,
        {"diagram-differs: The board shows a white pawn on d4, where the game has nothing"});
  check(top + "⟦....P..⟧" + bottom, {"diagram-differs: This row has 7 squares, not 8"});
  EXPECT_EQ(formatted(top + "....P.." + bottom), top + "....P.." + bottom);
  check("2\n⟦e2-e4⟧\ne7-e5", {"unreadable-move"});
  check("⟦Pe2-e9⟧\npe7-e5\nNg1-f3", {"unreadable-move"});
  check("2\n⟦Pe2-е4⟧\npe7-e5", {"look-alike-letter"});
  EXPECT_EQ(after_first_fix(top + "...P...." + bottom), top + "....P..." + bottom);
}

}  // namespace
}  // namespace arbiter::testing
