#pragma once

// What a reader gets of a comment: its prose, without what is written for programs and for the workshop.

#include "core/record/tree.hpp"

namespace arbiter {

struct Prose {
  /// Plain text, which may have blank lines. All of it is before the diagram, unless the comment asks for one.
  std::string before;
  bool has_diagram = false;
  std::string after;
};
/// A diagram is asked for with `[#]`, or as ChessBase does it, with `Diagram #`.
Prose prose_of(std::string_view comment, const Catalogue& words);

/// The runs of lines between blank ones.
std::vector<std::string_view> paragraphs_of(std::string_view text);

/// The author wants a diagram at this token: by a comment, `$201`, `$220`, `$221`, `D`, or one in the notation itself.
bool asks_for_diagram(const Record& record, const Token& token);

/// Mending has put this move in, so nobody knows that it was played.
bool is_restored(Node move);

}  // namespace arbiter
