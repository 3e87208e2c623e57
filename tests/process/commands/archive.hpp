#pragma once

// What the tests of `find` on an archive share.

#include <fmt/core.h>

#include "tests/process/command.hpp"

namespace arbiter::client {

inline const std::string kTenMoves =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";
inline const std::string kLongGame = kTenMoves + " 11. c4 c6";

inline std::string played(const std::string& white, const std::string& black, const std::string& moves,
                          const std::string& tags = "") {
  return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n{}\n{}\n\n", white, black, tags, moves);
}

class Archive : public Command {
 protected:
  std::string found(Strings options, const std::string& games) {
    options.insert(options.begin(), {"find", "-"});
    return arbiter(options, games).out;
  }
  /// The numbers of the games, in the order of the output.
  std::vector<int> numbers(Strings options, const std::string& games) {
    options.insert(options.end(), {"--format", "json"});
    std::vector<int> list;
    for (const std::string& line : lines_of(found(options, games))) {
      if (const Json row = Json::parse(line); row["type"] == "game") list.push_back(row["game"]);
    }
    return list;
  }
};
using Numbers = std::vector<int>;

}  // namespace arbiter::client
