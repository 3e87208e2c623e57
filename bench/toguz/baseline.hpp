#pragma once

#include "core/games/evaluator.hpp"

namespace arbiter::bench {

/// What the toguz engine is measured against: a plain iterative alpha-beta with a hash table. It counts the kazans, a
/// tuzdyk, the stones on each side and the spare moves. It sows as fast as the engine does.
std::unique_ptr<Evaluator> make_toguz_baseline();

}  // namespace arbiter::bench
