#include "core/review/review.hpp"

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/messages/failure.hpp"
#include "core/record/glyphs.hpp"
#include "core/text/diff.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// By `Fault`, the share of a win that a move must give up.
constexpr std::array kLeastLosses{0.05, 0.10, 0.15};
constexpr std::size_t kLongestBetterLine = 8;
constexpr std::size_t kWrapColumn = 56;

bool has_judgement(Node move) {
  return std::ranges::any_of(move.attachments(), [&](const Token& token) {
    const std::optional<Glyph> glyph = find_glyph(move.record().text_of(token));
    return token.kind == TokenKind::Mark && (!glyph || glyph->symbol.find_first_of("!?") == 0);
  });
}

class Annotator {
 public:
  Annotator(const Record& record, GameEditor& editor)
      : record_(record), editor_(editor), style_(HouseStyle::of(record)) {
    style_.uses_numbers = true;
    style_.numbers_both = style_.numbering.in_pairs && !record.dialect->info.pairs_by_default;
  }

  void annotate(Node move, const Board& board, const Evaluation& before, const Evaluation& after) {
    // Two moves that are written as one get one comment.
    const bool is_first_half =
        move.index() + 1 < record_.tokens.size() && record_.tokens[move.index() + 1].has(Token::SecondHalf);
    const Side next = board.after(move.token().move)->side();
    const std::string value = eval_command(after, next);
    unvalued_ += value.empty() || !chance_of(before) ? 1 : 0;
    if (value.empty() || is_first_half) return;
    const std::optional<Fault> fault =
        fault_of(move.token().move, before, next == board.side() ? *chance_of(after) : 1 - *chance_of(after));
    std::string verdict;
    if (fault) {
      const auto kind = static_cast<std::size_t>(*fault);
      ++counts_[index_of(board.side())][kind];
      verdict = fmt::format(" {}", kFaultNames[kind]);
      if (!has_judgement(move)) {
        editor_.add_mark(move, kFaultMarks[kind]);
        verdict.append(" ").append(kFaultMarks[kind]);
      }
    }
    editor_.add_comment(move, fmt::format("{} [%{}{}]", value, kReviewName, verdict));
    if (!fault || move.token().has(Token::SecondHalf)) return;
    const auto line = std::span(before.line).first(std::min(before.line.size(), kLongestBetterLine));
    editor_.add_variation(
        move, fmt::format("{} {{[%{} line {}]}}", style_.spell_line(board, line, true), kReviewName, line.size()));
  }

  [[nodiscard]] Message summary() const {
    const auto of = [&](Side side) {
      const auto& counts = counts_[index_of(side)];
      return msg("{player}: {inaccuracies}, {mistakes}, {blunders}", record_.dialect->game.sides[index_of(side)],
                 plural(counts[0], "{count} inaccuracy", "{count} inaccuracies"),
                 plural(counts[1], "{count} mistake", "{count} mistakes"),
                 plural(counts[2], "{count} blunder", "{count} blunders"));
    };
    const Message counts = msg("{first}. {second}.", of(Side::First).capitalised(), of(Side::Second).capitalised());
    return unvalued_ == 0 ? counts : with_unvalued(counts, unvalued_);
  }

 private:
  static std::optional<Fault> fault_of(MoveCode played, const Evaluation& before, double chance_after) {
    if (!chance_of(before) || before.line.empty() || before.line.front() == played) return std::nullopt;
    const auto reached =
        std::ranges::count_if(kLeastLosses, [&](double least) { return *chance_of(before) - chance_after >= least; });
    return reached == 0 ? std::nullopt : std::optional(static_cast<Fault>(reached - 1));
  }

  const Record& record_;
  GameEditor& editor_;
  HouseStyle style_;
  /// By side and fault.
  std::array<std::array<int, 3>, 2> counts_{};
  int unvalued_ = 0;
};

/// Ends each line that the notes have made long, where a move follows them.
void break_long_lines(const Record& record, std::vector<Edit>& notes, std::string_view line_ending) {
  std::size_t column = 0;
  Offset reached = 0;
  for (Edit& note : notes) {
    const std::string written = std::string(Span{reached, note.span.begin}.in(record.text)) + note.text;
    const std::size_t line = line_start(written, written.size());
    column = (line == 0 ? column : 0) + written.size() - line;
    reached = note.span.end;
    const Token& next = record.tokens[token_from(record, reached + 1)];
    if (column < kWrapColumn || next.span.begin != reached + 1 || record.text[reached] != ' ' ||
        (!next.is_move() && next.kind != TokenKind::Number))
      continue;
    note.text += line_ending;
    reached = ++note.span.end;
    column = 0;
  }
}

}  // namespace

Review::Review(Analysis game) : game_(std::move(game)) {
  if (const Diagnostic* error = game_.first_error()) throw Failure(msg("it has an error. {error}", error->message));
  if (!game_.record.start) throw Failure(msg("its position or its rules are not known"));
  moves_ = Node::end_of_game(game_.record).moves();
  if (moves_.empty() || moves_.size() > kMostMoves)
    throw Failure(msg("a review takes from 1 to {limit} moves", kMostMoves));
}

Question Review::question(std::size_t position) const {
  return {start().clone(), {moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(position)}};
}

bool Review::is_of(const Record& record) const {
  return record.start && record.start->is_same_as(start()) && Node::end_of_game(record).moves() == moves_;
}

Review::Outcome Review::write(const Document& document, std::size_t index, std::vector<Evaluation> values,
                              const Catalogue& words) const {
  if (std::ranges::none_of(values, [](const Evaluation& value) { return chance_of(value).has_value(); }))
    throw Failure(msg("none of its positions could be evaluated"));
  if (const std::optional<Value> ending = value_by_rules(*start().after(moves_))) values.back() = {ending};
  const Analysis old = analyse(document[index].segment, Severities::none());
  const std::string_view line_ending = document.line_ending_near(index);
  GameEditor eraser(old, line_ending);
  remove_review(old.record, eraser);
  SegmentEdits removal = eraser.finish(index);
  const Analysis plain = analyse_edited(*old.segment, removal.edits);
  const Message unfit = msg("its text would not read back the same");
  if (!is_of(plain.record)) throw Failure(unfit);

  GameEditor editor(plain.record, old.segment.get(), line_ending);
  Annotator annotator(plain.record, editor);
  const std::unique_ptr<Board> board = start().clone();
  std::size_t position = 0;
  for (const Node move : Node::end_of_game(plain.record).path()) {
    annotator.annotate(move, *board, values[position], values[position + 1]);
    board->play(moves_[position++]);
  }
  editor.write_after(Node::end_of_game(plain.record).end_of_variations(),
                     as_comment(fmt::format("[%{0} summary] {1} [%{0} end]", kReviewName, words(annotator.summary()))));
  std::vector<Edit> notes = editor.finish().edits;
  if (!old.segment->has_margin()) break_long_lines(plain.record, notes, line_ending);
  const std::string text = apply_edits(apply_edits(old.segment->text, removal.edits), notes);
  removal.intent.play = Intent::Annotated;
  if (!passes_guard(document, index, old.record, text, removal.intent)) throw Failure(unfit);
  return {least_edits(old.segment->text, removal.edits, notes), annotator.summary()};
}

Reviewed review_game(const Document& document, std::size_t index, Evaluators& evaluators, const Catalogue& words,
                     const std::function<void()>& on_position) {
  const std::string& text = document[index].segment->text;
  Analysis game = analyse(document[index].segment, Severities::strict());
  if (game.first_error() == nullptr && game.record.last_main_move == kNoToken) return {text};
  bool is_evaluating = false;
  try {
    const Review review(std::move(game));
    is_evaluating = true;
    std::vector<Evaluation> values =
        evaluators.evaluate(review.question(review.positions() - 1), review.positions(), on_position);
    is_evaluating = false;
    const Review::Outcome outcome = review.write(document, index, std::move(values), words);
    return {apply_edits(text, outcome.edits), outcome.summary};
  } catch (const Failure& failure) {
    if (is_evaluating) throw;
    return {text, msg("This game is left as it is: {reason}", failure.message), true};
  }
}

}  // namespace arbiter
