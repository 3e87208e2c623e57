#include "core/collection/repertoire.hpp"

#include <fmt/format.h>

#include "core/format/house_style.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A move with ? or ?? is shown as a warning, and is nobody's choice.
bool is_marked_as_mistake(Node move) {
  return std::ranges::any_of(move.attachments(), [&](const Token& token) {
    const std::optional<Glyph> glyph = find_glyph(move.record().text_of(token));
    return token.kind == TokenKind::Mark && glyph && (glyph->symbol == "?" || glyph->symbol == "??");
  });
}

/// What follows a mistake is its refutation. The opponent's mistake itself is still foreseen.
template <class Visit>
void each_choice(const Record& record, Side side, Visit visit) {
  std::vector<bool> is_refuted(record.tokens.size());
  walk(record, [&](TokenIndex index, const Board* board) {
    const Node move(record, index);
    if (move.token().status != MoveStatus::Played) return;
    const bool is_refutation = !move.previous().is_start() && is_refuted[move.previous().index()];
    is_refuted[index] = is_refutation || is_marked_as_mistake(move);
    if (!is_refutation && (board->side() != side || !is_refuted[index])) visit(move, *board);
  });
}

}  // namespace

bool Repertoire::add(const Record& record, const std::string& file, PointFinder points, bool is_named) {
  const std::optional<Side> side = repertoire_side(record);
  if (!side) return false;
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
  return true;
}

bool Repertoire::add(const Document& document, const std::string& file) {
  bool has_any = false;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    const auto& segment = document[index].segment;
    if (may_hold_repertoire(segment->text))
      has_any |= add(analyse(segment, Severities::strict()).record, file, document.points_in(index));
  }
  return has_any;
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

void Repertoire::report_departure(const Record& record, const Owner& owner, Findings& findings) const {
  if (!record.start || record.find_tag("Repertoire") != nullptr) return;
  const std::optional<Side> own = owner.side_in(record);
  if (owner.is_known() && !own) return;
  const std::vector<Choice>* expected = nullptr;
  Node departure(record);
  const std::unique_ptr<Board> board = record.start->clone();
  for (const Node move : Node::end_of_game(record).path()) {
    bool is_followed = false;
    for (const auto& choices : own ? std::span(named_).subspan(index_of(*own), 1) : named_) {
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
  Message message =
      !own ? msg("The game leaves the repertoire here, which has {moves}", listed(moves))
      : departure.previous().board()->side() == own
          ? msg("You left your repertoire here: you had prepared {moves}", listed(moves))
          : msg("Your opponent left your repertoire here: a gap to fill. It has only {moves}", listed(moves));
  if (!owner.guess().empty())
    message = msg("{hint}. {name} is taken to be you, being in nearly every game. Set \"me\" in arbiter.json", message,
                  excerpt(owner.guess()));
  findings.add(Code::LeftRepertoire, departure.span(), std::move(message))
      .relate({{}, msg("The repertoire's move"), *expected->front().file, expected->front().range});
  findings.drop(ignored_codes(record));
}

Message no_repertoire_in(const std::string& path, bool exists) {
  return exists ? msg("{path} is named as a repertoire, but no game in it has a tag such as {tag}", path,
                      "[Repertoire \"White\"]")
                : msg("{path} is named as a repertoire, but there is no such record", path);
}

std::optional<SegmentEdits> add_to_repertoire(Node played, const Document& repertoire, Point beside) {
  const Document::Place place = repertoire.place_of(beside);
  const Analysis game = analyse(repertoire[place.index].segment, Severities::none());
  const Node choice = Node::at(game.record, place.offset + 1);
  if (played.is_start() || !played.is_live() || choice.is_start() || !choice.is_live() ||
      !choice.previous().board()->is_same_as(*played.previous().board()))
    return std::nullopt;
  GameEditor editor(game, repertoire.line_ending_near(place.index));
  editor.add_line(choice, {&played.token().move, 1});
  SegmentEdits edits = editor.finish(place.index);
  return passes_guard(repertoire, {&edits, 1}) ? std::optional(std::move(edits)) : std::nullopt;
}

}  // namespace arbiter
