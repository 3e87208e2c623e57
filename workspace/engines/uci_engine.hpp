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

/// Where a program of that name is: in a folder that the PATH gives in full, or in Debian's /usr/games. The current
/// folder may hold anyone's files, so it does not count. Empty where there is none.
std::string find_engine(const std::string& name = "stockfish");

/// The program starts with the first question. A position that it cannot be asked about gets an empty evaluation.
std::unique_ptr<Evaluator> make_uci_engine(EngineChoice choice);

inline Failure no_engines() {
  return Failure(msg("Chess needs an engine such as Stockfish, which only the installed Arbiter can start"));
}

}  // namespace arbiter
