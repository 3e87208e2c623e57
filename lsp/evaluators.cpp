#include "lsp/evaluators.hpp"

namespace arbiter::lsp {

void Evaluators::configure() {
  const ClientSettings& settings = client_.settings;
  solver_.set_budget({kSolverPositions});
  engine_.set_budget({.milliseconds = settings.engine_move_time});
  built_in_engine_.set_budget({.milliseconds = settings.engine_move_time});
  if (std::exchange(engine_choice_, settings.engine) != settings.engine) {
    const auto start = [make = make_engine_, choice = engine_choice_](const GameInfo&) {
      return make ? make(choice) : throw no_engines();
    };
    engine_.use(engine_choice_.program.empty() ? Evaluations::Factory() : start);
  }
  if (settings.solver != solver_.is_on())
    solver_.use(settings.solver ? [](const GameInfo& game) { return game.make_solver(); } : Evaluations::Factory());
  if (!built_in_engine_.is_on()) built_in_engine_.use([](const GameInfo& game) { return game.make_engine(); });
  answer_waiting();
}

Evaluations* Evaluators::evaluations_for(const Board& board) {
  if (board.legal_moves().empty()) return nullptr;
  if (board.game().make_solver != nullptr && solver_.is_on()) return &solver_;
  if (board.game().make_engine != nullptr && built_in_engine_.is_on()) return &built_in_engine_;
  return board.game().uci_name != nullptr && board.game().suits_uci(board) && engine_.is_on() ? &engine_ : nullptr;
}

ExactValues Evaluators::exact_values(Urgency urgency) {
  if (!solver_.is_on()) return {};
  return {[this, urgency](const Board& board) { return solver_.look_up({board.clone()}, urgency); }};
}

void Evaluators::evaluate(const TaskPtr& task, const Question& question, std::function<void(const Evaluation*)> then) {
  task->on_stop = [this](const Message* /*failure*/) {
    waiting_ = {};
    solver_.interrupt();
    engine_.cancel();
    built_in_engine_.cancel();
  };
  waiting_ = {task, question, std::move(then)};
  answer_waiting();
}

void Evaluators::answer_waiting() {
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

std::span<const MoveCode> Evaluators::best_line(const Board& board) const {
  return board.position_string() == best_position_ ? best_line_ : std::span<const MoveCode>();
}

void Evaluators::take_news(const Message* failure) {
  if (failure != nullptr)
    client_.show(MessageType::Warning,
                 make_engine_
                     ? msg("{failure}. It stays off until its setting changes or the server restarts", *failure)
                     : *failure);
  answer_waiting();
  on_news_();
}

void Evaluators::forget_wishes() {
  if (!waiting_.task) solver_.forget_wishes();
}

void Evaluators::cancel() {
  cancel_waiting();
  for (Evaluations* evaluations : {&solver_, &engine_, &built_in_engine_}) evaluations->cancel();
}

}  // namespace arbiter::lsp
