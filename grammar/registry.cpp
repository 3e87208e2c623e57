#include "grammar/registry.hpp"

// Each is a folder, whose namespace defines `dialect()`. The first of a language is its default.
#define ARBITER_NOTATIONS(X) \
  X(pgn) X(coordinate) X(toguz_arena) X(toguz_dash) X(toguz_tournament) X(toguz_squares) X(aether)

#define ARBITER_DECLARE(folder) \
  namespace folder {            \
  const Dialect& dialect();     \
  }
#define ARBITER_LIST(folder) &folder::dialect(),

namespace arbiter::grammar {

ARBITER_NOTATIONS(ARBITER_DECLARE)

std::vector<const Dialect*> registered_dialects() { return {ARBITER_NOTATIONS(ARBITER_LIST)}; }

}  // namespace arbiter::grammar
