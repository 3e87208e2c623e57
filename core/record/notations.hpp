#pragma once

#include "core/record/notation.hpp"

namespace arbiter {

class Notations;

/// What is known of a file's notation before its text is read.
struct Proposal {
  /// Null where nothing proposes one.
  const Dialect* dialect = nullptr;
  enum class Force : std::uint8_t { None, Language, Notation } force = Force::None;
  /// One of `Notations::letters`, or empty.
  std::string_view letters;

  bool operator==(const Proposal&) const = default;
};

/// All that the reading of one segment knows of the rest of its file.
struct FileContext {
  /// The notation of a game whose moves show none.
  const Dialect* fallback = nullptr;
  Proposal::Force force = Proposal::Force::None;
  /// Some tag or move was found near the start of the file.
  bool has_games = false;
  std::string_view letters;
  /// The file is an article with a few moves in it, and so one segment.
  bool is_prose = false;

  bool operator==(const FileContext&) const = default;
};

enum class SegmentKind : std::uint8_t {
  Game,        ///< Or only spaces and comments.
  Heading,     ///< Prose between games.
  NoNotation,  ///< Prose in a file with no game.
  Refused,     ///< Past a limit.
  Markdown,    ///< Left alone.
};

/// What the first segment of some text is. A segment takes the spaces that follow it.
struct SegmentInfo {
  std::size_t size = 0;
  SegmentKind kind = SegmentKind::Game;
  const Dialect* dialect = nullptr;
  /// The moves showed the dialect. For text in no notation: there are a few moves among its words.
  bool recognised = false;
  Limit exceeded = Limit::None;
  /// For Markdown: it starts with a block that would be judged if it had a label.
  bool is_unlabelled = false;
  /// For text in no notation: those that were tried.
  const Notations* notations = nullptr;
  /// For a game with no `Letters` tag.
  std::string_view letters;

  bool operator==(const SegmentInfo&) const = default;
};

/// The known notations, and the reading that tells them apart. grammar/ implements it.
class Notations {
 public:
  virtual ~Notations() = default;
  /// Within a language, the first is its default.
  [[nodiscard]] virtual std::span<const Dialect* const> dialects() const = 0;
  /// Finds the first segment of `text`; for a game, `record` gets its tokens. The size is zero only for empty text.
  virtual SegmentInfo read(std::string_view text, const FileContext& context, Record& record) const = 0;

  /// `head` is the start of the file, at least `limits::kFileSurvey` bytes where it has them.
  [[nodiscard]] FileContext survey(std::string_view head, Proposal proposal) const;

  /// Takes the name of a notation or of a language, and forces it.
  [[nodiscard]] std::optional<Proposal> named(std::string_view name) const;
  /// The default notation of the game whose position strings start with such a word.
  [[nodiscard]] const Dialect* for_position(std::string_view text) const;
  [[nodiscard]] const Dialect* for_extension(std::string_view extension) const;
  [[nodiscard]] std::vector<std::string_view> names() const;
  [[nodiscard]] Message game_names() const;
  /// The languages of piece letters.
  [[nodiscard]] std::span<const std::string_view> letters() const;
  /// One of those, which lasts as long as the program. Empty for an unknown name.
  [[nodiscard]] std::string_view letters_named(std::string_view name) const;
};

/// Reports on a segment whose tokens, if it is a game, are in `record`.
void judge(const SegmentInfo& info, Record& record, Findings& findings);

}  // namespace arbiter
