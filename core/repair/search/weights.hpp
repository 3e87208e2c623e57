#pragma once

// What each slip costs. A cost is a hundred times the negative logarithm of a chance, so costs add up, and a
// difference of 230 is ten to one. docs/mending.md has the model.

namespace arbiter {

using Cost = int;

namespace cost {

/// The right move, cut short or in another spelling: "ed", "nf3", or "Nd2" where two knights can go there.
constexpr Cost kLooseSpelling = 400;
/// The right cells with the wrong sign between them, as "→" for "⊕".
constexpr Cost kWrongSign = 450;
/// About one move in a hundred is miswritten, and there are some twenty ways to get one character wrong.
constexpr Cost kWrongCharacter = 750;
/// Some of those ways are likelier: the mirrored file or rank, the next one, a character that looks alike.
constexpr Cost kLikelyCharacter = 700;
/// What is added where a character is lost or added, and not replaced.
constexpr Cost kWrongLength = 150;
/// A move that is miswritten at all is more often so in two places than chance would have it.
constexpr Cost kFurtherCharacter = 450;
/// What is added where a move starts with the wrong figure. Players know what they take up, and miscount where it ends.
constexpr Cost kWrongFirstFigure = 150;
/// A cell or a mask that is written twice in one move is wrong both times.
constexpr Cost kRepeatedCharacter = 50;
/// The square that a piece leaves is written for the one that it goes to.
constexpr Cost kSourceForTarget = 950;
/// Any other move in the place of the written one. No number of wrong characters costs more.
constexpr Cost kOtherMove = 1400;
/// "Rfd8" for "Rad8" is the commonest slip that leaves a legal move.
constexpr Cost kOtherPiece = 600;
/// The move is right, and its `x`, `+` or total is false. It is dearer than the other piece, which it may betray.
constexpr Cost kFalseMark = 700;

constexpr Cost kSwapped = 650;
/// One who has swapped the columns once does so again, most of all in the next row.
constexpr Cost kSwappedAgain = 300;
constexpr Cost kStillSwapped = 20;
constexpr Cost kDoubled = 600;
/// A word that repeats nothing and is no move of the game.
constexpr Cost kStrayMove = 1300;
/// Moves left out where no number shows it. The choice of the moves is paid for by their surprise.
constexpr Cost kSkippedMove = 850;
constexpr Cost kSkippedPair = 1000;
/// What is added where such a pair is not one row of the sheet.
constexpr Cost kAcrossRows = 200;
/// The numbers skip although no move is missing. That is about as likely as a gap, whose moves cost only their
/// surprise.
constexpr Cost kMiscounted = 200;
/// The numbers show that a move is missing, and its partner stands in its column.
constexpr Cost kWrongColumn = 50;

/// What is added at least where both sheets of a game have a move wrong. One player may have copied the other.
constexpr Cost kOnBothSheets = 400;

/// A writer who gives captures, checks or totals elsewhere leaves one out.
constexpr Cost kBrokenHabit = 350;
/// One who names the piece only where two can move does it where there is no need.
constexpr Cost kNeedlessSource = 250;
/// The game ends on the board, and not as the result says.
constexpr Cost kWrongResult = 600;

/// Readings whose changes differ by less than this need as little change as each other.
constexpr Cost kTie = 250;

}  // namespace cost
}  // namespace arbiter
