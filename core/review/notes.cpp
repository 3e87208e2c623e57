#include "core/review/notes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/format/house_style.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A proven win has no number of its own.
constexpr int kProvenWin = 100;

/// The words of a command, after its name.
std::optional<std::vector<std::string_view>> command_in(std::string_view comment, std::string_view name) {
  const std::size_t at = comment.find(name);
  const std::size_t end = comment.find(']', at);
  if (end == std::string_view::npos) return std::nullopt;
  return split_words(comment.substr(at + name.size(), end - at - name.size()));
}

/// The variation that `marker` closes holds these many moves, and nothing else.
bool is_untouched(const Record& record, TokenIndex marker, std::string_view moves) {
  if (marker + 1 == record.tokens.size() || record.tokens[marker + 1].kind != TokenKind::Close) return false;
  int count = 0;
  for (TokenIndex index = record.tokens[marker + 1].get<Bracket>().partner + 1; index < marker; ++index) {
    const Token& token = record.tokens[index];
    if (token.kind != TokenKind::Number && token.kind != TokenKind::Outcome && token.status != MoveStatus::Played)
      return false;
    count += token.status == MoveStatus::Played ? 1 : 0;
  }
  return parse_count(moves, INT32_MAX) == count;
}

/// The chance of winning that an advantage in hundredths of a pawn gives.
double chance_in_chess(int score) {
  // Lichess has fitted this to its players' games.
  constexpr double kSlope = 0.00368;
  return 1 / (1 + std::exp(-kSlope * score));
}

std::optional<double> height_of(std::string_view value, const GameInfo& game) {
  // How many of a game's units make the graph lean as far as a pawn does.
  const double unit = game.make_engine != nullptr ? 4 : 1;
  const double sign = value.find('-') == std::string_view::npos ? 1 : -1;
  if (value.starts_with('#')) return sign;
  const std::vector<std::string_view> parts =
      split(value.substr(std::min(value.find_first_not_of("+-"), value.size())), '.');
  const std::optional<int> whole = parse_count(parts.front(), 100'000);
  const std::optional<int> hundredths =
      parts.size() == 1 ? 0 : parse_count((std::string(parts[1]) + "0").substr(0, 2), 99);
  if (!whole || !hundredths) return std::nullopt;
  return sign * (2 * chance_in_chess(static_cast<int>((100 * *whole + *hundredths) / unit)) - 1);
}

}  // namespace

std::optional<double> chance_of(const Evaluation& evaluation) {
  if (evaluation.value) return static_cast<int>(*evaluation.value) / 2.0;
  if (evaluation.chance || !evaluation.score) return evaluation.chance;
  return evaluation.is_mate ? (*evaluation.score > 0 ? 1 : 0) : chance_in_chess(*evaluation.score);
}

std::string eval_command(const Evaluation& evaluation, Side to_move) {
  if (!evaluation.value && !evaluation.score) return "";
  const int own = evaluation.value ? (static_cast<int>(*evaluation.value) - 1) * 100 * kProvenWin : *evaluation.score;
  const int lead = to_move == Side::First ? own : -own;
  return evaluation.is_mate
             ? fmt::format("[%eval #{}]", lead)
             : fmt::format("[%eval {}{}.{:02}]", lead < 0 ? "-" : "", std::abs(lead) / 100, std::abs(lead) % 100);
}

std::vector<Edit> without_review(const Record& record) {
  std::vector<Edit> edits;
  bool follows_line_comment = false;
  // The space before it goes too, but a ; comment must still end its line.
  const auto remove = [&](TokenIndex first, TokenIndex last) {
    const Span span{first > 0 ? record.tokens[first - 1].span.end : record.tokens[first].span.begin,
                    record.tokens[last].span.end};
    if (edits.empty() || edits.back().span.end != span.begin) {
      edits.push_back({span});
      follows_line_comment = first > 0 && record.tokens[first - 1].has(Token::EndsLine);
    }
    const bool line_goes_on = span.end < record.text.size() && !is_line_end(record.text[span.end]);
    edits.back() = {{edits.back().span.begin, span.end},
                    follows_line_comment && line_goes_on ? std::string(line_ending_of(record.text)) : ""};
  };
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    const std::string_view text = token.kind == TokenKind::Comment ? comment_text(record, token) : "";
    const auto words = command_in(text, kReviewCommand);
    if (!words) continue;
    const std::string_view kind = words->empty() ? "" : words->front();
    if (kind == "line" && is_untouched(record, index, words->back())) {
      remove(record.tokens[index + 1].get<Bracket>().partner, index + 1);
      continue;
    }
    const bool has_own_mark = words->size() == 2 && index > 0 && record.tokens[index - 1].kind == TokenKind::Mark &&
                              record.text_of(record.tokens[index - 1]) == words->back();
    if (has_own_mark) remove(index - 1, index - 1);
    // Words that someone has typed into the comment stay.
    const std::size_t begin = std::min(text.find("[%eval"), text.find(kReviewCommand));
    const std::string_view own = text.substr(begin, text.find(']', text.rfind(kReviewCommand)) + 1 - begin);
    own == trimmed(text) ? remove(index, index) : edits.push_back({span_of(own, record.text), ""});
  }
  return edits;
}

std::vector<GraphPoint> graph_of(const Record& record) {
  constexpr std::size_t kMostPoints = 2'000;
  std::vector<GraphPoint> points;
  if (!record.start || record.text.find("[%eval") == std::string_view::npos) return points;
  const HouseStyle style = HouseStyle::standard(record);
  const std::unique_ptr<Board> board = record.start->clone();
  for (const Node move : Node::end_of_game(record).path()) {
    for (const Token& token : move.attachments()) {
      const std::string_view text = record.text_of(token);
      const auto words = token.kind == TokenKind::Comment ? command_in(text, "[%eval") : std::nullopt;
      const std::string_view value = words && !words->empty() ? split(words->front(), ',').front() : "";
      const std::optional<double> height = height_of(value, board->game());
      if (!height || points.size() == kMostPoints) continue;
      GraphPoint& point = points.emplace_back(GraphPoint{
          move,
          fmt::format("{} ({})", style.with_number(*board, style.spell(*board, move.token().move)), excerpt(value, 8)),
          *height});
      const auto verdict = command_in(text, kReviewCommand).value_or(std::vector<std::string_view>());
      for (std::size_t fault = 0; !verdict.empty() && fault < kFaultNames.size(); ++fault) {
        if (kFaultNames[fault] == verdict.front()) point.fault = static_cast<Fault>(fault);
      }
      break;
    }
    board->play(move.token().move);
  }
  return points;
}

}  // namespace arbiter
