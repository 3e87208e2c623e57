#include "core/ide/completion.hpp"

#include <algorithm>

#include "core/format/house_style.hpp"
#include "core/text/unicode.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

TEST(Completion, OffersExactlyTheLegalMoves) {
  EXPECT_EQ(completions("‸").size(), 20U);
  EXPECT_EQ(completions("1. d4 d5 2. Nf3 Nf6 3. Nd‸"), (Texts{"Nbd2", "Nfd2"}));
  EXPECT_EQ(completions("1. e4 f6 2. Qh5+ ‸"), Texts{"g6"});
  EXPECT_EQ(completions("1. e4 e5 (1... N‸) 2. Nf3"), (Texts{"Na6", "Nc6", "Nf6", "Nh6"}));
  EXPECT_EQ(completions("Pe2-e4\nng8‸"), (Texts{"ng8-f6", "ng8-h6"}));
  EXPECT_EQ(completions("S6‸", "toguz"), Texts{"S6:9 -> N5 x10 K+10"});
  EXPECT_EQ(completions("1. [0] a1 ‸", "aether"), (Texts{"[0] a1 ⊕ b3", "[0] a1 ⊕ c2", "[0] a1 ⊕ c4", "[0] a1 ⊕ d3"}));
}

TEST(Completion, IsSilentInCommentsAndStoppedLines) {
  EXPECT_EQ(completions("1. e4 {N‸}"), Texts{});
  EXPECT_EQ(completions("1. e4 ; ‸"), Texts{});
  EXPECT_EQ(completions("1. e5 e6 2. ‸"), Texts{});
}

TEST(Completion, AResultFollowsTheLastMoveAndANewGameTheResult) {
  EXPECT_EQ(completions("1. f3 e5 2. g4 Qh4# ‸"), Texts{"0-1"});
  EXPECT_EQ(accept("1. f3 e5 2. g4 Qh4# 0-1\n\n‸", "e4"), "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4");
}

TEST(Completion, ReplacesTheWholeMoveAndNothingElse) {
  EXPECT_EQ(accept("1. e4 N‸f5", "Nf6"), "1. e4 Nf6");
  EXPECT_EQ(accept("1. e4 ‸c5 2. Nf3", "e5"), "1. e4 e5 2. Nf3");
  EXPECT_EQ(accept("S6:9 -‸> N4 x8 K+8", "S6:9 -> N5 x10 K+10", "toguz"), "S6:9 -> N5 x10 K+10");
  EXPECT_EQ(accept("1. e4 ‸*", "e5"), "1. e4 e5 *");
  EXPECT_EQ(accept("1. e4 N‸*", "Nf6"), "1. e4 Nf6 *");
  EXPECT_EQ(accept("1. e4 ‸2. Nf3", "e5"), "1. e4 e5 2. Nf3");
}

TEST(Completion, FollowsTheStyleOfTheGame) {
  EXPECT_EQ(accept("1. e4 e5 N‸", "Nf3"), "1. e4 e5 2. Nf3");
  EXPECT_EQ(accept("1.e4 e5 2.♘f3 (‸)", "♘c3"), "1.e4 e5 2.♘f3 (2.♘c3)");
  EXPECT_EQ(accept("e4 e5 N‸", "Nf3"), "e4 e5 Nf3");
  EXPECT_EQ(accept("1. A1+C2\n‸", "B1+C3", "aether"), "1. A1+C2\n2. B1+C3");
  EXPECT_EQ(accept("1. [0] a1 + c‸", "[0] a1 ⊕ c4", "aether"), "1. [0] a1 ⊕ c4");
  EXPECT_EQ(accept("1. 8‸", "87(10)", "toguz"), "1. 87(10)");
  EXPECT_EQ(accept("2\nPe2-e4\npe7-e5\n‸", "Ng1-f3"), "3\nPe2-e4\npe7-e5\nNg1-f3");
}

TEST(Completion, OffersTags) {
  EXPECT_EQ(completions("[Ev‸"), (Texts{"Event", "EventDate"}));
  EXPECT_EQ(completions("[Event \"a ‸"), Texts{});
  EXPECT_TRUE(accept("‸", "New game").starts_with("[Event \"?\"]\n[Site \"?\"]\n"));
}

TEST(Completion, EntersAWholeGameInEachNotation) {
  for (const Dialect* dialect : grammar::notations().dialects()) {
    SCOPED_TRACE(dialect->info.name);
    std::mt19937 random(2);
    const RandomGame game = random_game(*dialect, random, {.most_moves = 400});
    const std::unique_ptr<Board> board = start_of(*dialect);
    // Two of the toguz notations are told from the first by how their first move starts.
    std::string text = dialect->info.extensions.empty()
                           ? HouseStyle::standard(*dialect).spell_line(*board, {game.moves.data(), 1},
                                                                       dialect->info.numbers == Numbers::Usual)
                           : "";
    if (!text.empty()) text.resize(text.find(dialect->writer.spell(*board, game.moves.front(), 0)) + 1);
    for (const MoveCode move : game.moves) {
      text = accept(text.append("‸"), dialect->writer.spell(*board, move, 0), kind_of(*dialect));
      text += dialect->info.one_move_a_line ? '\n' : ' ';
      // Random play goes on where nobody can give mate any more.
      for (const Found& found : diagnose(open(text, kind_of(*dialect))))
        ASSERT_EQ(found.diagnostic->code, Code::PlayAfterDraw) << text;
      board->play(move);
    }
    EXPECT_EQ(final_positions(open(text, kind_of(*dialect))), Texts{game.final_position});
  }
}

/// Types the text key by key. Each error on the way must lie in what counts as still being typed.
void check_typing(const std::string& text, std::string_view kind) {
  for (std::size_t size = 1; size <= text.size(); ++size) {
    if (size < text.size() && is_continuation_byte(text[size])) continue;
    const Caret caret(text.substr(0, size) + "‸", kind);
    const std::optional<Span> typed = unfinished_text(caret.document, caret.place, caret.analysis);
    for (const Found& found : diagnose(caret.document, Severity::Error)) {
      ASSERT_TRUE(typed && found.base == caret.base && typed->touches(found.diagnostic->span))
          << caret.text << "\n"
          << english(found.diagnostic->message);
    }
  }
}

TEST(Typing, AWholeGameInEachNotationShowsNoFalseError) {
  for (const Dialect* dialect : grammar::notations().dialects()) {
    std::mt19937 random(3);
    check_typing(random_game(*dialect, random, {.tagged = false}).text, kind_of(*dialect));
    check_typing(random_game(*dialect, random, {.most_moves = 6}).text + "\n" +
                     random_game(*dialect, random, {.most_moves = 6}).text,
                 kind_of(*dialect));
  }
}

TEST(Typing, NorDoMarksResultsAndDiagrams) {
  check_typing("1. e4 $14 e5 +- 2. Nf3 ½-½", "pgn");
  check_typing("7-6* 2-2*\nPlayer 1 wins\n", "toguz");
  check_typing("**1.** [0] a1 ⊕ c2 → [03] on c2\n**2.** [03] c2 → a1\n", "aether");
  check_typing("[Size \"3\"]\n1. [0] a1 ⊕ b2\n  a b c\n1 . 1 2\n2 1 02 0\n3 2 0 1", "aether");
}

TEST(Typing, AWholeIllegalMoveIsNotExcused) {
  const Caret caret("1. e4 e5 2. Ke3‸");
  EXPECT_FALSE(unfinished_text(caret.document, caret.place, caret.analysis));
}

}  // namespace
}  // namespace arbiter::testing
