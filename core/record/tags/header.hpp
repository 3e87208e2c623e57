#pragma once

#include "core/messages/findings.hpp"
#include "core/record/record.hpp"

namespace arbiter {

/// What the tags of a game say about its play.
struct Header {
  Setup setup;
  std::array<const Token*, 4> setup_tags{};
  const Token* result_tag = nullptr;
  /// `SetUp`, where it says that the game has a position of its own.
  const Token* set_up_tag = nullptr;
  bool has_tags = false;
  /// A tag that the start depends on cannot be read, or the block before gives none.
  bool start_unknown = false;

  void report(const SetupFault& fault, Findings& findings) const;
};

/// Also reports bad and repeated tags, and impossible dates.
Header read_header(const Record& record, Findings& findings);

/// Toguz may state a result both in words and as a score.
void compare_results(const Record& record, const Token& first, const Token& second, Findings& findings);

/// Checks a game's result against its `Result` tag and its ending. Any of the three may be missing.
void check_result(const Record& record, const Token* marker, const Token* tag, const std::optional<Ending>& ending,
                  Findings& findings);

/// "1-0", "1:0", "0,5-0,5" and the like; nothing for a score that has no standard spelling.
std::optional<Result> result_of_score(std::string_view score);

/// What the `Result` tag says, if it says anything.
std::optional<Result> tagged_result(const Record& record);

/// "arbiter: ignore CODE, CODE" in a comment. Its parts are views into the comment.
struct IgnoreDirective {
  /// Up to its last true code, without the reason that may follow. Empty where it names none.
  std::string_view whole;
  std::vector<std::string_view> names;
};
IgnoreDirective read_directive(std::string_view comment);

/// The codes that the game's `{arbiter: ignore CODE}` comments name. An unknown one is reported to `findings`, if
/// given.
std::bitset<kCodeCount> ignored_codes(const Record& record, Findings* findings = nullptr);

// tag_values.cpp
void check_date(const Record& record, const Token& tag, Findings& findings);
void check_repertoire(const Record& record, const Token& tag, Findings& findings);
void check_rating(const Record& record, const Token& tag, Findings& findings);

/// The side that the game's `Repertoire` tag names: "White", "South", "Player 2".
std::optional<Side> repertoire_side(const Record& record);

}  // namespace arbiter
