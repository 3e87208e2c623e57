#include "core/ide/hover.hpp"

#include "core/ide/glossary.hpp"
#include "core/ide/scene.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/notes/review_notes.hpp"
#include "core/repair/search/fitting_moves.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

Card card_of(const Scene& scene, const CardOptions& options, const ExactValues& values) {
  Card card{scene.subject, scene.caption};
  // An editor that draws pictures puts the diagnostic above them, and has no room to say it twice.
  if (!options.draws && !scene.reason.empty()) card.caption.push_back(scene.reason);
  if (!scene.board) return card;
  card.text_board = scene.board->view().text_board(options.picture);
  if (options.draws) card.svg = scene.picture(options.picture);
  card.position = scene.board->position_string();
  if (scene.live && values.covers(*scene.board)) {
    const Evaluation* known = values.look_up(*scene.board);
    card.caption.push_back(known != nullptr ? summary_of(*known, *scene.board)
                                            : msg("The exact value is being worked out"));
  }
  return card;
}

std::string reason_for(Node move) {
  constexpr std::size_t kLongest = 300;
  const std::optional<FaultNote> note = fault_note(move);
  return note ? excerpt(note->reason, kLongest) : "";
}

}  // namespace

std::string as_plain_text(const Card& card, const Catalogue& words) {
  std::string text = card.subject.empty() ? "" : card.subject + ":";
  for (const Message& sentence : card.caption) text += (text.empty() ? "" : " ") + words(sentence) + ".";
  if (!card.opening.empty()) text += " " + card.opening;
  if (!card.fault.empty()) text += "\n" + card.fault;
  if (!card.text_board.empty()) text += "\n\n" + card.text_board;
  return card.position.empty() ? text : text + "\n" + card.position;
}

std::optional<Hover> hover(const Analysis& analysis, Offset offset, const CardOptions& options,
                           const ExactValues& values, const Document* document, std::size_t segment) {
  const Record& record = analysis.record;
  TokenIndex index = token_from(record, offset);
  if (index == kNoToken || !record.tokens[index].span.touches(offset)) return std::nullopt;
  // A cursor between a move and a bracket is on the move.
  const bool is_bracket = record.tokens[index].kind == TokenKind::Open || record.tokens[index].kind == TokenKind::Close;
  if (is_bracket && index > 0 && record.tokens[index - 1].span.end == offset) --index;
  const Token& token = record.tokens[index];
  const auto card_after = [&](Node move) { return card_of(scene_after(analysis, move), options, values); };
  switch (token.kind) {
    case TokenKind::Move:
    case TokenKind::Unreadable: {
      const Node move = Node::at(record, token.span.begin);
      const auto sketch =
          token.status == MoveStatus::Alone ? record.dialect->reader.sketch(token, options.picture) : std::nullopt;
      if (!sketch) {
        Card card = card_after(move);
        card.fault = reason_for(move);
        // Above a picture there is room for one of the two.
        if (options.draws && !card.fault.empty()) {
          card.subject.clear();
          card.caption.clear();
        }
        if (const auto fitting = fitting_moves(Sheet::Source::borrowed(analysis, document, segment), index))
          card.caption.push_back(fitting->summary());
        return Hover{move.span(), std::move(card)};
      }
      return Hover{move.span(),
                   {excerpt(move.text()),
                    {sketch->description, msg("An example without a position")},
                    sketch->text_board,
                    options.draws ? sketch->picture : ""}};
    }
    case TokenKind::VoidMove: {
      Card card = card_after(Node::before(record, index));
      card.subject = record.text_of(token);
      card.caption.front() = msg("A void move: it is not played, and the turn stays");
      return Hover{token.span, card};
    }
    case TokenKind::Outcome:
    case TokenKind::Claim:
    case TokenKind::Result:
      return record.start ? std::optional(Hover{token.span, card_after(Node::before(record, index))}) : std::nullopt;
    case TokenKind::Tag:
      if (to_lower(record.tag_name(token)) == "fen" && record.start) return Hover{token.span, card_after(Node(record))};
      for (const KnownTag& known : known_tags(record.dialect->game)) {
        if (known.name == record.tag_name(token)) return Hover{token.span, {std::string(known.name), {known.meaning}}};
      }
      return std::nullopt;
    case TokenKind::Mark:
      if (const std::optional<Glyph> glyph = find_glyph(record.text_of(token)))
        return Hover{token.span,
                     {.subject = std::string(glyph->symbol),
                      .caption = {glyph->meaning_in(record.dialect->game)},
                      .fault = reason_for(Node::before(record, index))}};
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

Card preview(const Board& board, MoveCode move, const CardOptions& options) {
  const std::unique_ptr<Board> after = board.after(move);
  return {"",
          {state_of_play(*after)},
          after->view().text_board(options.picture),
          options.draws ? after->view().picture(options.picture) : ""};
}

}  // namespace arbiter
