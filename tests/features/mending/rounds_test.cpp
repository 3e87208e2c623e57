// Whole rounds of score sheets, as people type them.

#include <gmock/gmock.h>

#include "core/messages/languages.hpp"
#include "core/record/notes/own_notes.hpp"
#include "core/repair/round.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

using ::testing::HasSubstr;

struct MendedRound {
  explicit MendedRound(std::string_view typed, std::string_view kind = "pgn", const Catalogue& words = english) {
    RoundMender round(open(typed, kind), {{}, &words}, true);
    while (round.step()) {
    }
    for (std::size_t index = 0; index < round.document().entries().size(); ++index)
      text += apply_edits(round.document()[index].segment->text, Change{{}, round.edits}.edits_in(index));
    for (const Message& task : round.tasks) tasks += english(task) + "\n";
  }
  std::string text;
  std::string tasks;
};

/// It needs no person, and a second run changes nothing.
void check_mended(std::string_view typed, std::string_view meant, std::string_view kind = "pgn") {
  const MendedRound round(typed, kind);
  EXPECT_EQ(round.text, meant);
  EXPECT_EQ(round.tasks, "") << typed;
  EXPECT_EQ(MendedRound(round.text, kind).text, round.text);
}

const std::string kPlayers = "[White \"Orlin, Vera\"]\n[Black \"Tamm\"]\n\n";

TEST(Rounds, EachSheetHasItsOwnLetters) {
  check_mended("1. e4 d5 2. ? Dxd5 3. Sc3 *\n\n1. e4 e5 2. Cf3 Cc6 3. Fb5 *\n",
               "[Letters \"de\"]\n\n1. e4 d5 2. exd5 {written ?} Dxd5 3. Sc3 *\n\n[Letters \"fr\"]\n\n1. e4 e5 2. Cf3 "
               "Cc6 3. Fb5 *\n");
}

TEST(Rounds, ALookAlikeIsSpelling) {
  check_mended("1. е4 е5 2. Ке2 Кс6", "[Letters \"ru\"]\n\n1. e4 e5 2. Кe2 Кc6");
  check_mended("1. е4 е5 2. Nf3 Nс6 3. Вb5 а6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6");
  check_mended("1. [0] а1 ⊕ [3] с2 → [03] на с2\n", "1. [0] a1 ⊕ [3] c2 → [03] на c2\n", "aether");
}

TEST(Rounds, TheBoardDecidesTheLetterCase) {
  const std::string game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 5. O-O *";
  check_mended("1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 bxc6 5. o-o *", game);
  check_mended("1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 BXC6 5. O-O *", game);
  check_mended("pe2-e4\npe7-e5\nng1-f3\n", "Pe2-e4\npe7-e5\nNg1-f3\n", "chess");
  // The pawn and the bishop can both take, and only a later move tells.
  const std::string start = "1. d4 nf6 2. c4 e6 3. nc3 bb4 4. bd2 bxc3 5. bxc3 ";
  EXPECT_THAT(MendedRound(start + "d5 6. bg5").text, HasSubstr("4. Bd2 Bxc3 5. bxc3 d5 6. Bg5"));
  EXPECT_THAT(MendedRound(start + "d5 6. b3").text, HasSubstr("4. Bd2 Bxc3 5. Bxc3 d5 6. b3"));
  EXPECT_THAT(MendedRound(start).tasks, HasSubstr("a guess, or 5. "));
}

TEST(Rounds, ASmallRussianLetterMayBeAQueen) {
  const std::string game = "[Letters \"ru\"]\n\n1. e4 d5 2. e:d5 Кf6 3. Кc3 Ф:d5";
  check_mended("1. е4 d5 2. е:d5 кf6 3. кс3 ф:d5", game);
  check_mended("1. е4 d5 2. е:d5 кf6 3. кс3 Ф:d5", game);
  EXPECT_THAT(MendedRound("1. е4 е5 2. кf3 f6 3. d4 фе7 4. d:е5 ф:е5 5. кс3").tasks, HasSubstr("a guess"));
}

TEST(Rounds, ANoteQuotesWhatWasTyped) {
  EXPECT_THAT(MendedRound("1. E4 D5 2. EXD5 QXD5 3. NC6 QE5+ 4. NCE2").text, HasSubstr("3. Nc3 {written NC6}"));
}

TEST(Rounds, WordsAfterTheLastMoveAreAComment) {
  check_mended("1. e4 e5 2. Кf3 Кc6\nЧёрные сдались\n", "[Letters \"ru\"]\n\n1. e4 e5 2. Кf3 Кc6\n{Чёрные сдались}\n");
  check_mended("1. e4 e5 draw 1/2-1/2", "1. e4 e5 {draw} 1/2-1/2");
}

TEST(Rounds, AHeaderMayBeInSpanish) {
  check_mended("Blancas: García\nRonda: 3\n\n1. e4 e5 *", "[White \"García\"]\n[Round \"3\"]\n\n1. e4 e5 *");
}

TEST(Rounds, AFalseResultNeedsAPerson) {
  EXPECT_THAT(MendedRound("1. f3 e5 2. g4 Qh4# 1-0").tasks, HasSubstr("is doubtful"));
}

TEST(Rounds, SwappedMovesKeepTheirOwnTotals) {
  EXPECT_THAT(MendedRound("1. 76(10) 98 2. 87(4) 66 3. 12(22) 76(8)", "toguz").text,
              HasSubstr("2. 66 {written 87(4)}"));
}

TEST(Rounds, ASheetThatIsJoinedAgainAddsNoNote) {
  const std::string other = kPlayers + "1. e4 e4 2. Nf3 Nc6 *\n";
  const std::string once = MendedRound(kPlayers + "1. e4 e5 2. Nf3 Nc6 *\n\n" + other).text;
  EXPECT_THAT(once, HasSubstr("{the other sheet has e4}"));
  EXPECT_EQ(MendedRound(once + other).text, once);
}

TEST(Rounds, ColumnsAreOrderedAndThenMended) {
  check_mended("1. e4 d5  3. Nc6 Qe5+\n2. exd5 Qxd5  4. Nce2 *\n",
               "1. e4 d5\n2. exd5 Qxd5\n3. Nc3 {written Nc6} Qe5+\n4. Nce2\n*\n");
}

TEST(Rounds, ATableOrASheetWithNoDotsMayBeInAnySpelling) {
  for (const char* sheet : {"| № | White | Black | № | White | Black |\n|---|---|---|---|---|---|\n| 1 | E4 | E5 | 3 | "
                            "BB5 | A6 |\n| 2 | NF3 | NC6 | 4 | | |\n",
                            "1 е4 е5   3 Сb5 а6\n2 Кf3 Кс6\n", "1. E4\n1. E5\n2. NF3\n2. NC6\n3. BB5\n3. A6\n"})
    EXPECT_EQ(final_positions(open(MendedRound(sheet, "toguz").text)),
              final_positions(open("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6")))
        << sheet;
}

TEST(Rounds, ManyRowsMayBeSwapped) {
  const MendedRound round("1. e4 e5 2. Nc6 Nf3 3. a6 Bb5 4. Nf6 Ba4 5. b5 d3 6. Be7 Bb3 *");
  EXPECT_EQ(final_positions(open(round.text)),
            final_positions(open("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 b5 6. Bb3 Be7")));
}

TEST(Rounds, AnArrowOntoAPieceIsAMerge) {
  check_mended("1. [0] a1 + c2\n2. [03] c2 -> d4\n", "1. [0] a1 + c2\n2. [03] c2 + d4 {written [03] c2 -> d4}\n",
               "aether");
  EXPECT_EQ(after_first_fix("1. [0] a1 ⊕ c2\n2. [03] c2 → d4\n3. [1] b1 ⊕ d4\n4. [2] c3 → b1\n", "aether"),
            "1. [0] a1 ⊕ c2\n2. [03] c2 ⊕ d4\n3. [1] b1 ⊕ d4\n4. [2] c3 → b1\n");
}

TEST(Rounds, TwoSheetsBecomeOneAndLoseNothing) {
  check_mended(
      kPlayers +
          "1. e4 e5 2. Nf6 Nc6 3. Ba4 Nf6 *\n\n[White \"V. Orlin\"]\n[Black \"Tamm\"]\n[Board \"2\"]\n\n"
          "1. e4 e4 2. Nf3 {quickly} Nc6 3. Bb5 a6 4. Ba4 Nf6 (4... d6) *\n",
      "[White \"Orlin, Vera\"]\n[Black \"Tamm\"]\n[Board \"2\"]\n\n{the other sheet has [White \"V. Orlin\"]}\n"
      "1. e4 e5 {the other sheet has e4} 2. Nf3 {written Nf6} {quickly} Nc6 3. Bb5 {only on the other sheet} a6 {only "
      "on the other sheet} 4. "
      "Ba4 Nf6 (4... d6) *\n\n");
  check_mended(kPlayers + "1. e4 e5 *\n\n" + kPlayers + "1. e4 e5 2. Nf3 *\n",
               kPlayers + "1. e4 e5 2. Nf3 {not on the other sheet} *\n\n");
}

TEST(Rounds, SheetsThatDifferAreNotSettledInSilence) {
  const MendedRound moves(kPlayers + "1. e4 e5 2. Nf3 Nc6 *\n\n" + kPlayers + "1. e4 e5 2. Nc3 Nc6 *\n");
  EXPECT_THAT(moves.tasks, HasSubstr("is doubtful\n2. Nf3: the other sheet has Nc3; a guess"));
  EXPECT_THAT(MendedRound(kPlayers + "1. e4 e5 1-0\n\n" + kPlayers + "1. e4 e5 0-1\n").tasks,
              HasSubstr("the other sheet has 0-1"));
  const std::string rematch = kPlayers + "1. e4 e5 2. Nf3 *\n\n" + kPlayers + "1. d4 d5 2. c4 *\n";
  EXPECT_EQ(MendedRound(rematch).text, rematch);
}

TEST(Rounds, ACommentOfTheShorterSheetStaysOnItsMove) {
  check_mended(kPlayers + "1. e4 e5 2. Nf3 d6 *\n\n" + kPlayers + "1. e4 e5 {in haste} *\n",
               kPlayers + "1. e4 e5 {in haste} 2. Nf3 {not on the other sheet} d6 *\n\n");
}

TEST(Rounds, ASheetThatNoLanguageReadsStaysAsItIs) {
  const std::string typed = "1. у4 у5 2. Та3 Тс6 3. Ис4 Ис5 4. с3 Та6 5. в4 учв4 *\n";
  EXPECT_EQ(MendedRound(typed).text, typed);
}

TEST(Rounds, TwoPointsAreAResult) {
  check_mended("1. 87(10) 87(10) 2. 22 99(22)\n0:2\n", "1. 87(10) 87(10) 2. 22 99(22)\n0:2\n", "toguz");
}

TEST(Rounds, AThirdMoveMayBeNearerToBothSheets) {
  EXPECT_THAT(MendedRound(kPlayers + "1. e4 e5 2. Nh3 Nc6 *\n\n" + kPlayers + "1. e4 e5 2. Nf4 Nc6 *\n").text,
              HasSubstr("2. Nf3 {written Nh3; a guess, or 2. Nh3} {the other sheet has Nf4}"));
}

TEST(Rounds, ARowThatOneSheetLacksIsMendedAndNotDropped) {
  const MendedRound round(kPlayers + "1. e4 e5 2. Nf3 Nc6 3. h3 Bg5 4. Bb5 Nf6 5. O-O a6 *\n\n" + kPlayers +
                          "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O a6 *\n");
  EXPECT_THAT(round.text, HasSubstr("3. h3 {not on the other sheet} Bc5 {written Bg5"));
}

TEST(Rounds, WhereTooManyReadingsFitTheQuestionMarkStays) {
  const MendedRound round("1. e4 d5 2. ? Qxd5 3. ? ? *");
  EXPECT_PRED2(has_match, round.text,
               R"(^1\. e4 d5 2\. exd5 .written \?. Qxd5 3\. \? .readings that fit: [0-9]{3,4}. \? \*$)");
  EXPECT_THAT(round.tasks, HasSubstr("is doubtful\n3. ?: readings that fit"));
  EXPECT_EQ(MendedRound(round.text).text, round.text);
}

TEST(Rounds, VariationsAndSidelinesAreMended) {
  check_mended("1. e4 e5 (1... d5 2. ? Qxd5 (2... Nf6 3. Bb6+ c6 4. Ba4)) 2. Nf3 *",
               "1. e4 e5 (1... d5 2. exd5 {written ?} Qxd5 (2... Nf6 3. Bb5+ {written Bb6+} c6 4. Ba4)) 2. Nf3 *");
  const auto lesson = [](const Texts& blocks) {
    std::string text;
    for (const std::string& block : blocks) text += "```pgn\n" + block + "\n```\n";
    return text;
  };
  check_mended(lesson({"1. e4 d5 2. exd5 Qxd5 3. exd5 Qxd5 4. Nc3 Qa5", "5. d4 Qxc3+", "4. Nf3 Bg4 5. Be2"}),
               lesson({"1. e4 d5 2. exd5 Qxd5 {written, not played: 3. exd5 Qxd5} 3. Nc3 Qa5", "4. d4 Qxc3+",
                       "3. Nf3 Bg4 4. Be2"}),
               "md");
}

TEST(Rounds, NotesAreKnownAgainInEveryLanguage) {
  for (const Catalogue* words : catalogues()) {
    for (int kind = 0; kind <= MendingNote::Undecided; ++kind) {
      MendingNote note = MendingNote::of(static_cast<MendingNote::Kind>(kind), "Nf6");
      EXPECT_EQ(mending_note((*words)(note.words)).value().kind, kind) << (*words)(note.words);
      note.doubt(std::array<Message, 2>{Message::of("2. Nh3"), MendingNote::kOthers});
      EXPECT_EQ(english(mending_note((*words)(note.words)).value().words), english(note.words));
    }
  }
  // Files hold these, so a better translation must not change them.
  for (const char* note : {"written ?; a guess, or 2. Nh3", "записано Nf6; догадка", "записано Nf6; здогад",
                           "Nf6 деп жазылған; болжам", "Nf6 yazılıb; ehtimal"})
    EXPECT_TRUE(mending_note(note).value().is_guess) << note;
  for (const char* own : {"written by Tal", "записано вчера", "written Nf6, I think"})
    EXPECT_FALSE(mending_note(own)) << own;
  EXPECT_EQ(MendedRound("1. e4 d5 2. ? Qxd5", "pgn", *catalogue_for("ru")).text, "1. e4 d5 2. exd5 {записано ?} Qxd5");
}

TEST(Headers, WhatIsCertainIsFixed) {
  for (const char* date : {"28.09.2025", "28 September 2025", "Sept 28th, 2025", "28 de septiembre de 2025",
                           "28 сентября 2025 г.", "2025-09-28", "2025 жылғы 28 қыркүйек"})
    EXPECT_EQ(fixed(std::string("[Date \"") + date + "\"]\n1. e4"), "[Date \"2025.09.28\"]\n1. e4") << date;
  for (const char* text :
       {"[Date \"03/04/2025\"]\n1. e4", "[Date \"17-19 May 2025\"]\n1. e4", "[Date \"May 2025, late\"]\n1. e4"})
    EXPECT_EQ(fixed(text), text);
  EXPECT_EQ(fixed("[Result \"1:0\"]\n1. e4 1:0"), "[Result \"1-0\"]\n1. e4 1-0");
  EXPECT_EQ(fixed("[Result \"1-0 by default\"]\n1. e4 1-0"), "[Result \"1-0 by default\"]\n1. e4 1-0");
  EXPECT_EQ(fixed("[event Club night]\n[WHITE \"A\"]\n\n1. e4 ? 2. d4 1-0"),
            "[Event \"Club night\"]\n[White \"A\"]\n[Result \"1-0\"]\n\n1. e4 ? 2. d4 1-0");
  EXPECT_EQ(fixed("Тур 3, доска 2\nБелые: Орлин \"В\"   Чёрные: Тамм\n№ Белые Чёрные\n1. e4 (1:30) e5 1:21\nРезультат: "
                  "0 : 1\n"),
            "[Round \"3\"]\n[Board \"2\"]\n[White \"Орлин \\\"В\\\"\"]\n[Black \"Тамм\"]\n[Result \"0-1\"]\n\n1. e4 "
            "{1:30} e5 {1:21}\n0-1\n");
}

TEST(Headers, TheyPartGamesAndTitlesAreNone) {
  EXPECT_EQ(final_positions(open("White: A\n1. e4 e5\nWhite: B\n1. d4 1-0\n\nResult: 1-0\n\nWhite: C  1. c4")).size(),
            3U);
  check("⟦Round 3⟧\n\n[Event \"A\"]\n[Round \"3\"]\n1. e4 *", {"heading"});
  check("1. e4 e5\n⟦White⟧ wins", {"unreadable-move"});
}

TEST(Draws, PlayAfterThemAndWinsThatCannotBeGetAWarning) {
  std::string shuffle;
  for (int times = 0; times < 4; ++times) shuffle += "Nf3 Nf6 Ng1 Ng8 ";
  check(shuffle, {});
  check(shuffle + "⟦Nf3⟧ Nf6 Ng1 Ng8 e4", {"play-after-draw"});
  // The first time, the rooks could still castle.
  check("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8 e4", {});
  check("[FEN \"k7/8/8/8/8/8/8/KR6 w - - 149 99\"]\n99. Rb2 ⟦Ka7⟧ 100. Rb1", {"play-after-draw"});
  check("[FEN \"k7/8/8/8/8/8/r7/KN6 w - - 0 1\"]\n1. Kxa2 ⟦Kb8⟧", {"play-after-draw"});
  check("[FEN \"k7/8/8/8/8/8/8/KR6 w - - 0 1\"]\n1. Rb2 ⟦0-1⟧", {"wrong-result"});
  check("[FEN \"kn6/8/8/8/8/8/8/KR6 w - - 0 1\"]\n1. Rb2 0-1", {});
}

}  // namespace
}  // namespace arbiter::testing
