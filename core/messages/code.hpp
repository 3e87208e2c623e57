#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace arbiter {

/// The numbers of the first four are the ones that editors use.
enum class Severity : std::uint8_t { Error = 1, Warning, Information, Hint, Off };

constexpr std::array<std::string_view, 5> kSeverityNames{"error", "warning", "information", "hint", "off"};

/// In the order of the table in code.cpp.
enum class Code : std::uint8_t {
  IllegalMove,
  AmbiguousMove,
  UnreadableMove,
  IllegibleMove,
  WrongSide,
  MisplacedVariation,
  SheetInColumns,
  GameOver,
  MissingPromotion,
  WrongPieceLetter,
  LookAlikeLetter,
  WrongStoneCount,
  WrongLastPit,
  DoubleMove,
  WrongCapture,
  WrongTuzdyk,
  WrongKazan,
  FalseAtsyz,
  WrongMask,
  WrongSign,
  WrongMergeResult,
  DiagramDiffers,
  BadPosition,
  BadTag,
  UnclosedComment,
  UnclosedVariation,
  StrayBracket,
  UnknownNotation,
  LimitExceeded,
  WrongCheckMark,
  WrongCaptureMark,
  WrongMoveNumber,
  WrongResult,
  WrongCountLine,
  RepeatedTag,
  ImpossibleDate,
  BadTagValue,
  CarelessPosition,
  UnknownVariant,
  WrongStoneTotal,
  NoPosition,
  Heading,
  HeaderLine,
  PlayAfterDraw,
  BraceInComment,
  MovesInComment,
  SplitMove,
  UnknownCode,
  ReplacementCharacter,
  GuessedEncoding,
  DiagnosticsLeftOut,
  LineNotJudged,
  UnlabelledBlock,
  NonstandardSpelling,
  MissingResult,
  UnstatedOutcome,
  SourceLeftOut,
  BetterMove,
  DuplicateGame,
  PlayerSpelling,
  RepertoireConflict,
  LeftRepertoire,
};
constexpr std::size_t kCodeCount = static_cast<std::size_t>(Code::LeftRepertoire) + 1;

/// Everything that is said about a code. `arbiter explain`, the reference page and the settings schema are made
/// from it, and a test checks each example.
struct CodeInfo {
  Code code;
  std::string_view name;
  Severity severity;
  std::string_view explanation;
  /// A record that earns the code; empty where only size can.
  std::string_view example;
  /// The example after its first quick fix; empty where there is none.
  std::string_view mended;
};

std::span<const CodeInfo> all_codes();
std::vector<std::string_view> code_names();
const CodeInfo& info_of(Code code);
std::optional<Code> code_named(std::string_view name);

std::string_view name_of(Severity severity);
std::optional<Severity> severity_named(std::string_view name);

}  // namespace arbiter
