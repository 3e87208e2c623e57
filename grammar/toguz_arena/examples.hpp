#pragma once

// Moves that stand alone, with no position: what can still be said about them.

#include "core/record/dialect.hpp"
#include "grammar/toguz_common/written.hpp"

namespace arbiter::grammar::toguz_arena {

/// Warns, and returns true, if a record with no tags is a few loose examples and not a game.
bool warn_of_examples(const Record& record, Findings& findings);
void judge_example(const Record& record, const toguz_common::Draft& move, Findings& findings);
std::optional<Sketch> sketch_example(const toguz::Pattern& pattern, const PictureOptions& options);

}  // namespace arbiter::grammar::toguz_arena
