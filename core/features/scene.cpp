#include "core/features/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/features/cursor.hpp"
#include "core/features/glossary.hpp"
#include "core/features/house_style.hpp"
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
    std::string_view text = record.text_of(token).substr(1);
    if (!token.has(Token::EndsLine) && !token.has(Token::Unclosed)) text.remove_suffix(1);
    comments += (comments.empty() ? "" : " ") + printable(trimmed(text.substr(0, kLongest)));
  }
  return comments;
}

std::string comments_on(const Record& record, TokenIndex move) {
  // Before the first move, tags and comments may come in any order.
  return comments_in(record, move + 1,
                     (move == kNoToken ? last_of_turn(record, move) : last_attachment(record, move)) + 1);
}

std::string comments_before(const Record& record, TokenIndex move) {
  TokenIndex begin = record.number_of(move) != kNoToken ? record.number_of(move) : move;
  TokenIndex opening = begin;
  while (opening > 0 && record.tokens[opening - 1].kind == TokenKind::Comment) --opening;
  if (opening > 0 && record.tokens[opening - 1].kind == TokenKind::Open) begin = opening;
  return comments_in(record, begin, move);
}

std::string marks_on(const Record& record, TokenIndex move) {
  constexpr std::size_t kLongest = 24;
  std::string marks;
  const TokenIndex last = last_attachment(record, move);
  for (TokenIndex index = move + 1; index <= last && marks.size() < kLongest; ++index) {
    if (record.tokens[index].kind != TokenKind::Mark) continue;
    const std::optional<Glyph> glyph = find_glyph(record.text_of(record.tokens[index]));
    if (!glyph) continue;
    const bool is_suffix = marks.empty() && glyph->symbol.find_first_of("!?") == 0;
    marks += fmt::format("{}{}", is_suffix ? "" : " ", glyph->symbol);
  }
  return marks;
}

const Diagnostic* error_on(const Analysis& analysis, TokenIndex move) {
  const Span span = analysis.record.written_span(move);
  const auto found = std::ranges::find_if(analysis.diagnostics,
                                          [&](const Diagnostic& diagnostic) { return diagnostic.span.overlaps(span); });
  return found == analysis.diagnostics.end() ? nullptr : &*found;
}

void describe_stop(const Analysis& analysis, TokenIndex move, Scene& scene) {
  const Record& record = analysis.record;
  TokenIndex stop = move;
  while (!is_live(record, record.tokens[stop].previous)) stop = record.tokens[stop].previous;
  const Diagnostic* error = error_on(analysis, stop);
  if (error != nullptr) scene.pointers = error->pointers;
  // An unreadable word is free text, and so is the message that quotes it.
  const bool may_quote = error != nullptr && record.tokens[stop].kind == TokenKind::Move;
  if (stop == move) {
    scene.caption.push_back(
        fmt::format("This cannot be played. Here is the position before it, with {} to move", scene.board->player()));
    if (may_quote) scene.reason = error->message;
  } else {
    scene.caption.emplace_back("Not judged, as the line stopped at an earlier move. Here is the last known position");
    scene.caption.push_back(may_quote ? error->message : "That move could not be read or played");
  }
}

}  // namespace

std::string Scene::prose() const {
  std::string text = lead_in + (lead_in.empty() || comments.empty() ? "" : " … ") + comments;
  for (std::size_t at = 0; (at = text.find("[%", at)) != std::string::npos;)
    text.erase(at, std::min(text.find(']', at), text.size()) + 1 - at);
  return std::string(trimmed(text));
}

std::string Scene::picture(PictureOptions options) const {
  options.comments = comments;
  options.pointers = pointers;
  return board->picture(options);
}

std::string state_of_play(const Board& board) {
  if (const std::optional<Ending> ending = board.ending())
    return fmt::format("{} ({})", capitalised(ending->description), marker_of(ending->result));
  return fmt::format("{} to move", board.player());
}

Scene scene_after(const Analysis& analysis, TokenIndex move) {
  const Record& record = analysis.record;
  Scene scene{record.board_after(move), is_live(record, move)};
  if (move != kNoToken) scene.subject = excerpt(record.written_span(move).in(record.text));
  if (!scene.board) {
    scene.caption.emplace_back("Not judged, as the position that this game starts from is not known");
  } else if (!scene.live) {
    describe_stop(analysis, move, scene);
  } else if (move == kNoToken) {
    scene.comments = comments_on(record, move);
    scene.caption = {record.inheritance != nullptr ? "The position from an earlier block" : "The start of the game",
                     state_of_play(*scene.board)};
  } else {
    const std::unique_ptr<Board> before = scene.board->clone();
    before->take_back();
    const HouseStyle style = HouseStyle::standard(record);
    scene.subject = style.with_number(*before, style.spell(*before, record.tokens[move].move));
    scene.marks = marks_on(record, move);
    scene.lead_in = comments_before(record, move);
    scene.comments = comments_on(record, move);
    scene.caption = {capitalised(before->describe(record.tokens[move].move)), state_of_play(*scene.board)};
  }
  return scene;
}

std::string names_of(const Record& record) {
  const auto value = [&](std::string_view name) -> std::string {
    const Token* tag = record.find_tag(name);
    const std::string text = tag == nullptr ? "" : excerpt(trimmed(record.tag_value(*tag)), 60);
    return text == "?" || split_words(text).empty() ? "" : text;
  };
  const std::string first = value("White");
  const std::string second = value("Black");
  std::string title = first.empty() && second.empty()
                          ? ""
                          : fmt::format("{} – {}", first.empty() ? "?" : first, second.empty() ? "?" : second);
  if (const std::string event = value("Event"); !event.empty()) title += (title.empty() ? "" : ", ") + event;
  return title;
}

std::string title_of(const Record& record) {
  const std::string names = names_of(record);
  return names.empty() ? capitalised(record.dialect->game().name) + " game" : names;
}

}  // namespace arbiter
