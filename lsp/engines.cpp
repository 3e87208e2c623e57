#include "lsp/engines.hpp"

namespace arbiter::lsp {

void Engines::configure() {
  const ClientSettings old = std::exchange(settings_, client_.settings);
  std::erase_if(by_game_, [&](const auto& entry) {
    if (entry.first->make_solver != nullptr) return old.solver != settings_.solver;
    return old.engine != settings_.engine || old.engine_move_time != settings_.engine_move_time;
  });
  answer_waiting();
}

std::shared_ptr<LazyEvaluator> Engines::make(const GameInfo& game, int milliseconds) const {
  const StartEngine start_engine = [make = make_engine_, choice = settings_.engine](const GameInfo& of) {
    if (!make) throw no_engines();
    const std::string program = choice.program.empty() ? find_engine() : choice.program;
    if (program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it in the setting engine.path", of.name));
    return make({program, choice.options});
  };
  return std::make_shared<LazyEvaluator>(
      [&game, start_engine] { return make_evaluator(game, start_engine); },
      Budget{.milliseconds = game.make_solver != nullptr || milliseconds == 0 ? Budget::kNoClock : milliseconds,
             .is_sliced = !client_.executor.has_threads()});
}

Evaluations& Engines::evaluations_of(const GameInfo& game) {
  if (!by_game_.contains(&game))
    by_game_.try_emplace(&game, client_, make(game, settings_.engine_move_time),
                         std::bind_front(&Engines::take_news, this));
  return by_game_.at(&game);
}

Evaluations* Engines::evaluations_for(const Board& board) {
  const GameInfo& game = board.game();
  if (board.legal_moves().empty() || (game.make_solver != nullptr && !settings_.solver)) return nullptr;
  if (game.uci_name != nullptr && (settings_.engine.program.empty() || !game.suits_uci(board))) return nullptr;
  return evaluations_of(game).has_failed() ? nullptr : &evaluations_of(game);
}

ExactValues Engines::exact_values(Urgency urgency) {
  if (!settings_.solver) return {};
  return {
      [this, urgency](const Board& board) { return evaluations_of(board.game()).look_up({board.clone()}, urgency); }};
}

void Engines::evaluate(const TaskPtr& task, const Question& question, std::function<void(const Evaluation*)> then) {
  task->on_stop = [this](const Message* /*failure*/) {
    waiting_ = {};
    // A solver goes on later, since hints and hovers want its values too.
    for (auto& [game, evaluations] : by_game_) {
      if (game->make_solver == nullptr) evaluations.forget_wishes();
      evaluations.interrupt();
    }
  };
  waiting_ = {task, question, std::move(then)};
  answer_waiting();
}

void Engines::answer_waiting() {
  if (!waiting_.task) return;
  waiting_.task->guard([this] {
    const std::unique_ptr<Board> board = waiting_.question.board();
    Evaluations* evaluations = evaluations_for(*board);
    const Evaluation* found = evaluations != nullptr ? evaluations->look_up(waiting_.question, Urgency::Now) : nullptr;
    if (evaluations != nullptr && found == nullptr) return;
    best_position_ = found != nullptr ? board->position_string() : "";
    if (found != nullptr) best_line_ = found->line;
    std::exchange(waiting_, {}).then(found);
  });
}

std::span<const MoveCode> Engines::best_line(const Board& board) const {
  return board.position_string() == best_position_ ? best_line_ : std::span<const MoveCode>();
}

void Engines::take_news(const Message* failure) {
  if (failure != nullptr)
    client_.show(MessageType::Warning,
                 make_engine_
                     ? msg("{failure}. It stays off until its setting changes or the server restarts", *failure)
                     : *failure);
  answer_waiting();
  on_news_();
}

void Engines::forget_wishes() {
  if (waiting_.task) return;
  for (auto& entry : by_game_) entry.second.forget_wishes();
}

void Engines::cancel() {
  cancel_waiting();
  by_game_.clear();
}

}  // namespace arbiter::lsp
