#include "core/collection/repertoire.hpp"

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/record/glyphs.hpp"

namespace arbiter {
namespace {

/// A move with ? or ?? is shown as a warning, and is nobody's choice.
bool is_marked_as_mistake(Node move) {
  return std::ranges::any_of(move.attachments(), [&](const Token& token) {
    const std::optional<Glyph> glyph = find_glyph(move.record().text_of(token));
    return token.kind == TokenKind::Mark && glyph && (glyph->symbol == "?" || glyph->symbol == "??");
  });
}

template <class Visit>
void each_choice(const Record& record, Side side, Visit visit) {
  walk(record, [&](TokenIndex index, const Board* board) {
    const Node move(record, index);
    if (move.token().status == MoveStatus::Played && (board->side() != side || !is_marked_as_mistake(move)))
      visit(move, *board);
  });
}

}  // namespace

void Repertoire::add(const Record& record, const std::string& file, PointFinder points, bool is_named) {
  const std::optional<Side> side = repertoire_side(record);
  if (!side) return;
  const auto name = std::make_shared<const std::string>(file);
  const HouseStyle style = HouseStyle::standard(record);
  each_choice(record, *side, [&](Node move, const Board& board) {
    const MoveCode code = move.token().move;
    for (Choices* choices : {&choices_, is_named ? &named_ : &choices_}) {
      std::vector<Choice>& known = (*choices)[index_of(*side)][board.key()];
      if (std::ranges::count(known, code, &Choice::move) == 0)
        known.push_back({code, style.spell(board, code), name, points.range(move.span())});
    }
  });
}

void Repertoire::add(const Document& document, const std::string& file) {
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    const auto& segment = document[index].segment;
    if (may_hold_repertoire(segment->text))
      add(analyse(segment, Severities::strict()).record, file, document.points_in(index));
  }
}

void Repertoire::report_conflicts(const Record& record, const std::function<std::string(const std::string&)>& name_of,
                                  Findings& findings) const {
  const std::optional<Side> side = repertoire_side(record);
  if (!side) return;
  const auto& choices = choices_[index_of(*side)];
  each_choice(record, *side, [&](Node move, const Board& board) {
    const auto known = board.side() == *side ? choices.find(board.key()) : choices.end();
    if (known == choices.end()) return;
    const auto other =
        std::ranges::find_if(known->second, [&](const Choice& choice) { return choice.move != move.token().move; });
    if (other == known->second.end()) return;
    const Point at = other->range.begin;
    findings
        .add(Code::RepertoireConflict, move.span(),
             msg("The repertoire also has {move} in this position, at {place}", other->text,
                 fmt::format("{}:{}:{}", name_of(*other->file), at.line + 1, at.column + 1)))
        .relate({{}, msg("The other move"), *other->file, other->range});
  });
  findings.drop(ignored_codes(record));
}

void Repertoire::report_departure(const Record& record, Findings& findings) const {
  if (!record.start || record.find_tag("Repertoire") != nullptr) return;
  const std::vector<Choice>* expected = nullptr;
  Node departure(record);
  const std::unique_ptr<Board> board = record.start->clone();
  for (const Node move : Node::end_of_game(record).path()) {
    bool is_followed = false;
    for (const auto& choices : named_) {
      const auto known = choices.find(board->key());
      if (known == choices.end()) continue;
      is_followed |= std::ranges::count(known->second, move.token().move, &Choice::move) > 0;
      expected = is_followed ? nullptr : &known->second;
      departure = move;
    }
    board->play(move.token().move);
  }
  if (expected == nullptr) return;
  std::vector<Message> moves;
  for (const Choice& choice : *expected) moves.push_back(Message::of(choice.text));
  findings
      .add(Code::LeftRepertoire, departure.span(),
           msg("The game leaves the repertoire here, which has {moves}", listed(moves)))
      .relate({{}, msg("The repertoire's move"), *expected->front().file, expected->front().range});
  findings.drop(ignored_codes(record));
}

}  // namespace arbiter
