#pragma once

#include "core/record/record.hpp"

namespace arbiter {

struct Highlight {
  enum Kind : std::uint8_t { FirstMove, SecondMove, Number, Comment, Mark, TagName, TagValue, Statement };
  enum Modifier : std::uint8_t { InVariation = 1, Void = 2, Unjudged = 4, Command = 8 };

  Span span;
  Kind kind;
  std::uint8_t modifiers = 0;
};

/// For the tokens that touch `window`, in order. A span may cross lines. A line that stops inside `being_typed` is not
/// shown as stopped.
std::vector<Highlight> highlights(const Record& record, Span window, std::optional<Span> being_typed);

struct InlayHint {
  Offset offset;
  Inlay inlay;
};

/// Keeps only the first hint of each kind, and says in it how many others the game has.
std::vector<Diagnostic> with_one_hint_of_a_kind(const std::vector<Diagnostic>& diagnostics);

std::vector<InlayHint> inlay_hints(const Record& record, Span window);

}  // namespace arbiter
