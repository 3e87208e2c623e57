#include "core/publish/web_page.hpp"

#include <fmt/format.h>

#include "core/messages/failure.hpp"
#include "core/publish/html.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

// kStyle and kScript, from the files in `page`.
#include "page_parts.inc"

std::string viewer(const Catalogue& words) {
  const auto button = [&](std::string_view step, std::string_view sign, const Message& label) {
    return fmt::format(R"(<button data-step={0} title="{1}" aria-label="{1}">{2}</button>)", step,
                       as_html(words(label)), sign);
  };
  return fmt::format(
      "<aside class=viewer hidden><div class=board></div><p aria-live=polite></p><nav>{}{}{}{}{}</nav></aside>\n",
      button("first", "«", msg("Start of the game (Home)")), button("previous", "‹", msg("Previous move (Left)")),
      button("next", "›", msg("Next move (Right)")), button("last", "»", msg("End of the line (End)")),
      button("flip", "↑↓", msg("Flip the board (F)")));
}

}  // namespace

void WebPage::require_room(std::size_t bytes) {
  if (bytes > kMostBytes)
    throw Failure(msg("a page takes at most {limit} MiB of games and pictures. Choose fewer games with `arbiter find`",
                      kMostBytes >> 20U));
}

WebPage::WebPage(const Notations& notations, std::string title, bool is_worksheet, Typography typography)
    : title_(std::move(title)),
      typesetter_(notations, std::move(typography), &encoder_),
      lessons_(typesetter_.words()) {
  if (is_worksheet) worksheet_.emplace(typesetter_);
}

WebPage::Remarks WebPage::add(const Document& document, std::size_t index, const Analysis& analysis,
                              const PictureSource& pictures) {
  const Segment& segment = *analysis.segment;
  require_room(bytes_ += segment.text.size());
  // A lesson drops such a block with its comment, but a solution would stand at the end of the page.
  if (worksheet_ && document.options().is_markdown && index == 0)
    private_blocks_ = lessons_.private_blocks(document.text());
  if (segment.info.kind != SegmentKind::Markdown) add_game(document, index, analysis);
  const bool ends_lesson = document.options().is_markdown && segment.info.kind != SegmentKind::Refused &&
                           index + 1 == document.entries().size();
  Remarks remarks = ends_lesson ? add_lesson(document, pictures) : Remarks();
  for (Message& remark : typesetter_.take_remarks())
    remarks.emplace_back(document[index].start.line, std::move(remark));
  return remarks;
}

void WebPage::add_game(const Document& document, std::size_t index, const Analysis& analysis) {
  const Segment& segment = *analysis.segment;
  if (segment.embedding) {
    if (segment.embedding->opens_block) blocks_[document[index].start.line];
    auto& [line, block] = *blocks_.rbegin();
    if (private_blocks_.contains(line)) return;
    return worksheet_ ? worksheet_->add(document, index, analysis, block)
                      : void(block.html += typesetter_.game(analysis).html());
  }
  if (analysis.counts_as_game()) {
    const std::string event = tag_text(analysis.record, "Event");
    if (!event_) first_pairing_ = pairing_of(analysis.record);
    if (!event_ || to_lower(as_html(*event_)) != to_lower(as_html(event))) event_ = event_ ? "" : event;
  } else if (segment.info.kind == SegmentKind::Heading && !event_ && heading_.empty()) {
    const std::string_view text = trimmed(segment.text);
    heading_ = text.substr(0, line_end(text, 0));
  }
  if (!worksheet_) return bulletin_.add(analysis, typesetter_.game(analysis), typesetter_.words());
  SetBlock place;
  worksheet_->add(document, index, analysis, place);
  body_ += place.html;
  games_ += analysis.counts_as_game() ? 1 : 0;
}

WebPage::Remarks WebPage::add_lesson(const Document& document, const PictureSource& pictures) {
  end_bulletin();
  Lesson lesson = lessons_.render(document.text(), std::exchange(blocks_, {}), [&](const std::string& name) {
    std::optional<std::string> bytes = pictures ? pictures(name) : std::nullopt;
    if (bytes) require_room(bytes_ += bytes->size());
    return bytes;
  });
  if (body_.empty()) first_lesson_ = {"", lesson.title, lesson.shows_title, lesson.language};
  body_ += lesson.html;
  return std::move(lesson.remarks);
}

void WebPage::end_bulletin() {
  games_ += bulletin_.size();
  body_ += std::exchange(bulletin_, Bulletin(games_)).html(typesetter_.words(), title_.empty() && !first_lesson_);
}

std::string WebPage::finish() && {
  end_bulletin();
  const Catalogue& words = typesetter_.words();
  const Lesson lesson = first_lesson_.value_or(Lesson());
  // The tags of a lone puzzle may name its answer.
  const bool is_lone_puzzle = worksheet_ && games_ == 1;
  const std::array<std::string, 6> titles{title_,
                                          lesson.title,
                                          is_lone_puzzle ? "" : event_.value_or(""),
                                          heading_,
                                          games_ == 1 && !worksheet_ ? first_pairing_ : "",
                                          words(worksheet_      ? msg("Puzzles")
                                                : first_lesson_ ? msg("Lesson")
                                                                : msg("Games"))};
  const std::string title = as_html(*std::ranges::find_if_not(titles, &std::string::empty));
  // A lesson's heading and a lone game's header are titles already.
  const bool shows_title =
      !title_.empty() || (first_lesson_ ? !lesson.shows_title && !lesson.title.empty() : games_ != 1 || worksheet_);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<meta http-equiv=Content-Security-Policy content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
{}<main{}>
{}{}{}{}</main>
{}<script>
{}</script>
)",
                     as_html(lesson.language.empty() ? words.language() : lesson.language), title, kStyle,
                     viewer(words), worksheet_ ? " class=worksheet" : "", shows_title ? "<h1>" + title + "</h1>\n" : "",
                     body_, worksheet_ ? worksheet_->solutions() : "", typesetter_.footnote(), encoder_.html(),
                     kScript);
}

}  // namespace arbiter
