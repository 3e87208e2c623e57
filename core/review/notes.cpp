#include "core/review/notes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/format/house_style.hpp"
#include "core/messages/languages.hpp"
#include "core/text/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A proven win has no number of its own.
constexpr int kProvenWin = 100;

std::string in_units(int hundredths) {
  return fmt::format("{}{}.{:02}", hundredths < 0 ? "-" : "", std::abs(hundredths) / 100, std::abs(hundredths) % 100);
}

/// The variation that the comment `marker` closes holds these many moves, and nothing else.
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

/// The sentence has a player's three counts, or in some language the number of moves that have no value.
bool is_of_summary(std::string_view sentence) {
  const auto has_digit = [](std::string_view text) { return std::ranges::any_of(text, is_digit); };
  const std::vector<std::string_view> counts =
      split(sentence.substr(std::min(sentence.find(':'), sentence.size())), ',');
  if (counts.size() == 3 && std::ranges::all_of(counts, has_digit)) return true;
  const std::vector<std::string_view> words = split_words(sentence);
  const auto figure = std::ranges::find_if(words, has_digit);
  const std::optional<int> moves = figure == words.end() ? std::nullopt : parse_count(*figure, INT32_MAX);
  return moves && std::ranges::any_of(catalogues(), [&](const Catalogue* language) {
           return std::ranges::equal(split_words((*language)(with_unvalued({}, *moves))), words);
         });
}

/// The parts of a comment that a review wrote. Other programs join comments, so they may stand among anything else.
std::vector<Span> own_parts(const Record& record, const std::vector<CommentCommand>& commands) {
  std::vector<Span> parts;
  const auto is_value = [](const CommentCommand& command) { return command.name == "eval"; };
  for (auto command = commands.begin(); command != commands.end(); ++command) {
    if (command->name != kReviewName) continue;
    parts.push_back(span_of(command->whole, record.text));
    if (command->arguments == "summary" && command + 1 != commands.end()) {
      std::string_view rest = Span{parts.back().end, span_of(command[1].whole, record.text).begin}.in(record.text);
      for (std::size_t stop = 0; (stop = rest.find('.')) != std::string_view::npos; rest.remove_prefix(stop + 1)) {
        const std::string_view sentence = rest.substr(0, stop + 1);
        if (is_of_summary(sentence)) parts.push_back(span_of(sentence, record.text));
      }
    } else if (command->arguments != "summary" && command->arguments != "end" &&
               !command->arguments.starts_with("line")) {
      // The review's value is the nearest one before its verdict.
      const auto value = std::find_if(std::reverse_iterator(command), commands.rend(), [&](const CommentCommand& each) {
        return is_value(each) || each.name == kReviewName;
      });
      if (value != commands.rend() && is_value(*value)) parts.push_back(span_of(value->whole, record.text));
    }
  }
  std::ranges::sort(parts, {}, &Span::begin);
  return parts;
}

/// The chance of winning that an advantage in hundredths of a pawn gives.
double chance_in_chess(int score) {
  // Lichess has fitted this to its players' games.
  constexpr double kSlope = 0.00368;
  return 1 / (1 + std::exp(-kSlope * score));
}

/// Reads "-0.35", ".35" and "0.35,18", and ChessBase's "35,18", which has hundredths before the depth.
std::optional<int> hundredths_in(std::string_view arguments) {
  const std::vector<std::string_view> fields = split(arguments, ',');
  const std::string_view value = trimmed(fields.front());
  const std::vector<std::string_view> parts = split(value.substr(value.find_first_of("+-") == 0 ? 1 : 0), '.');
  const bool has_point = parts.size() == 2;
  const std::optional<int> whole =
      has_point && parts[0].empty() && !parts[1].empty() ? 0 : parse_count(parts[0], 100'000);
  const std::optional<int> fraction = has_point ? parse_count((std::string(parts[1]) + "00").substr(0, 2), 99) : 0;
  if (!whole || !fraction || parts.size() > 2) return std::nullopt;
  return (value.starts_with('-') ? -1 : 1) * (!has_point && fields.size() > 1 ? *whole : 100 * *whole + *fraction);
}

/// The height and the text of a value after a move on `board`.
std::optional<std::pair<double, std::string>> read_value(std::string_view arguments, const Board& board) {
  const std::string_view value = trimmed(split(arguments, ',').front());
  if (value.starts_with('#')) {
    // "#0" has no sign to go by: the move has just given mate.
    const bool first_wins =
        hundredths_in(value.substr(1)) == 0 ? board.side() == Side::First : !value.starts_with("#-");
    return std::pair(first_wins ? 1.0 : -1.0, excerpt(value, 8));
  }
  const std::optional<int> score = hundredths_in(arguments);
  if (!score) return std::nullopt;
  // How many of a game's units make the graph lean as far as a pawn does.
  const int unit = board.game().make_engine != nullptr ? 4 : 1;
  return std::pair(2 * chance_in_chess(*score / unit) - 1, in_units(*score));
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
  return evaluation.is_mate ? fmt::format("[%eval #{}]", lead) : fmt::format("[%eval {}]", in_units(lead));
}

Message with_unvalued(const Message& counts, int moves) {
  return plural(moves, "{counts} {count} move could not be valued.", "{counts} {count} moves could not be valued.",
                counts);
}

void remove_review(const Record& record, GameEditor& editor) {
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    if (record.tokens[index].kind != TokenKind::Comment) continue;
    const std::string_view text = comment_text(record, record.tokens[index]);
    const std::vector<CommentCommand> commands = commands_in(text);
    const auto own = std::ranges::find(commands, kReviewName, &CommentCommand::name);
    if (own == commands.end()) continue;
    const std::vector<std::string_view> words = split_words(own->arguments);
    if (words.size() == 2 && words[0] == "line" && own->whole == trimmed(text) &&
        is_untouched(record, index, words[1])) {
      editor.remove(record.tokens[index + 1].get<Bracket>().partner);
      continue;
    }
    editor.remove_words(index, own_parts(record, commands));
    for (TokenIndex mark = index; words.size() == 2 && mark-- > 0 && record.tokens[mark].kind == TokenKind::Mark;) {
      if (record.text_of(record.tokens[mark]) != words[1]) continue;
      editor.remove(mark);
      break;
    }
  }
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
      const std::optional<CommentCommand> command = find_command(text, "eval");
      const auto value = command ? read_value(command->arguments, *board) : std::nullopt;
      if (!value || points.size() == kMostPoints) continue;
      const std::string name = style.with_number(*board, style.spell(*board, move.token().move));
      GraphPoint& point =
          points.emplace_back(GraphPoint{move, fmt::format("{} ({})", name, value->second), value->first});
      const std::string_view verdict = find_command(text, kReviewName).value_or(CommentCommand()).arguments;
      for (std::size_t fault = 0; fault < kFaultNames.size(); ++fault) {
        if (verdict.starts_with(kFaultNames[fault])) point.fault = static_cast<Fault>(fault);
      }
      break;
    }
    board->play(move.token().move);
  }
  return points;
}

}  // namespace arbiter
