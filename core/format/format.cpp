#include "core/format/format.hpp"

#include <fmt/core.h>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

bool can_be_laid_out(const Segment& segment) {
  return segment.info.kind == SegmentKind::Game && segment.stands_alone();
}

std::optional<Remark> reason_to_refuse(const Analysis& analysis, const Dialect& target) {
  const Record& record = analysis.record;
  const auto refusal = [](Span span, const Message& why) {
    return Remark{span, msg("This game is left as it is: {reason}", why)};
  };
  const Span start = record.tokens.front().span;
  if (record.dialect->info.language != target.info.language) {
    return refusal(start, msg("it is {game}, and {notation} is a notation for {other_game}", record.dialect->game.name,
                              target.info.name, target.game.name));
  }
  if (const Diagnostic* error = analysis.first_error())
    return refusal(error->span, msg("it has an error. {error}", error->message));
  if (!record.start && record.dialect != &target) return refusal(start, msg("its position or its rules are not known"));
  if (!can_be_laid_out(*analysis.segment))
    return refusal(start, msg("its block is indented or quoted, or holds options"));
  if (const auto& embedding = analysis.segment->embedding;
      embedding && embedding->labelled_with_notation && record.dialect != &target) {
    return refusal(start, msg("its block is labelled {notation}. Label it {language} first", record.dialect->info.name,
                              target.info.language));
  }
  return std::nullopt;
}

}  // namespace

std::string fit_into(const Document& document, std::size_t index, std::string_view printed) {
  const bool game_follows =
      index + 1 < document.entries().size() && document[index + 1].segment->info.kind != SegmentKind::Markdown;
  return with_line_ending(std::string(printed) + (game_follows && !printed.empty() ? "\n" : ""),
                          document.line_ending_near(index));
}

std::string format_segment(const Document& document, std::size_t index, const FormatOptions& options) {
  const std::shared_ptr<const Segment>& segment = document[index].segment;
  if (!can_be_laid_out(*segment)) return segment->text;
  const Analysis analysis = analyse(segment, Severities::strict());
  if (analysis.record.is_in_columns) return segment->text;
  const std::optional<Printed> printed = print_game(analysis, *segment->info.dialect, options);
  if (!printed) return segment->text;
  std::string text = fit_into(document, index, printed->text);
  return text == segment->text || document.would_read(index, text, *segment->info.dialect) ? text : segment->text;
}

std::string separator_after(const Document& document, std::string_view text) {
  const Analysis last = analyse(document.entries().back().segment, Severities::strict());
  std::string separator = is_line_end(text.back()) ? "" : "\n";
  if (last.record.is_game() && !last.record.has(TokenKind::Result)) {
    if (last.record.tokens.back().kind == TokenKind::Tag) separator += '\n';
    separator += fmt::format("{}\n", marker_of(tagged_result(last.record).value_or(Result::Unfinished)));
  }
  return with_line_ending(separator + "\n", line_ending_of(text));
}

Conversion convert_segment(const Document& document, std::size_t index, const Dialect& target,
                           const FormatOptions& options, std::optional<std::string_view> converted_before) {
  const std::shared_ptr<const Segment>& segment = document[index].segment;
  const Analysis analysis = analyse(segment, Severities::strict());
  if (!analysis.record.is_game()) {
    if (const Diagnostic* error = analysis.first_error()) return {segment->text, {{error->span, error->message}}, true};
    return {segment->text};
  }
  // A Markdown file may well hold other board games.
  if (segment->embedding && segment->info.dialect->info.language != target.info.language) return {segment->text};
  if (std::optional<Remark> reason = reason_to_refuse(analysis, target))
    return {segment->text, {std::move(*reason)}, true};
  std::optional<Printed> printed = print_game(analysis, target, options);
  if (std::string text = printed ? fit_into(document, index, printed->text) : "";
      printed && document.would_read(index, text, target, converted_before))
    return {std::move(text), std::move(printed->remarks)};
  return {segment->text,
          {{analysis.record.tokens.front().span,
            msg("This game is left as it is: {notation} cannot hold all of its numbers, marks and comments",
                target.info.name)}},
          true};
}

}  // namespace arbiter
