#include <algorithm>

#include "core/record/replay/replay.hpp"
#include "core/text/words.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

/// What the example of each code has underlined, and the message that it gets.
struct Verdict {
  std::string_view code;
  std::string_view underlined;
  std::string_view message;
};

const std::vector<Verdict> kVerdicts{
    {"illegal-move", "Bb6", "Bb6 is illegal: the bishops on c1 and f1 cannot reach b6"},
    {"ambiguous-move", "Nd2", "Nd2 is ambiguous: the knights on b1 and f3 can both go there"},
    {"unreadable-move", "Nff3f",
     "\"Nff3f\" cannot be read: a move in pgn looks like Nf3, and other words go in {braces}"},
    {"illegible-move", "?", "A move is due here, so this stands for an illegible one"},
    {"replacement-character", "\uFFFD",
     "A letter could not be decoded here. If the file is open in the wrong encoding, reopen it in the right one before "
     "you save, or the letters are lost for good"},
    {"wrong-side", "Pe7-e5", "Pe7-e5 is illegal: a capital letter names a white piece, but Black is to move"},
    {"misplaced-variation", "c5",
     "c5 is illegal: the variation starts a move too early. It replaces the move just before its parenthesis, so White "
     "is to move"},
    {"sheet-in-columns", "3. Nf3",
     "This sheet is set in columns, which start at moves 1 and 3, so it is not read across"},
    {"game-over", "Kf2", "Kf2 is illegal: the game is over: Black wins by checkmate"},
    {"missing-promotion", "a8", "a8 is illegal: a pawn that reaches a8 must become a queen, rook, bishop or knight"},
    {"wrong-piece-letter", "Sf3",
     "\"Sf3\" cannot be read: PGN's piece letters are K, Q, R, B and N. If these are German, the move is Nf3. To keep "
     "them, add [Letters \"de\"], or set letters to de in arbiter.json"},
    {"look-alike-letter", "е4", "\"е4\" cannot be read: its е is a Cyrillic letter that only looks like the Latin e"},
    {"wrong-stone-count", "N8:8 -> S7", "N8 holds 9 stones, not 8"},
    {"wrong-last-pit", "8-6", "9 stones from S8 end in N7, not in pit 6"},
    {"double-move", "2x9-1",
     "2x9-1 is illegal: nobody moves twice in a row. The house rule that a tuzdyk earns another move needs the tag "
     "[Rules \"extra-move\"]"},
    {"wrong-capture", "x8", "The move captures 10 stones in N7, not 8"},
    {"wrong-tuzdyk", "T", "No tuzdyk here: the last stone makes 11 in N2, not 3"},
    {"wrong-kazan", "(20)", "North's kazan holds 22 after this move, not 20"},
    {"false-atsyz", "N atsyz", "North is not atsyz: North still has 78 stones to sow"},
    {"wrong-mask", "[1] a1 ⊕ c2", "a1 holds [0], not [1]"},
    {"wrong-sign", "[0] a1 → c2", "c2 holds [3], so this move is a merge"},
    {"wrong-merge-result", "[01]", "[0] and [3] make [03], not [01]"},
    {"diagram-differs", "0", "The diagram shows [0] on a1, where the game has nothing"},
    {"bad-position", "3K3", "Bad FEN: rank 3 has 7 squares, not 8"},
    {"bad-tag", "[Event \"Club night]", "This tag cannot be read: a tag is written [Name \"value\"], on one line"},
    {"unclosed-comment", "{", "This comment is never closed"},
    {"unclosed-variation", "(", "This variation is never closed"},
    {"stray-bracket", ")", "This ) closes no variation"},
    {"unknown-notation", "Dear diary",
     "No chess, toguz kumalak or Aether notation was found in this text. If it is a game, check how its first moves "
     "are written. On the command line, --notation names one"},
    {"wrong-check-mark", "+", "Nf3+ gives no check"},
    {"wrong-capture-mark", "x", "Nxf3 captures nothing: f3 is empty"},
    {"wrong-move-number", "3.", "This is move 2, not 3"},
    {"wrong-result", "1-0", "The result is 0-1, not 1-0: Black wins by checkmate"},
    {"wrong-count-line", "3", "The game has 2 moves, not 3"},
    {"repeated-tag", "[Round \"1\"]", "The game already has a Round tag, and the first one counts"},
    {"impossible-date", "2024.25.03", "2024.25.03 is no date: there is no month 25"},
    {"unknown-variant", "Crazyhouse", "Arbiter does not know the rules of \"Crazyhouse\", so the moves are not judged"},
    {"wrong-stone-total", "8,2S/1S,8 80 70 S 1", "The stones add up to 153, not 162"},
    {"no-position", "S5:8 -> N3 x6 K+6",
     "No game starts with this count, so these moves are judged one by one, as examples without a position"},
    {"heading", "Spring Open", "This text is outside any game and holds no move"},
    {"brace-in-comment", "{",
     "This comment runs on to the end of the next one, so the moves between them are not judged. Is a } missing?"},
    {"moves-in-comment", ";", "A semicolon makes the rest of its line a comment, so these moves are not judged"},
    {"split-move", "N", "N is read as a mark, and c6 as a pawn's move. If Nc6 was played, write it as one word"},
    {"bad-tag-value", "24/06/2025", "A date is written YYYY.MM.DD"},
    {"careless-position", "K",
     "The castling right K is dropped: White's king and that rook are not on their home squares"},
    {"line-not-judged", "Ke3", "This cannot be played, so the rest of its line is not judged"},
    {"unknown-code", "wrong-reslt", "There is no code \"wrong-reslt\" to ignore"},
    {"nonstandard-spelling", "♘f3", "The standard spelling is Nf3"},
    {"unstated-outcome", "8-7", "The move captures 10 stones in N7"},
    {"header-line", "White: Orlin, Vera", "Other programs do not read this line of the sheet's header"},
    {"play-after-draw", "Rb2",
     "The game was drawn before this move: 75 moves have passed with no capture and no pawn's move"},
    {"missing-result", "1-0", "The game has no Result tag"},
    {"source-left-out", "[03] → a1", "The source cell, c2, is left out"},
};

TEST(Codes, EachExampleGetsItsRangeItsMessageAndItsFix) {
  for (const CodeInfo& info : all_codes()) {
    if (info.example.empty()) continue;
    SCOPED_TRACE(info.name);
    const std::vector<Found> found = diagnose(open(info.example), std::max(info.severity, Severity::Warning));
    const auto verdict = std::ranges::find(kVerdicts, info.name, &Verdict::code);
    ASSERT_NE(verdict, kVerdicts.end());
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found.front().diagnostic->code, info.code);
    EXPECT_EQ(found.front().span().in(info.example), verdict->underlined);
    EXPECT_EQ(english(found.front().diagnostic->message), verdict->message);
    EXPECT_EQ(after_first_fix(info.example), info.mended);
    check(info.mended, {});
  }
}

TEST(Codes, AFloodOfDiagnosticsIsCutShortAndSaysSo) {
  const std::vector<Found> found =
      diagnose(open("1. e4 " + std::string(Findings::kMostPerGame + 5, ')')), Severity::Hint);
  ASSERT_EQ(found.size(), Findings::kMostPerGame + 1);
  EXPECT_EQ(english(found.back().diagnostic->message), "5 more diagnostics of this game are left out");
}

TEST(Examples, OnlyTheFilesOfMistakesHaveAny) {
  for (const std::filesystem::path& path : example_files()) {
    const std::vector<Found> found = diagnose(open(read_text(path), path.extension().string().substr(1)));
    EXPECT_EQ(found.empty(), path.stem() != "mistakes") << path;
  }
}

}  // namespace
}  // namespace arbiter::testing
