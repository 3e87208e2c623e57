#include "workspace/engines/uci_protocol.hpp"

#include <fmt/core.h>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::uci {
namespace {

constexpr std::size_t kLongestBestLine = 12;
/// More than the fifty-move rule can need. A far longer command could fill the pipe.
constexpr std::size_t kLongestHistory = 600;
constexpr std::string_view kUsualStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

std::optional<int> signed_number(std::string_view word, int largest = 1'000'000) {
  const std::optional<int> size = parse_count(word.substr(word.find_first_of("+-") == 0 ? 1 : 0), largest);
  return size && word.starts_with('-') ? std::optional(-*size) : size;
}

/// As much of the engine's line as is legal.
std::vector<MoveCode> legal_part(const Board& start, std::span<const std::string_view> names) {
  std::vector<MoveCode> line;
  const std::unique_ptr<Board> board = start.clone();
  for (const std::string_view name : names.first(std::min(names.size(), kLongestBestLine))) {
    const std::vector<MoveCode> legal = board->legal_moves();
    const auto move =
        std::ranges::find(legal, name, [&](MoveCode code) { return board->game().uci_name(*board, code); });
    if (move == legal.end()) break;
    board->play(line.emplace_back(*move));
  }
  return line;
}

}  // namespace

Option::Option(const Words& words) {
  const auto is_key = [](std::string_view word) {
    return word == "type" || word == "default" || word == "min" || word == "max" || word == "var";
  };
  auto key = std::ranges::find(words, "type");
  if (key - words.begin() > 2) name = joined({words.begin() + 2, key}, " ");
  for (auto next = key; key != words.end(); key = next) {
    next = std::find_if(key + 1, words.end(), is_key);
    const std::string value = joined({key + 1, next}, " ");
    if (*key == "type") type = value;
    if (*key == "min") least = signed_number(value, INT32_MAX).value_or(least);
    if (*key == "max") most = signed_number(value, INT32_MAX).value_or(most);
    if (*key == "var") choices.push_back(value);
  }
  if (type == "check") choices = {"true", "false"};
}

std::optional<Message> Option::objection_to(std::string_view value) const {
  if (const std::optional<int> number = signed_number(value, INT32_MAX);
      type == "spin" && (!number || number < least || number > most))
    return msg("a whole number from {least} to {most}", least, most);
  if (choices.empty() ||
      std::ranges::count(choices, to_lower(value), [](const std::string& each) { return to_lower(each); }) > 0)
    return std::nullopt;
  return msg("one of {choices}", excerpt(joined(Words(choices.begin(), choices.end())), 200));
}

std::string Option::command(std::string_view value) const {
  // Stockfish ignores "True".
  return fmt::format("setoption name {}{}{}\n", name, type == "button" ? "" : " value ",
                     type == "button"  ? ""
                     : type == "check" ? to_lower(value)
                                       : std::string(value));
}

std::optional<std::string> remark_in(const Words& words) {
  constexpr std::array<std::string_view, 6> kAnswers{"id", "option", "uciok", "readyok", "info", "bestmove"};
  if (words.size() > 2 && words[0] == "info" && words[1] == "string") return joined(std::span(words).subspan(2), " ");
  return std::ranges::count(kAnswers, words.front()) > 0 ? std::nullopt : std::optional(joined(words, " "));
}

std::string go_command(const Question& question, const Budget& budget) {
  std::string command = "go";
  if (budget.positions != UINT64_MAX) command += fmt::format(" nodes {}", budget.positions);
  if (budget.depth > 0) command += fmt::format(" depth {}", budget.depth);
  if (budget.is_timed()) command += fmt::format(" movetime {}", budget.milliseconds);
  if (!question.excluded) return command;
  command += " searchmoves";
  const std::unique_ptr<Board> board = question.board();
  for (const MoveCode move : board->legal_moves()) {
    if (move != question.excluded) command += " " + board->game().uci_name(*board, move);
  }
  return command;
}

std::string position_command(const Question& question) {
  const std::unique_ptr<Board> board = question.start->clone();
  std::string start = board->position_string();
  std::string moves;
  std::size_t left = question.moves.size();
  for (const MoveCode move : question.moves) {
    // An engine takes no null move, so the history starts after the last of those.
    const bool is_told = left-- <= kLongestHistory && board->game().suits_uci(*board) &&
                         std::ranges::count(board->legal_moves(), move) > 0;
    is_told ? moves.append(" ").append(board->game().uci_name(*board, move)) : moves.erase();
    board->play(move);
    if (!is_told) start = board->position_string();
  }
  return (start == kUsualStart ? "position startpos" : "position fen " + start) + (moves.empty() ? "" : " moves") +
         moves;
}

void Listener::hear(const Words& words) {
  if (words.front() == "info") hear_info(words);
  if (words.front() != "bestmove" || words.size() < 2 || words[1] == "(none)" || words[1] == "0000") return;
  const std::vector<MoveCode> best = legal_part(board_, std::span(words).subspan(1, 1));
  is_illegal_ = best.empty();
  if (is_illegal_ || found_.line.empty() || found_.line.front() != best.front()) found_.line = best;
}

/// The parts of the line may come in any order, or on lines of their own.
void Listener::hear_info(const Words& words) {
  Evaluation told{.depth = found_.depth};
  bool is_bound = false;
  for (std::size_t i = 1; i < words.size() && words[i] != "string"; ++i) {
    const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
    if (words[i] == "multipv" && next != "1") return;
    is_bound |= words[i] == "lowerbound" || words[i] == "upperbound";
    if (words[i] == "seldepth") is_premature_ = next == "0" && told.depth <= 1;
    if (words[i] == "depth") told.depth = signed_number(next).value_or(0);
    if (words[i] == "pv") told.line = legal_part(board_, std::span(words).subspan(i + 1));
    if (words[i] != "cp" && words[i] != "mate") continue;
    told.score = signed_number(next);
    told.is_mate = told.score && words[i] == "mate";
  }
  if (is_bound && has_exact_score_) return;
  if (!told.line.empty()) found_.line = told.line;
  if (!told.score) return;
  told.line = std::move(found_.line);
  found_ = std::move(told);
  has_exact_score_ = !is_bound;
}

}  // namespace arbiter::uci
