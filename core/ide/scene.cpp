#include "core/ide/scene.hpp"

#include <fmt/core.h>

#include "core/format/house_style.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/text/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// The comments among the tokens from `begin` up to `end`.
std::string comments_in(const Record& record, TokenIndex begin, TokenIndex end) {
  constexpr std::size_t kLongest = 4000;
  std::string comments;
  for (TokenIndex index = begin; index < end && comments.size() < kLongest; ++index) {
    const Token& token = record.tokens[index];
    if (token.kind != TokenKind::Comment) continue;
    const std::string_view text = comment_text(record, token);
    comments += (comments.empty() ? "" : " ") + printable(trimmed(text.substr(0, kLongest)));
  }
  return comments;
}

std::string comments_on(Node move) {
  // Before the first move, tags and comments may come in any order.
  return comments_in(move.record(), move.index() + 1,
                     (move.is_start() ? move.last_of_turn() : move.last_attachment()) + 1);
}

std::string comments_before(Node move) {
  const Line line = move.line();
  return comments_in(move.record(), !line.is_main() && line.first() == move ? line.open() : move.first_token(),
                     move.index());
}

std::string marks_on(Node move) {
  constexpr std::size_t kLongest = 24;
  std::string marks;
  for (const Token& token : move.attachments()) {
    const std::optional<Glyph> glyph = find_glyph(move.record().text_of(token));
    if (token.kind != TokenKind::Mark || !glyph || marks.size() >= kLongest) continue;
    const bool is_suffix = marks.empty() && glyph->symbol.find_first_of("!?") == 0;
    marks += fmt::format("{}{}", is_suffix ? "" : " ", glyph->symbol);
  }
  return marks;
}

void describe_stop(const Analysis& analysis, Node move, Scene& scene) {
  Node stop = move;
  while (!stop.previous().is_live()) stop = stop.previous();
  const auto error = std::ranges::find_if(analysis.diagnostics,
                                          [&](const Diagnostic& each) { return each.span.overlaps(stop.span()); });
  if (error != analysis.diagnostics.end()) scene.pointers = error->pointers;
  // An unreadable word is free text, and so is the message that quotes it.
  const bool may_quote = error != analysis.diagnostics.end() && stop.token().kind == TokenKind::Move;
  if (stop == move) {
    scene.caption.push_back(
        msg("This cannot be played. Here is the position before it, with {player} to move", scene.board->player()));
    if (may_quote) scene.reason = error->message;
  } else {
    scene.caption.push_back(msg("Not judged, as the line stopped at an earlier move. Here is the last known position"));
    scene.caption.push_back(may_quote ? error->message : msg("That move could not be read or played"));
  }
}

}  // namespace

std::string Scene::prose() const {
  return without_commands(lead_in + (lead_in.empty() || comments.empty() ? "" : " … ") + comments);
}

std::string Scene::picture(PictureOptions options) const {
  options.comments = comments;
  options.pointers = pointers;
  return board->view().picture(options);
}

Scene scene_after(const Analysis& analysis, Node move) {
  Scene scene{move.board(), move.is_live(), move.is_start() ? "" : excerpt(move.text())};
  if (!scene.board) {
    scene.caption = {msg("Not judged, as the position that this game starts from is not known")};
  } else if (!scene.live) {
    describe_stop(analysis, move, scene);
  } else if (move.is_start()) {
    scene.comments = comments_on(move);
    scene.caption = {analysis.record.inheritance != nullptr ? msg("The position from an earlier block")
                                                            : msg("The start of the game"),
                     state_of_play(*scene.board)};
  } else {
    const std::unique_ptr<Board> before = scene.board->clone();
    before->take_back();
    const HouseStyle style = HouseStyle::standard(analysis.record);
    scene.subject = style.with_number(*before, style.spell(*before, move.token().move));
    scene.marks = marks_on(move);
    scene.lead_in = comments_before(move);
    scene.comments = comments_on(move);
    scene.caption = {before->view().describe(move.token().move).capitalised(), state_of_play(*scene.board)};
  }
  return scene;
}

}  // namespace arbiter
