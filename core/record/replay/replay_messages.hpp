#pragma once

// The parts of the replay's reporting that do not depend on the game, kept out of the template.

#include "core/messages/findings.hpp"
#include "core/record/record.hpp"

namespace arbiter {

/// What else could explain a move that cannot be played where it stands.
enum class Misfit : std::uint8_t {
  None,
  OtherSide,          ///< The other side could play it.
  VariationTooEarly,  ///< It answers the move that it should replace.
  VariationTooLate,   ///< It replaces the move before that.
};

/// Rewords an objection for a misfit. With `confirmed`, the move's number agrees, and the misfit is the whole reason.
void explain_misfit(Objection& objection, Misfit misfit, bool confirmed, Phrase mover, Phrase other);

/// The message for an objection to the move written as `text`.
Message unplayable_message(const Objection& objection, std::string_view text);
/// The token is a mark of question marks alone.
bool is_question(const Record& record, TokenIndex index);

/// Why a word is no move, where its notation knows no better reason.
Objection object_to_unreadable(const Record& record, TokenIndex word);
/// Names the first Cyrillic letter of `word` that passes for a Latin one.
std::optional<Objection> object_to_look_alike(std::string_view word);

/// Reports a comment that is not closed, or that only the end of a later one closes.
void check_comment(const Record& record, const Token& comment, Findings& findings);

/// Reports a ";" comment that starts with the move that is due, which has this number.
void check_line_comment(const Record& record, Token& comment, std::uint32_t number, Findings& findings);

/// Of the moves that stopped their lines, reports those whose error is silenced.
void report_silenced_stops(const Record& record, const std::vector<std::pair<TokenIndex, Code>>& stops,
                           Findings& findings);

void report_stray_bracket(const Record& record, TokenIndex bracket, Findings& findings);
/// `resumes` is the move at which the line around it seems to go on, if any.
void report_unclosed_variation(const Record& record, const Token& open, TokenIndex resumes, bool is_part_of_move,
                               Findings& findings);

}  // namespace arbiter
