#include "core/messages/code.hpp"

namespace arbiter {
namespace {

using enum Severity;

constexpr std::array<CodeInfo, kCodeCount> kCodes{{
    {Code::IllegalMove, "illegal-move", Error,
     "The rules do not allow the move in this position. Its line of play stops here: later moves are read but not "
     "judged.",
     "1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4"},
    {Code::AmbiguousMove, "ambiguous-move", Error,
     "More than one piece fits the move as written. A pinned piece does not count in chess; in Aether every piece with "
     "the mask does.",
     "1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5", "1. d4 d5 2. Nf3 Nf6 3. Nbd2 e6 4. Ne5"},
    {Code::UnreadableMove, "unreadable-move", Error,
     "The word is no move, number, mark or result of this notation. It is never skipped, since it may be a mistyped "
     "move. Put prose in braces.",
     "1. e4 e5 2. Nff3f Nc6 3. Nxe5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5"},
    {Code::IllegibleMove, "illegible-move", Error,
     "Question marks stand alone where a move is due, as for a move that could not be made out on a score sheet. Its "
     "line of play stops here, and no rewrite changes the numbers or the marks of that line.",
     "1. e4 e5 2. ? Nc6 3. Nxe5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5"},
    {Code::WrongSide, "wrong-side", Error,
     "The move belongs to the player who is not to move. Usually a half-move was left out.", "Pe2-e4\nPe7-e5",
     "Pe2-e4\npe7-e5"},
    {Code::MisplacedVariation, "misplaced-variation", Error,
     "A variation is an alternative to the move just before its parenthesis. This one fits a move later or earlier.",
     "1. e4 (1... c5) e5", "1. e4 e5 (1... c5)"},
    {Code::SheetInColumns, "sheet-in-columns", Error,
     "The numbers show that the later moves stand in a column beside the earlier ones. Read across, they would be "
     "another game, so play stops at the second column and no rewrite touches the sheet.",
     "1. d4 d5  3. Nf3 Nf6\n2. c4 c6  4. e3 e6", "1. d4 d5\n2. c4 c6\n3. Nf3 Nf6\n4. e3 e6"},
    {Code::GameOver, "game-over", Error, "The move comes after the rules have ended the game.",
     "1. f3 e5 2. g4 Qh4# 3. Kf2 0-1", "1. f3 e5 2. g4 Qh4# {3. Kf2} 0-1"},
    {Code::MissingPromotion, "missing-promotion", Error,
     "A pawn reaches the last rank, and nothing says what it becomes.", "[FEN \"8/P7/8/8/8/8/7k/K7 w - - 0 1\"]\n1. a8",
     "[FEN \"8/P7/8/8/8/8/7k/K7 w - - 0 1\"]\n1. a8=Q"},
    {Code::WrongPieceLetter, "wrong-piece-letter", Error,
     "PGN's piece letters are the English capitals K, Q, R, B and N. For the letters of another language, one fix "
     "translates the whole game. Another keeps them with a Letters tag, which does for one game what --letters and "
     "arbiter.json do for all.",
     "1. e4 e5 2. Sf3 Sc6 3. Lc4", "1. e4 e5 2. Nf3 Nc6 3. Bc4"},
    {Code::LookAlikeLetter, "look-alike-letter", Error,
     "The move holds a Cyrillic letter that only looks like a Latin one.", "1. е4 e5", "1. e4 e5"},
    {Code::WrongStoneCount, "wrong-stone-count", Error, "The pit holds another number of stones than the move says.",
     "S8:9 -> N7 x10 K+10\nN8:8 -> S7 x10 K+10", "S8:9 -> N7 x10 K+10\nN8:9 -> S7 x10 K+10"},
    {Code::WrongLastPit, "wrong-last-pit", Error,
     "The sowing ends in another pit. The first stone goes back into the emptied pit, unless it is the only one.",
     "8-6* 8-7* 2-2", "8-7* 8-7* 2-2"},
    {Code::DoubleMove, "double-move", Error,
     "By the standard rules nobody moves twice in a row. The tag [Rules \"extra-move\"] turns on the house rule that a "
     "tuzdyk earns another move.",
     "7-6* 7-6* 9-9 1-2 7-8 5-7 8-9* 2-5* 2x9-1", "[Rules \"extra-move\"]\n7-6* 7-6* 9-9 1-2 7-8 5-7 8-9* 2-5* 2x9-1"},
    {Code::WrongCapture, "wrong-capture", Error,
     "The move takes another number of stones, or none. A capture is the whole of an opponent's pit that the last "
     "stone makes even. The move is played all the same.",
     "S8:9 -> N7 x8 K+10", "S8:9 -> N7 x10 K+10"},
    {Code::WrongTuzdyk, "wrong-tuzdyk", Error,
     "The move makes no tuzdyk, or another one. A tuzdyk needs exactly three stones in an opponent's pit, and is "
     "refused to a player who has one, in pit 9, and under the number of the opponent's tuzdyk.",
     "8-7* 8-7* 2-2 T", "8-7* 8-7* 2-2"},
    {Code::WrongKazan, "wrong-kazan", Error,
     "The kazan figure is false. K+ is what the mover gains in the move; a number in parentheses is the mover's whole "
     "kazan after it.",
     "1. 87(10) 87(10) 2. 22 99(20)", "1. 87(10) 87(10) 2. 22 99(22)"},
    {Code::FalseAtsyz, "false-atsyz", Error, "A player is atsyz only when they are to move and have no stones.",
     "S8:9 -> N7 x10 K+10\nN atsyz", "S8:9 -> N7 x10 K+10"},
    {Code::WrongMask, "wrong-mask", Error, "The piece on the cell has another mask than the move says.",
     "1. [1] a1 ⊕ c2", "1. [0] a1 ⊕ c2"},
    {Code::WrongSign, "wrong-sign", Error, "An arrow moves to an empty cell, and ⊕ merges with a piece.",
     "1. [0] a1 → c2", "1. [0] a1 ⊕ c2"},
    {Code::WrongMergeResult, "wrong-merge-result", Error,
     "The mask, the cell or the WIN after a merge is false. The move is played all the same.",
     "1. [0] a1 ⊕ [3] c2 → [01] on c2", "1. [0] a1 ⊕ [3] c2 → [03] on c2"},
    {Code::DiagramDiffers, "diagram-differs", Error, "A diagram after a move must show the position after that move.",
     "[Size \"3\"]\n1. [0] a1 ⊕ b2\n  a b c\n1 0 1 2\n2 1 02 0\n3 2 0 1",
     "[Size \"3\"]\n1. [0] a1 ⊕ b2\n   a    b    c\n1  .   [1]  [2]\n2 [1]  [02] [0]\n3 [2]  [0]  [1]"},
    {Code::BadPosition, "bad-position", Error,
     "The FEN tag, the Size tag or a diagram gives no possible position, so no move of the game is judged.",
     "[FEN \"8/8/3k4/8/8/3K3/3P4/8 w - - 0 1\"]", ""},
    {Code::BadTag, "bad-tag", Error, "A tag is a name and a quoted value in square brackets, on one line.",
     "[Event \"Club night]\n1. e4", "[Event \"Club night\"]\n1. e4"},
    {Code::UnclosedComment, "unclosed-comment", Error,
     "The comment is never closed. It ends where the next game starts.", "1. e4 {best by test", "1. e4 {best by test}"},
    {Code::UnclosedVariation, "unclosed-variation", Error,
     "The variation is never closed. It ends where the next game starts.", "1. e4 (1. d4 d5 1... e5 *",
     "1. e4 (1. d4 d5) 1... e5 *"},
    {Code::StrayBracket, "stray-bracket", Error, "The bracket closes nothing. Play goes on after it.", "1. e4 ) e5",
     "1. e4 e5"},
    {Code::UnknownNotation, "unknown-notation", Error,
     "The text holds no move of any notation that Arbiter reads, or is prose with only a few.", "Dear diary", ""},
    {Code::LimitExceeded, "limit-exceeded", Error,
     "The game is past one of the limits on size, nesting or tags. It is not judged; the other games are.", "", ""},
    {Code::WrongCheckMark, "wrong-check-mark", Warning, "The move is marked as a check or a mate that it is not.",
     "1. e4 e5 2. Nf3+", "1. e4 e5 2. Nf3"},
    {Code::WrongCaptureMark, "wrong-capture-mark", Warning,
     "The move is marked as a capture, or as en passant, and is not one.", "1. e4 e5 2. Nxf3", "1. e4 e5 2. Nf3"},
    {Code::WrongMoveNumber, "wrong-move-number", Warning,
     "The number does not fit the move. A run of numbers that are all off by the same amount gets one warning.",
     "1. e4 e5 3. Nf3 Nc6 4. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5"},
    {Code::WrongResult, "wrong-result", Warning,
     "The result contradicts the final position or the Result tag, or is a win for a side that cannot give mate.",
     "1. f3 e5 2. g4 Qh4# 1-0", "1. f3 e5 2. g4 Qh4# 0-1"},
    {Code::WrongCountLine, "wrong-count-line", Warning,
     "The first line of a coordinate list is the number of its moves.", "3\nPe2-e4\npe7-e5", "2\nPe2-e4\npe7-e5"},
    {Code::RepeatedTag, "repeated-tag", Warning, "The game already has a tag of this name. The first one counts.",
     "[Round \"1\"]\n[Round \"1\"]\n1. e4", "[Round \"1\"]\n1. e4"},
    {Code::ImpossibleDate, "impossible-date", Warning,
     "No calendar has this date. Dates are written YYYY.MM.DD, with question marks for unknown parts.",
     "[Date \"2024.25.03\"]\n1. e4", "[Date \"2024.03.25\"]\n1. e4"},
    {Code::BadTagValue, "bad-tag-value", Warning,
     "Other programs cannot read the value: a date is written YYYY.MM.DD, a rating is a number, and Letters names a "
     "language.",
     "[Date \"24/06/2025\"]\n1. e4", "[Date \"2025.06.24\"]\n1. e4"},
    {Code::CarelessPosition, "careless-position", Warning,
     "The FEN claims castling or en passant that its board rules out, and the right is dropped. Or it is one of "
     "Chess960 with no Variant tag, and is played as that.",
     "[FEN \"4k3/8/8/8/8/8/8/4K3 w K - 0 1\"]\n1. Ke2", ""},
    {Code::UnknownVariant, "unknown-variant", Warning,
     "Arbiter does not know the rules that the tag names, so the moves are not judged.",
     "[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4", ""},
    {Code::WrongStoneTotal, "wrong-stone-total", Warning,
     "The pits and kazans of the position do not hold all the stones of the game. Puzzles do this, so play is judged.",
     "[FEN \"8,2S/1S,8 80 70 S 1\"]\nS1:1 -> S2 quiet", ""},
    {Code::NoPosition, "no-position", Warning,
     "The moves do not start from a known position. Loose toguz examples are judged one by one, and [FEN \"?\"] asks "
     "for that without the warning. A Markdown block that continues no earlier one is not judged.",
     "S5:8 -> N3 x6 K+6", "[FEN \"?\"]\nS5:8 -> N3 x6 K+6"},
    {Code::Heading, "heading", Warning,
     "Text stands between games. It is not a game, and other programs may trip on it.",
     "Spring Open\n[Event \"?\"]\n1. e4", "{Spring Open}\n\n[Event \"?\"]\n1. e4"},
    {Code::HeaderLine, "header-line", Warning,
     "A sheet's header or result is typed as a plain line. Arbiter reads it, but other programs need a tag.",
     "White: Orlin, Vera\n\n1. e4", "[White \"Orlin, Vera\"]\n\n1. e4"},
    {Code::PlayAfterDraw, "play-after-draw", Warning,
     "A chess game goes on after a fivefold repetition, 75 moves with no capture and no pawn's move, or the loss of "
     "all men that could give mate.",
     "[FEN \"k7/8/8/8/8/8/8/KR6 w - - 150 99\"]\n99. Rb2", ""},
    {Code::BraceInComment, "brace-in-comment", Warning,
     "Comments do not nest. Where one holds moves and then a {, its own } was probably forgotten.",
     "1. e4 {best by test 1... e5 {solid}", "1. e4 {best by test} 1... e5 {solid}"},
    {Code::MovesInComment, "moves-in-comment", Warning,
     "A semicolon makes the rest of its line a comment. Where that holds the next move, it was probably meant as "
     "punctuation.",
     "1. e4 c5; 2. Nf3 d6", "1. e4 c5 2. Nf3 d6"},
    {Code::SplitMove, "split-move", Warning,
     "A lone N marks a novelty, so the square after it is read as a pawn's move. Where a knight can go there too, "
     "the two may be one move that a space or a line end has parted.",
     "1. e4 e5 2. Nf3 N c6", "1. e4 e5 2. Nf3 Nc6"},
    {Code::UnknownCode, "unknown-code", Warning, "An `arbiter: ignore` comment names a code that does not exist.",
     "1. e4+ {arbiter: ignore wrong-check-mark, wrong-reslt}",
     "1. e4+ {arbiter: ignore wrong-check-mark, wrong-result}"},
    {Code::ReplacementCharacter, "replacement-character", Warning,
     "The text holds U+FFFD, which a program puts in the place of a letter that it cannot decode. If an editor has "
     "opened the file in the wrong encoding, saving it destroys those letters.",
     "[White \"R\uFFFDti\"]\n1. Nf3", ""},
    {Code::GuessedEncoding, "guessed-encoding", Information,
     "The file is not UTF-8 and no encoding is named, so it is read as Windows-1251 if it holds Cyrillic words, and "
     "otherwise as Windows-1252. The message shows a word as it was read. --encoding or arbiter.json names another.",
     "", ""},
    {Code::DiagnosticsLeftOut, "diagnostics-left-out", Information,
     "There are more diagnostics than are shown. The message says how many.", "", ""},
    {Code::LineNotJudged, "line-not-judged", Information,
     "The error on a move that cannot be played is silenced, but its line of play still stops there.",
     "1. e4 e5 2. Ke3 {arbiter: ignore illegal-move} Nc6", "1. e4 e5 2. Ke2 {arbiter: ignore illegal-move} Nc6"},
    {Code::UnlabelledBlock, "unlabelled-block", Information,
     "A Markdown block with no label starts like a game, but not so plainly that it is judged. It is, once it has a "
     "label such as pgn, or once arbiter.json or --notation names a notation.",
     "", ""},
    {Code::NonstandardSpelling, "nonstandard-spelling", Hint, "The text is readable, but is not the standard spelling.",
     "1. e4 e5 2. ♘f3", "1. e4 e5 2. Nf3"},
    {Code::MissingResult, "missing-result", Hint, "A finished game has tags, but no Result among them.",
     "[White \"Orlin\"]\n1. e4 1-0", "[White \"Orlin\"]\n[Result \"1-0\"]\n1. e4 1-0"},
    {Code::UnstatedOutcome, "unstated-outcome", Hint,
     "The move captures, checks, mates or makes a tuzdyk, and does not say so.", "8-7 8-7*", "8-7* 8-7*"},
    {Code::SourceLeftOut, "source-left-out", Hint,
     "An Aether move names its piece by the mask alone. That holds only while no other piece has the mask.",
     "1. [0] a1 ⊕ c2\n2. [03] → a1", "1. [0] a1 ⊕ c2\n2. [03] c2 → a1"},
    {Code::BetterMove, "better-move", Hint,
     "In the editor only: the solver finds that an Aether move throws away a win or a draw, and names a better one.",
     "", ""},
    {Code::DuplicateGame, "duplicate-game", Hint,
     "The collection has a copy of this game that is as full or fuller. The editor offers to remove this one and keep "
     "its notes. On the command line, `find --duplicates` lists such games.",
     "", ""},
    {Code::PlayerSpelling, "player-spelling", Hint,
     "Other games have a fuller or a commoner spelling of a name, and it can be nobody else's among them.", "", ""},
    {Code::RepertoireConflict, "repertoire-conflict", Warning,
     "Games with the tag Repertoire give that side two different moves from one position, in any file and by any order "
     "of "
     "moves. A move that is marked as a mistake does not count.",
     "", ""},
    {Code::LeftRepertoire, "left-repertoire", Hint,
     "With this move a played game leaves the repertoire that arbiter.json names, for the side of its owner.", "", ""},
}};

constexpr bool in_enum_order() {
  for (std::size_t i = 0; i < kCodes.size(); ++i) {
    if (static_cast<std::size_t>(kCodes[i].code) != i) return false;
  }
  return true;
}
static_assert(in_enum_order());

}  // namespace

std::span<const CodeInfo> all_codes() { return kCodes; }

std::vector<std::string_view> code_names() {
  std::vector<std::string_view> names;
  names.reserve(kCodes.size());
  for (const CodeInfo& info : kCodes) names.push_back(info.name);
  return names;
}

const CodeInfo& info_of(Code code) { return kCodes[static_cast<std::size_t>(code)]; }

std::optional<Code> code_named(std::string_view name) {
  for (const CodeInfo& info : kCodes) {
    if (info.name == name) return info.code;
  }
  return std::nullopt;
}

std::string_view name_of(Severity severity) { return kSeverityNames[static_cast<std::size_t>(severity) - 1]; }

std::optional<Severity> severity_named(std::string_view name) {
  for (std::size_t i = 0; i < kSeverityNames.size(); ++i) {
    if (kSeverityNames[i] == name) return static_cast<Severity>(i + 1);
  }
  return std::nullopt;
}

}  // namespace arbiter
