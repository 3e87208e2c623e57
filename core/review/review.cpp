#include "core/review/review.hpp"

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/messages/failure.hpp"
#include "core/record/glyphs.hpp"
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
  /// No line is broken where `line_ending` is empty.
  Annotator(const Record& record, std::string_view line_ending)
      : record_(record), style_(HouseStyle::of(record)), line_ending_(line_ending) {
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
    std::string mark;
    if (fault) {
      const auto kind = static_cast<std::size_t>(*fault);
      ++counts_[index_of(board.side())][kind];
      if (!has_judgement(move)) mark = fmt::format(" {}", kFaultMarks[kind]);
      verdict = fmt::format(" {}{}", kFaultNames[kind], mark);
    }
    TokenIndex last = move.last_attachment();
    while (last > move.index() && record_.tokens[last].kind == TokenKind::Comment) --last;
    insert_after(last, fmt::format("{} {{{} {}{}]}}", mark, value, kReviewCommand, verdict));
    if (fault && !move.token().has(Token::SecondHalf)) add_line(move, board, before.line);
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
    return unvalued_ == 0 ? counts
                          : plural(unvalued_, "{counts} {count} move could not be valued.",
                                   "{counts} {count} moves could not be valued.", counts);
  }

  /// After the last move, with all that belongs to it.
  std::vector<Edit> finish(const std::string& summary) {
    insert_after(Node::end_of_game(record_).end_of_variations(),
                 fmt::format(" {{{0} summary] {1} {0} end]}}", kReviewCommand, summary));
    return std::move(edits_);
  }

 private:
  static std::optional<Fault> fault_of(MoveCode played, const Evaluation& before, double chance_after) {
    if (!chance_of(before) || before.line.empty() || before.line.front() == played) return std::nullopt;
    const auto reached =
        std::ranges::count_if(kLeastLosses, [&](double least) { return *chance_of(before) - chance_after >= least; });
    return reached == 0 ? std::nullopt : std::optional(static_cast<Fault>(reached - 1));
  }

  void add_line(Node move, const Board& board, std::span<const MoveCode> line) {
    line = line.first(std::min(line.size(), kLongestBetterLine));
    insert_after(move.end_of_variations(), fmt::format(" ({} {{{} line {}]}})", style_.spell_line(board, line, true),
                                                       kReviewCommand, line.size()));
  }

  /// Calls come in the order of the text. A line that grows long ends after the new text.
  void insert_after(TokenIndex index, const std::string& text) {
    const Offset at = record_.tokens[index].span.end;
    if (edits_.empty() || edits_.back().span.begin != at) {
      edits_.push_back(
          {{at, at}, record_.tokens[index].has(Token::EndsLine) ? std::string(line_ending_of(record_.text)) : ""});
      const std::string_view passed = Span{std::min(reached_, at), at}.in(record_.text);
      column_ = passed.find_first_of("\r\n") == std::string_view::npos
                    ? column_ + passed.size()
                    : passed.size() - line_start(passed, passed.size());
    } else if (edits_.back().span.end > at) {
      // The break moves behind this text.
      edits_.back() = {{at, at}, edits_.back().text.substr(0, edits_.back().text.size() - line_ending_.size())};
      column_ = kWrapColumn;
    }
    edits_.back().text += text;
    column_ += text.size();
    reached_ = at;
    const bool precedes_a_move =
        index + 1 < record_.tokens.size() && record_.tokens[index + 1].span.begin == at + 1 &&
        record_.text[at] == ' ' &&
        (record_.tokens[index + 1].is_move() || record_.tokens[index + 1].kind == TokenKind::Number);
    if (column_ < kWrapColumn || !precedes_a_move || line_ending_.empty()) return;
    edits_.back().text += line_ending_;
    reached_ = ++edits_.back().span.end;
    column_ = 0;
  }

  const Record& record_;
  HouseStyle style_;
  std::string_view line_ending_;
  std::vector<Edit> edits_;
  /// By side and fault.
  std::array<std::array<int, 3>, 2> counts_{};
  int unvalued_ = 0;
  /// How long the new line is at that offset.
  std::size_t column_ = 0;
  Offset reached_ = 0;
};

}  // namespace

Review::Review(std::shared_ptr<const Segment> segment) : game_(analyse(std::move(segment), Severities::strict())) {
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
  const std::shared_ptr<const Segment>& segment = document[index].segment;
  const Dialect& dialect = *segment->info.dialect;
  const auto read = [&](std::string text) {
    return analyse_instead(*segment, std::move(text), dialect, Severities::strict());
  };
  // In a quoted block the text has markers where what is read has spaces, so both get each edit.
  const std::vector<Edit> removals = without_review(analyse(segment, Severities::strict()).record);
  const Analysis plain = read(apply_edits(segment->readable(), removals));
  if (std::ranges::none_of(values, [](const Evaluation& value) { return chance_of(value).has_value(); }))
    throw Failure(msg("none of its positions could be evaluated"));
  if (const std::optional<Value> ending = value_by_rules(*start().after(moves_))) values.back() = {ending};
  const Message unfit = msg("its text would not read back the same");
  if (!is_of(plain.record) || plain.first_error() != nullptr) throw Failure(unfit);

  Annotator annotator(plain.record, segment->has_margin() ? "" : document.line_ending_near(index));
  const std::unique_ptr<Board> board = start().clone();
  std::size_t position = 0;
  for (const Node move : Node::end_of_game(plain.record).path()) {
    annotator.annotate(move, *board, values[position], values[position + 1]);
    board->play(moves_[position++]);
  }
  const std::vector<Edit> notes = annotator.finish(words(annotator.summary()));
  const Analysis reviewed = read(apply_edits(plain.record.text, notes));
  std::string text = apply_edits(apply_edits(segment->text, removals), notes);
  const bool loses_margin = segment->has_margin() &&
                            std::ranges::any_of(notes, [](const Edit& note) { return is_line_end(note.text.front()); });
  if (loses_margin || !is_of(reviewed.record) || reviewed.first_error() != nullptr ||
      !document.would_read(index, text, dialect))
    throw Failure(unfit);
  return {std::move(text), annotator.summary()};
}

}  // namespace arbiter
