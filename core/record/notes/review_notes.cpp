#include "core/record/notes/review_notes.hpp"

#include <fmt/format.h>

#include <map>

#include "core/games/coaching.hpp"
#include "core/messages/languages.hpp"
#include "core/text/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A checksum that any layout of the words keeps, on any platform.
class Seal {
 public:
  void add(std::string_view text) {
    for (const std::string_view word : split_words(text)) {
      for (const char byte : word) key_ = mix_key(key_, static_cast<unsigned char>(byte));
    }
  }
  void add(std::int64_t number) { key_ = mix_key(key_, static_cast<std::uint64_t>(number)); }
  /// Of sentences.
  [[nodiscard]] std::string text() const { return fmt::format("#{:05x}", key_ >> 44U); }
  /// Of moves or values.
  [[nodiscard]] std::string figures() const { return fmt::format("={:03x}", key_ >> 52U); }

 private:
  std::uint64_t key_ = 0;
};

std::string sealed(std::string_view arguments, std::string_view sentences) {
  Seal seal;
  seal.add(sentences);
  return fmt::format("[%{} {} {}] {}", kReviewName, arguments, seal.text(), sentences);
}

/// The first sentences of `text` that have this checksum.
std::string_view sealed_start(std::string_view text, std::string_view checksum) {
  text = trimmed(text);
  Seal seal;
  for (std::size_t end = 0, stop = 0; (stop = text.find('.', end)) != std::string_view::npos; end = stop + 1) {
    seal.add(text.substr(end, stop + 1 - end));
    if (seal.text() == checksum) return text.substr(0, stop + 1);
  }
  return {};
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

/// One `[%review …]`, with the text that it answers for. All are views into the comment.
struct ReviewCommand {
  std::string_view whole;
  std::vector<std::string_view> arguments;
  std::vector<std::string_view> sentences;
  /// In the first release, each move had a command of its own, which stood for the `[%eval]` before it.
  std::string_view value;

  [[nodiscard]] bool is(std::string_view kind) const { return !arguments.empty() && arguments.front() == kind; }
  [[nodiscard]] bool has(std::string_view word) const { return std::ranges::count(arguments, word) > 0; }
  /// The author has changed what the command answers for. The first release had no such checksum.
  [[nodiscard]] bool is_belied_by(const Seal& seal) const {
    return !has(seal.figures()) && std::ranges::any_of(arguments, [](std::string_view each) { return each[0] == '='; });
  }
};

/// Other programs join comments, so the commands may stand among anything else.
std::vector<ReviewCommand> review_commands(std::string_view comment) {
  std::vector<ReviewCommand> found;
  const std::vector<CommentCommand> commands = commands_in(comment);
  // The text between a command and the next.
  const auto text_after = [&](std::size_t at) {
    return std::string_view(commands[at].whole.end(),
                            at + 1 < commands.size() ? commands[at + 1].whole.begin() : comment.end());
  };
  std::string_view value;
  for (std::size_t at = 0; at < commands.size(); ++at) {
    if (commands[at].name == "eval") value = commands[at].whole;
    if (commands[at].name != kReviewName) continue;
    ReviewCommand& own = found.emplace_back(ReviewCommand{commands[at].whole, split_words(commands[at].arguments)});
    if (!own.arguments.empty() && own.arguments.back().starts_with('#')) {
      // Some programs move all commands to the front of their comment.
      std::size_t last = at;
      while (last + 1 < commands.size() && last < at + 8 && trimmed(text_after(last)).empty()) ++last;
      if (const std::string_view text = sealed_start(text_after(last), own.arguments.back()); !text.empty())
        own.sentences = {text};
    } else if (own.is("summary")) {
      std::string_view rest = own.arguments.size() == 1 && at + 1 < commands.size() ? text_after(at) : "";
      for (std::size_t stop = 0; (stop = rest.find('.')) != std::string_view::npos; rest.remove_prefix(stop + 1)) {
        if (is_of_summary(rest.substr(0, stop + 1))) own.sentences.push_back(rest.substr(0, stop + 1));
      }
    } else if (!own.is("end") && !own.is("line")) {
      own.value = value;
    }
    value = {};
  }
  return found;
}

std::vector<ReviewCommand> review_commands(const Record& record, const Token& token) {
  return review_commands(token.kind == TokenKind::Comment ? comment_text(record, token) : "");
}

std::string on_one_line(const std::vector<std::string_view>& texts) {
  return joined(split_words(joined(texts, " ")), " ");
}

/// The variation that the comment `marker` closes holds the moves that its command names, and nothing else.
bool is_untouched(const Record& record, TokenIndex marker, const ReviewCommand& line) {
  if (marker + 1 == record.tokens.size() || record.tokens[marker + 1].kind != TokenKind::Close) return false;
  int count = 0;
  Seal seal;
  for (TokenIndex index = record.tokens[marker + 1].get<Bracket>().partner + 1; index < marker; ++index) {
    const Token& token = record.tokens[index];
    if (token.kind != TokenKind::Number && token.kind != TokenKind::Outcome && token.status != MoveStatus::Played)
      return false;
    if (token.status != MoveStatus::Played) continue;
    ++count;
    seal.add(token.move);
  }
  return line.arguments.size() > 1 && parse_count(line.arguments[1], INT32_MAX) == count && !line.is_belied_by(seal);
}

/// The first variation on a move that a review has called the better line.
std::optional<Line> better_line(Node move) {
  const Record& record = move.record();
  const TokenIndex end = move.end_of_variations();
  for (TokenIndex open = move.last_attachment() + 1; open < end; open = record.next_in_line(open)) {
    if (record.tokens[open].kind != TokenKind::Open) continue;
    for (TokenIndex index = open + 1; index != kNoToken; index = record.next_in_line(index)) {
      for (const ReviewCommand& command : review_commands(record, record.tokens[index])) {
        if (command.is("line") && Line(record, open).first()) return Line(record, open);
      }
    }
  }
  return std::nullopt;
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

/// Other programs respell a value, so it counts as a number.
void add_value(Seal& seal, std::string_view command) {
  std::string_view value = trimmed(commands_in(command).front().arguments);
  value.remove_prefix(value.starts_with('#') ? 1 : 0);
  seal.add(hundredths_in(value).value_or(0));
}

/// The values on the way to a summary that its ranges name, or none if the author has changed one. The moves that
/// merged games share are for the first summary to name, and `is_reached` has them by token.
std::vector<std::string_view> own_values(Node move, const ReviewCommand& summary, const std::vector<int>& depths,
                                         std::vector<bool>& is_reached) {
  std::vector<std::string_view> values;
  std::int64_t named = 0;
  std::vector<std::pair<int, int>> ranges;
  for (const std::string_view range : summary.arguments) {
    const std::vector<std::string_view> ends = split(range, '-');
    if (const std::optional<int> from = parse_count(ends.front(), INT32_MAX))
      ranges.emplace_back(*from, parse_count(ends.back(), INT32_MAX).value_or(0));
  }
  for (const auto& [from, to] : ranges) named += std::int64_t{to} - from + 1;
  for (; !move.is_start() && !is_reached[move.index()]; move = move.previous()) {
    while (!ranges.empty() && ranges.back().first > depths[move.index()]) ranges.pop_back();
    if (ranges.empty()) break;
    is_reached[move.index()] = true;
    const auto value = depths[move.index()] <= ranges.back().second ? eval_on(move) : std::nullopt;
    if (value) values.push_back(*value);
  }
  Seal seal;
  for (auto value = values.rbegin(); value != values.rend(); ++value) add_value(seal, *value);
  if (std::ssize(values) == named && summary.is_belied_by(seal)) values.clear();
  return values;
}

std::string in_units(int hundredths) {
  return fmt::format("{}{}.{:02}", hundredths < 0 ? "-" : "", std::abs(hundredths) / 100, std::abs(hundredths) % 100);
}

/// `board` is the position after the move, which `mover` has made.
std::optional<GraphPoint> graph_point(Node move, Side mover, const Board& board) {
  const std::optional<std::string_view> command = eval_on(move);
  if (!command) return std::nullopt;
  const std::string_view arguments = commands_in(*command).front().arguments;
  const std::string_view value = trimmed(split(arguments, ',').front());
  if (value.starts_with('#')) {
    // "#0" has no sign to go by: the move has just given mate.
    const bool first_wins = hundredths_in(value.substr(1)) == 0 ? mover == Side::First : !value.starts_with("#-");
    return GraphPoint{move, excerpt(value, 8), first_wins ? 1.0 : 0.0};
  }
  const std::optional<int> score = hundredths_in(arguments);
  if (!score) return std::nullopt;
  return GraphPoint{move, in_units(*score), board.game().coaching->chance(board, *score)};
}

}  // namespace

std::optional<FaultNote> fault_note(Node move) {
  for (const Token& token : move.attachments()) {
    for (const ReviewCommand& command : review_commands(move.record(), token)) {
      const auto name = std::ranges::find_if(kFaultNames, [&](std::string_view kind) { return command.is(kind); });
      if (name == kFaultNames.end()) continue;
      const std::optional<Line> better = better_line(move);
      return FaultNote{static_cast<Fault>(name - kFaultNames.begin()), on_one_line(command.sentences), better,
                       better && command.has("puzzle")};
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> eval_on(Node move) {
  for (const Token& token : move.attachments()) {
    if (token.kind != TokenKind::Comment) continue;
    if (const auto command = find_command(comment_text(move.record(), token), "eval")) return command->whole;
  }
  return std::nullopt;
}

std::vector<GraphPoint> graph_of(const Record& record) {
  constexpr std::size_t kMostPoints = 2'000;
  std::vector<GraphPoint> points;
  if (!record.start || record.text.find("[%eval") == std::string_view::npos) return points;
  const std::unique_ptr<Board> board = record.start->clone();
  for (const Node move : Node::end_of_game(record).path()) {
    const Side mover = board->side();
    board->play(move.token().move);
    std::optional<GraphPoint> point = graph_point(move, mover, *board);
    if (const auto ending = point || points.empty() ? std::nullopt : board->ending();
        ending && ending->result != Result::Draw)
      point = {move, std::string(marker_of(ending->result)), ending->result == Result::FirstWins ? 1.0 : 0.0};
    if (!point) continue;
    if (const std::optional<FaultNote> note = fault_note(move)) point->fault = note->kind;
    points.push_back(std::move(*point));
    if (points.size() == kMostPoints) break;
  }
  return points;
}

CommentWords words_in(std::string_view comment) {
  std::vector<std::string_view> reasons;
  std::vector<std::string_view> summaries;
  std::string rest;
  auto from = comment.begin();
  for (const ReviewCommand& command : review_commands(comment)) {
    for (const std::string_view text : command.sentences) {
      if (text.begin() < from) continue;
      (command.is("summary") ? summaries : reasons).push_back(text);
      rest.append(from, text.begin());
      from = text.end();
    }
  }
  return {on_one_line({without_commands(rest.append(from, comment.end()))}), on_one_line(reasons),
          on_one_line(summaries)};
}

ReviewParts review_parts(const Record& record) {
  ReviewParts parts;
  std::map<TokenIndex, std::vector<Span>> words;
  const auto add = [&](std::string_view text) {
    if (text.empty()) return;
    const Span span = span_of(text, record.text);
    words[token_from(record, span.begin)].push_back(span);
  };
  if (record.text.find("[%review") == std::string_view::npos) return parts;
  std::vector<int> depths(record.tokens.size());
  std::vector<bool> is_reached(record.tokens.size());
  // Those of the last move. The author may have put a comment between them and the review's.
  std::vector<TokenIndex> marks;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    depths[index] = token.previous == kNoToken ? 1 : depths[token.previous] + 1;
    if (token.kind == TokenKind::Mark && std::ranges::count(kFaultMarks, record.text_of(token)) > 0)
      marks.push_back(index);
    if (token.kind != TokenKind::Mark && token.kind != TokenKind::Comment) marks.clear();
    for (const ReviewCommand& command : review_commands(record, token)) {
      if (command.is("line") && command.whole == trimmed(comment_text(record, token)) &&
          is_untouched(record, index, command)) {
        parts.tokens.push_back(record.tokens[index + 1].get<Bracket>().partner);
        continue;
      }
      add(command.whole);
      add(command.value);
      std::ranges::for_each(command.sentences, add);
      if (command.is("summary"))
        std::ranges::for_each(own_values(Node::before(record, index), command, depths, is_reached), add);
      const auto own = std::find_if(marks.rbegin(), marks.rend(),
                                    [&](TokenIndex mark) { return command.has(record.text_of(record.tokens[mark])); });
      if (own != marks.rend()) parts.tokens.push_back(*own);
      if (own != marks.rend()) marks.clear();
    }
  }
  for (auto& [comment, spans] : words) {
    std::ranges::sort(spans, {}, &Span::begin);
    spans.erase(std::unique(spans.begin(), spans.end()), spans.end());
    parts.words.emplace_back(comment, std::move(spans));
  }
  return parts;
}

std::string eval_command(int lead) { return fmt::format("[%eval {}]", in_units(lead)); }

std::string fault_comment(Fault kind, bool adds_mark, bool is_puzzle, std::string_view reason) {
  std::vector<std::string_view> arguments{kFaultNames[static_cast<std::size_t>(kind)]};
  if (adds_mark) arguments.push_back(kFaultMarks[static_cast<std::size_t>(kind)]);
  if (is_puzzle) arguments.emplace_back("puzzle");
  return sealed(joined(arguments, " "), reason);
}

std::string line_comment(std::span<const MoveCode> moves) {
  Seal seal;
  for (const MoveCode move : moves) seal.add(move);
  return fmt::format("[%{} line {}{}]", kReviewName, moves.size(), moves.empty() ? "" : " " + seal.figures());
}

std::string summary_comment(std::span<const std::string> values, std::string_view summary) {
  std::string arguments = "summary";
  Seal seal;
  for (std::size_t move = 0; move < values.size(); ++move) {
    if (values[move].empty()) continue;
    add_value(seal, values[move]);
    const bool opens = move == 0 || values[move - 1].empty();
    const bool closes = move + 1 == values.size() || values[move + 1].empty();
    if (opens || closes) arguments += fmt::format("{}{}", opens ? ' ' : '-', move + 1);
  }
  if (arguments != "summary") arguments += " " + seal.figures();
  return summary.empty() ? fmt::format("[%{} {}]", kReviewName, arguments) : sealed(arguments, summary);
}

Message with_unvalued(const Message& counts, int moves) {
  return plural(moves, "{counts} {count} move could not be valued.", "{counts} {count} moves could not be valued.",
                counts);
}

}  // namespace arbiter
