#include "workspace/engines/uci_engine.hpp"

namespace arbiter {

std::string find_engine(const std::string& /*name*/) { throw no_engines(); }

std::unique_ptr<Evaluator> make_uci_engine(
    EngineChoice /*choice*/) {  // NOLINT(performance-unnecessary-value-param): the native one keeps it
  throw no_engines();
}

}  // namespace arbiter
