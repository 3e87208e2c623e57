#pragma once

// The parts of the replay's reporting that do not depend on the game, kept out of the template.

#include "core/record/dialect.hpp"

namespace arbiter {

/// What else could explain a move that cannot be played where it stands.
enum class Misfit : std::uint8_t {
  None,
  OtherSide,          ///< The other side could play it.
  VariationTooEarly,  ///< It answers the move that it should replace.
  VariationTooLate,   ///< It replaces the move before that.
};

/// Rewords an objection for a misfit. With `confirmed`, the move's number agrees, and the misfit is the whole reason.
void explain_misfit(Objection& objection, Misfit misfit, bool confirmed, std::string_view mover,
                    std::string_view other);

/// The message for an objection to the move written as `text`.
std::string unplayable_message(const Objection& objection, std::string_view text);
Objection unreadable_objection(const NotationInfo& notation);

void report_unclosed_comment(const Record& record, const Token& comment, Findings& findings);
void report_stray_bracket(const Record& record, const Token& bracket, Findings& findings);
/// `resumes` is the move at which the line around it seems to go on, if any.
void report_unclosed_variation(const Record& record, const Token& open, TokenIndex resumes, Findings& findings);

}  // namespace arbiter
