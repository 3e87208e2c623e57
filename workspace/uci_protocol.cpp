#include "workspace/uci_protocol.hpp"

#include "core/text/words.hpp"

namespace arbiter::uci {
namespace {

constexpr std::size_t kLongestBestLine = 12;
/// More than the fifty-move rule can need. A far longer command could fill the pipe.
constexpr std::size_t kLongestHistory = 600;
constexpr std::string_view kUsualStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

std::optional<int> signed_number(std::string_view word) {
  const std::optional<int> size = parse_count(word.substr(word.find_first_of("+-") == 0 ? 1 : 0), 1'000'000);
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

std::string option_name(const Words& words) {
  const auto end = std::ranges::find(words, "type");
  return end - words.begin() > 2 ? joined({words.begin() + 2, end}, " ") : "";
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
