#include "core/review/review.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/messages/failure.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/review/explanation.hpp"
#include "core/review/notes.hpp"
#include "core/text/diff.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A proven win may take a hundred moves, which nobody would read.
constexpr std::size_t kLongestVariation = 21;

bool has_judgement(Node move) {
  return std::ranges::any_of(move.attachments(), [&](const Token& token) {
    const std::optional<Glyph> glyph = find_glyph(move.record().text_of(token));
    return token.kind == TokenKind::Mark && (!glyph || glyph->symbol.find_first_of("!?") == 0);
  });
}

bool is_move_of(Node node, MoveCode move) { return node.is_live() && node.token().move == move; }

/// "[%eval -0.35]", for the first player. Empty where there is no value, and after a move that wins the game.
std::string value_command(const Evaluation& evaluation, const Board& board) {
  // A proven win has no number of its own.
  constexpr int kProvenWin = 10'000;
  if (!evaluation.score && (!evaluation.value || (evaluation.value != Value::Draw && board.ending()))) return "";
  const int own = evaluation.value ? (static_cast<int>(*evaluation.value) - 1) * kProvenWin : *evaluation.score;
  const int lead = board.side() == Side::First ? own : -own;
  return evaluation.is_mate ? fmt::format("[%eval #{}]", lead) : eval_command(lead);
}

std::vector<std::string> spelled(const HouseStyle& style, const Board& start, const std::vector<MoveCode>& line) {
  std::vector<std::string> names;
  const std::unique_ptr<Board> board = start.clone();
  for (const MoveCode move : line) {
    names.push_back(style.spell(*board, move));
    board->play(move);
  }
  return names;
}

Message summary_of(const Examination& examination, const std::vector<ExplainedFault>& faults) {
  const GameInfo& game = examination.board(0).game();
  const auto of = [&](Side side) {
    return player_summary(game.sides[index_of(side)], game, examination.accuracy(side), count_faults(faults, side))
        .capitalised();
  };
  Message summary = msg("{first}. {second}.", of(Side::First), of(Side::Second));
  int unvalued = 0;
  for (std::size_t ply = 0; ply < examination.line().moves.size(); ++ply) unvalued += examination.chances(ply) ? 0 : 1;
  if (unvalued > 0) summary = with_unvalued(summary, unvalued);
  return examination.engine().empty() ? summary : msg("{summary} Engine: {name}.", summary, examination.engine());
}

}  // namespace

/// Writes the notes of one block.
class Review::Annotator {
 public:
  Annotator(const Review& review, const GameTree::Part& part, const Examination& examination, const Catalogue& words)
      : review_(review),
        part_(part),
        examination_(examination),
        words_(words),
        removal_(removal_in(part)),
        plain_(analyse_edited(segment(), removal_.edits)),
        editor_(plain_.record, &segment(), part.line_ending),
        style_(HouseStyle::of(plain_.record)) {
    style_.uses_numbers = true;
    style_.numbers_both = style_.numbering.in_pairs && !plain_.record.dialect->info.pairs_by_default;
  }

  /// Adds the block's faults and edits. That with the last move gets the summary, so it must come after the others.
  void annotate(Outcome& outcome) {
    const std::vector<Node> old = Node::end_of_game(part_.analysis->record).path();
    const std::vector<Node> own = Node::end_of_game(plain_.record).path();
    if (own.size() != old.size()) throw unfit();
    std::vector<std::string> values(own.size());
    auto reviewed = review_.moves_.begin();
    for (std::size_t at = 0; at < own.size(); ++at) {
      const auto found = std::find(reviewed, review_.moves_.end(), old[at]);
      if (found == review_.moves_.end()) continue;
      reviewed = found;
      values[at] = annotate(own[at], static_cast<std::size_t>(found - review_.moves_.begin()), outcome.faults);
    }
    const bool is_last = &review_.game_.part(review_.moves_.back()) == &part_;
    if (is_last) outcome.summary = summary_of(examination_, outcome.faults);
    if (is_last || !std::ranges::all_of(values, &std::string::empty))
      editor_.write_after(own.back().end_of_variations(),
                          as_comment(summary_comment(values, is_last ? words_(outcome.summary) : "")));
    finish(outcome);
  }

 private:
  static SegmentEdits removal_in(const GameTree::Part& part) {
    GameEditor eraser(*part.analysis, part.line_ending);
    remove_review(part.analysis->record, eraser);
    return eraser.finish(part.index);
  }
  static Failure unfit() { return Failure(msg("its text would not read back the same")); }
  [[nodiscard]] const Segment& segment() const { return *part_.analysis->segment; }

  /// Returns the value that the move has got, or "".
  std::string annotate(Node move, std::size_t ply, std::vector<ExplainedFault>& faults) {
    // Two moves that are written as one get one comment.
    const std::vector<Token>& tokens = plain_.record.tokens;
    if (move.index() + 1 < tokens.size() && tokens[move.index() + 1].has(Token::SecondHalf)) return "";
    std::string value = eval_on(move) ? "" : value_command(examination_.value(ply + 1), examination_.board(ply + 1));
    const auto finding = std::ranges::find(examination_.findings(), ply, &Examination::Finding::ply);
    if (finding == examination_.findings().end()) {
      if (!value.empty()) editor_.add_comment(move, value);
      return value;
    }
    const Board& board = examination_.board(ply);
    const Explanation why = explain(examination_, *finding, style_);
    const bool adds_mark = !has_judgement(move);
    if (adds_mark) editor_.add_mark(move, kFaultMarks[static_cast<std::size_t>(finding->kind)]);
    editor_.add_comment(move, (value.empty() ? "" : value + " ") +
                                  fault_comment(finding->kind, adds_mark, finding->is_puzzle, words_(why.reason)));
    if (!move.token().has(Token::SecondHalf)) add_better_line(move, ply, why.better);
    const Node old = review_.moves_[ply];
    faults.push_back({review_.game_.points(old).at(old.span().begin), board.clone(), style_.number(board),
                      style_.spell(board, move.token().move), finding->kind, why.cause, why.reason,
                      *examination_.chances(ply), spelled(style_, examination_.board(ply + 1), why.refutation),
                      spelled(style_, board, why.better)});
    return value;
  }

  void add_better_line(Node move, std::size_t ply, std::span<const MoveCode> line) {
    for (Node known : move.previous().continuations()) {
      if (!is_move_of(known, line.front())) continue;
      while (known.next()) known = *known.next();
      return editor_.write_after(known.last_attachment(), as_comment(line_comment({})));
    }
    // A lesson may have it in a block of its own.
    const GameTree& game = review_.game_;
    for (const Node known : game.continuations(review_.moves_[ply].previous())) {
      if (&game.part(known) != &part_ && known.line().is_main() && is_move_of(known, line.front())) return;
    }
    line = line.first(std::min(line.size(), kLongestVariation));
    editor_.add_variation(
        move, style_.spell_line(examination_.board(ply), line, true) + " " + as_comment(line_comment(line)));
  }

  void finish(Outcome& outcome) const {
    const std::string& old = segment().text;
    std::vector<Edit> edits = least_edits(old, removal_.edits, editor_.finish().edits);
    if (!editor_.finish().edits.empty()) {
      const Analysis noted = analyse_edited(segment(), edits);
      GameEditor wrapper(noted.record, &segment(), part_.line_ending);
      wrapper.wrap_lines();
      edits = least_edits(old, edits, wrapper.finish().edits);
    }
    Intent intent = removal_.intent;
    intent.play = Intent::Annotated;
    if (!passes_guard(review_.document_, part_.index, part_.analysis->record, apply_edits(old, edits), intent))
      throw unfit();
    outcome.edits.push_back({part_.index, std::move(edits), std::move(intent)});
  }

  const Review& review_;
  const GameTree::Part& part_;
  const Examination& examination_;
  const Catalogue& words_;
  SegmentEdits removal_;
  /// The block without its last review.
  Analysis plain_;
  GameEditor editor_;
  HouseStyle style_;
};

Review::Review(const Document& document, std::size_t index)
    : document_(document),
      game_(document, {index, 0},
            std::make_shared<const Analysis>(analyse(document[index].segment, Severities::strict()))) {
  for (const GameTree::Part& part : game_.parts()) {
    if (const Diagnostic* error = part.analysis->first_error())
      throw Failure(msg("it has an error. {error}", error->message));
  }
  const Record& first = game_.start().record();
  if (!first.start && first.last_main_move != kNoToken) throw Failure(msg("its position or its rules are not known"));
  if (!first.start) return;
  const std::vector<Block> blocks(game_.parts().begin(), game_.parts().end());
  line_ = {first.start->clone(),
           blocks.size() == 1
               ? Node::end_of_game(first).moves()
               : Node::end_of_game(analyse(join_blocks(blocks).segment, Severities::none()).record).moves()};
  if (line_.moves.size() > kMostMoves) throw Failure(msg("a review takes from 1 to {limit} moves", kMostMoves));

  // A block may repeat the last moves of the one before, so a move can stand in several. The first gets the notes.
  std::vector<Node> places{game_.start()};
  for (const MoveCode move : line_.moves) {
    std::vector<Node> next;
    for (const Node place : places) {
      std::ranges::copy_if(game_.continuations(place), std::back_inserter(next),
                           [&](Node each) { return is_move_of(each, move) && each.line().is_main(); });
    }
    if (next.empty()) throw Failure(msg("its text would not read back the same"));
    places = std::move(next);
    moves_.push_back(places.front());
  }
}

Review::Outcome Review::write(const Examination& examination, const Catalogue& words) const {
  if (moves_.empty() || !examination.line().start->is_same_as(*line_.start) || examination.line().moves != line_.moves)
    throw Failure(msg("its moves have changed meanwhile"));
  Outcome outcome{.accuracy = {examination.accuracy(Side::First), examination.accuracy(Side::Second)}};
  if (!outcome.accuracy[0] && !outcome.accuracy[1]) throw Failure(msg("none of its positions could be evaluated"));
  for (const GameTree::Part& part : game_.parts()) Annotator(*this, part, examination, words).annotate(outcome);
  return outcome;
}

FaultCounts count_faults(const std::vector<ExplainedFault>& faults, Side side) {
  FaultCounts counts{};
  for (const ExplainedFault& fault : faults)
    counts[static_cast<std::size_t>(fault.kind)] += fault.board->side() == side ? 1 : 0;
  return counts;
}

Message counted_faults(const FaultCounts& counts, bool with_inaccuracies) {
  const Message serious = msg("{list}, {next}", plural(counts[1], "{count} mistake", "{count} mistakes"),
                              plural(counts[2], "{count} blunder", "{count} blunders"));
  return with_inaccuracies
             ? msg("{list}, {next}", plural(counts[0], "{count} inaccuracy", "{count} inaccuracies"), serious)
             : serious;
}

Message player_summary(const Message& player, const GameInfo& game, std::optional<double> accuracy,
                       const FaultCounts& counts) {
  const Message faults = counted_faults(counts, game.coaching->finds_inaccuracies);
  return msg("{player}: {faults}", player,
             accuracy ? msg("accuracy {percent}%, {faults}", std::lround(*accuracy), faults) : faults);
}

}  // namespace arbiter
