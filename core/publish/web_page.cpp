#include "core/publish/web_page.hpp"

#include <fmt/format.h>

#include "core/messages/failure.hpp"
#include "core/publish/html.hpp"
#include "core/publish/lesson.hpp"
#include "core/record/tags.hpp"

namespace arbiter {
namespace {

// kStyle and kScript, from the files beside this one.
#include "page_parts.inc"

/// The first place on the main line where the author wants a diagram and play goes on, or else the start.
Node puzzle_in(const Record& record) {
  for (TokenIndex index = record.next_in_line(kNoToken); index != kNoToken; index = record.next_in_line(index)) {
    const Node move = Node::before(record, index);
    if (asks_for_diagram(record, record.tokens[index]) && move.is_live() && move.next()) return move;
  }
  return Node(record);
}

}  // namespace

std::string WebPage::set_game(const Document& document, const Analysis& analysis) {
  if (!analysis.counts_as_game() || analysis.segment->embedding) return typesetter_.game(document, analysis);
  const Record& record = analysis.record;
  const std::string id = fmt::format("game{}", ++games_);
  const std::string event = tag_text(record, "Event");
  if (games_ == 1 || common_title_ != event) common_title_ = games_ == 1 ? event : "";
  const Result result = result_of(record);
  contents_ += fmt::format("<li><a href=#{}>{}</a> {}\n", id, as_html(typesetter_.words()(title_of(record))),
                           result == Result::Unfinished ? "" : marker_of(result));
  return typesetter_.game(document, analysis, {id});
}

std::string WebPage::set_puzzle(const Document& document, const Analysis& analysis) {
  const Record& record = analysis.record;
  if (analysis.segment->is_prelude()) return "";
  if (!record.start || !Node(record).next()) return typesetter_.game(document, analysis);
  const Node puzzle = puzzle_in(record);
  const std::unique_ptr<Board> board = puzzle.board();
  const std::string id = fmt::format("solution{}", ++games_);
  solutions_ += typesetter_.game(document, analysis, {id, games_, puzzle.index()});
  // Without the author's arrows, which would give it away.
  return fmt::format("<div class=\"arbiter-game puzzle\">{}</div>\n",
                     typesetter_.diagram(*board, "",
                                         fmt::format("<a href=#{}>{}.</a> {}<div>{}</div>", id, games_,
                                                     as_html(typesetter_.words()(state_of_play(*board))),
                                                     words_after(puzzle, typesetter_.words()))));
}

void WebPage::require_room(std::size_t bytes) {
  constexpr std::size_t kMostBytes = 32U << 20U;
  if (bytes > kMostBytes)
    throw Failure(
        msg("a page takes at most {limit} MiB of games. Choose fewer with `arbiter find`", kMostBytes >> 20U));
}

void WebPage::add(const Document& document, std::size_t index, const Analysis& analysis) {
  const Segment& segment = *analysis.segment;
  require_room(bytes_ += segment.text.size());
  if (segment.info.kind != SegmentKind::Markdown) {
    if (segment.embedding && segment.embedding->opens_block) blocks_[document[index].start.line];
    (segment.embedding ? blocks_.rbegin()->second : body_) +=
        is_worksheet_ ? set_puzzle(document, analysis) : set_game(document, analysis);
  }
  if (!document.options().is_markdown || segment.info.kind == SegmentKind::Refused ||
      index + 1 < document.entries().size())
    return;
  const Lesson lesson = render_lesson(document.text(), std::exchange(blocks_, {}));
  if (body_.empty()) lesson_title_ = lesson.title;
  body_ += lesson.html;
}

std::string WebPage::finish() const {
  const Catalogue& words = typesetter_.words();
  const std::string title = as_html(!lesson_title_.empty()   ? lesson_title_
                                    : !common_title_.empty() ? common_title_
                                                             : name_);
  const auto button = [&](std::string_view step, std::string_view sign, const Message& label) {
    return fmt::format(R"(<button data-step={0} title="{1}" aria-label="{1}">{2}</button>)", step,
                       as_html(words(label)), sign);
  };
  const bool is_collection = games_ > 1 && !is_worksheet_;
  std::string html =
      fmt::format(R"(<!DOCTYPE html>
<html lang={}>
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
<aside id=viewer hidden><div id=board></div><p id=shown aria-live=polite></p><nav>{}{}{}{}</nav></aside>
<main>
)",
                  words.language(), title, kStyle, button("first", "«", msg("Start of the game (Home)")),
                  button("previous", "‹", msg("Previous move (Left)")), button("next", "›", msg("Next move (Right)")),
                  button("last", "»", msg("End of the line (End)")));
  if (lesson_title_.empty() && (is_collection || is_worksheet_)) html += fmt::format("<h1>{}</h1>\n", title);
  if (is_collection) html += fmt::format("<ol id=contents>\n{}</ol>\n", contents_);
  html += body_;
  if (!solutions_.empty())
    html += fmt::format("</main>\n<main id=solutions>\n<h1>{}</h1>\n{}", as_html(words(msg("Solutions"))), solutions_);
  return html + fmt::format("</main>\n<div id=film hidden data-elements=\"{}\"></div>\n<script>\n{}</script>\n",
                            encoder_.elements(), kScript);
}

}  // namespace arbiter
