#include "grammar/registry.hpp"

#include "grammar/aether/dialect.hpp"
#include "grammar/common/splitter.hpp"
#include "grammar/coordinate/dialect.hpp"
#include "grammar/pgn/dialect.hpp"
#include "grammar/toguz_arena/dialect.hpp"
#include "grammar/toguz_dash/dialect.hpp"
#include "grammar/toguz_tournament/dialect.hpp"

namespace arbiter::grammar {

const Catalog& catalog() {
  static const Splitter all({
      &pgn::dialect(),
      &coordinate::dialect(),
      &toguz_arena::dialect(),
      &toguz_dash::dialect(),
      &toguz_tournament::dialect(),
      &aether::dialect(),
  });
  return all;
}

}  // namespace arbiter::grammar
