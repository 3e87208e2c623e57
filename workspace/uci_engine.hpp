#pragma once

#include <map>

#include "core/games/evaluator.hpp"
#include "core/messages/failure.hpp"

namespace arbiter {

struct EngineChoice {
  /// A full path, or a name on the PATH.
  std::string program;
  /// By their names in UCI, in any letter case.
  std::map<std::string, std::string> options;

  bool operator==(const EngineChoice&) const = default;
};

/// The program starts with the first question. A position that it cannot be asked about gets an empty evaluation.
std::unique_ptr<Evaluator> make_uci_engine(EngineChoice choice);

inline Failure no_engines() {
  return Failure(msg("Chess needs an engine such as Stockfish, which only the installed Arbiter can start"));
}

}  // namespace arbiter
