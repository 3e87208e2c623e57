#include "cli/engine.hpp"

#include "workspace/engines/uci_engine.hpp"

namespace arbiter::cli {

StartEngine engine_for(const Arguments& arguments) {
  EngineChoice choice{arguments.engine};
  if (system::to_path(choice.program).has_parent_path())
    choice.program = std::filesystem::absolute(system::to_path(choice.program)).string();
  for (const std::string& option : arguments.engine_options) {
    const std::size_t sign = option.find('=');
    if (sign == std::string::npos) throw Failure(msg("{mistake}. See --help", "--engine-option takes NAME=VALUE"));
    choice.options[option.substr(0, sign)] = option.substr(sign + 1);
  }
  return [choice](const GameInfo& game) {
    const std::string program = choice.program.empty() ? find_engine() : choice.program;
    if (program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it with --engine", game.name));
    return make_uci_engine({program, choice.options});
  };
}

Budget budget_for(const Arguments& arguments) {
  return {.positions = arguments.nodes > 0 ? arguments.nodes : UINT64_MAX,
          .milliseconds = arguments.milliseconds > 0 ? arguments.milliseconds : Budget::kNoClock,
          .depth = arguments.depth};
}

void name_engine(const Arguments& arguments, const std::string& name) {
  if (arguments.engine.empty()) complain(msg("using the engine {name} at {path}", name, find_engine()));
}

}  // namespace arbiter::cli
