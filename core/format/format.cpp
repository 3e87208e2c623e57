#include "core/format/format.hpp"

#include <fmt/core.h>

#include "core/format/guard.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

bool can_be_laid_out(const Segment& segment) {
  return segment.info.kind == SegmentKind::Game && segment.stands_alone();
}

std::optional<Remark> reason_to_refuse(const Analysis& analysis, const Dialect& target, const FormatOptions& options) {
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
  const bool changes_letters =
      target.writer.style_with(options.letters.value_or(record.letters)) != target.writer.style_with(record.letters);
  if (!record.start && (record.dialect != &target || changes_letters))
    return refusal(start, msg("its position or its rules are not known"));
  if (!can_be_laid_out(*analysis.segment))
    return refusal(start, msg("its block is indented or quoted, or holds options"));
  if (const auto& embedding = analysis.segment->embedding;
      embedding && embedding->labelled_with_notation && record.dialect != &target) {
    return refusal(start, msg("its block is labelled {notation}. Label it {language} first", record.dialect->info.name,
                              target.info.language));
  }
  return std::nullopt;
}

/// What a neighbour will become, since the two must stay apart.
std::optional<std::string> converted_alone(const Document& document, std::size_t index, const Dialect& target,
                                           const FormatOptions& options) {
  const Analysis game = analyse(document[index].segment, Severities::strict());
  if (!game.record.is_game() || reason_to_refuse(game, target, options)) return std::nullopt;
  std::optional<Printed> printed = print_game(game, target, options);
  return printed ? std::optional(fit_into(document, index, std::move(printed->text))) : std::nullopt;
}

}  // namespace

std::string fit_into(const Document& document, std::size_t index, std::string printed) {
  const bool game_follows =
      index + 1 < document.entries().size() && document[index + 1].segment->info.kind != SegmentKind::Markdown;
  if (game_follows && !printed.empty()) printed += '\n';
  const std::string_view ending = document.line_ending_near(index);
  return ending == "\n" ? std::move(printed) : with_line_ending(printed, ending);
}

std::optional<std::string> format_changed(GameView& game, const FormatOptions& options,
                                          const std::function<void(const Record&, GameEditor&)>& change) {
  static const Severities severities = Severities::strict().without_hints();
  const Segment& segment = *game.segment();
  if (segment.info.kind != SegmentKind::Game) return segment.text;
  const Document& document = *game.document();
  const Analysis old = game.analyse(severities);
  SegmentEdits edits;
  if (change) {
    GameEditor editor(old, document.line_ending_near(game.index()));
    change(old.record, editor);
    edits = editor.finish(game.index());
  }
  const auto is_safe = [&](const std::string& text) {
    return text == segment.text || passes_guard(document, game.index(), old.record, text, edits.intent);
  };
  const Analysis changed = edits.edits.empty() ? Analysis() : analyse_edited(segment, edits.edits, severities);
  if (changed.segment && changed.record.tokens.empty() && !old.record.is_game()) return "";
  if (can_be_laid_out(segment) && !old.record.is_in_columns) {
    std::optional<Printed> printed = print_game(changed.segment ? changed : old, *segment.info.dialect, options);
    std::string text = printed ? fit_into(document, game.index(), std::move(printed->text)) : "";
    if (printed && is_safe(text)) return text;
  }
  std::string text = apply_edits(segment.text, edits.edits);
  return is_safe(text) ? std::optional(std::move(text)) : std::nullopt;
}

std::string separator_after(const Record& last, std::string_view text) {
  std::string separator = is_line_end(text.back()) ? "" : "\n";
  if (last.is_game() && !last.has(TokenKind::Result)) {
    if (last.tokens.back().kind == TokenKind::Tag) separator += '\n';
    separator += fmt::format("{}\n", marker_of(tagged_result(last).value_or(Result::Unfinished)));
  }
  return with_line_ending(separator + "\n", line_ending_of(text));
}

Conversion convert_segment(GameView& game, const Dialect& target, const FormatOptions& options, bool converts_all) {
  const std::shared_ptr<const Segment>& segment = game.segment();
  const Analysis analysis = game.analyse(Severities::strict());
  if (!analysis.record.is_game()) {
    if (const Diagnostic* error = analysis.first_error()) return {segment->text, {{error->span, error->message}}, true};
    return {segment->text};
  }
  // A Markdown file may well hold other board games.
  if (segment->embedding && segment->info.dialect->info.language != target.info.language) return {segment->text};
  if (std::optional<Remark> reason = reason_to_refuse(analysis, target, options))
    return {segment->text, {std::move(*reason)}, true};
  if (std::optional<Printed> printed = print_game(analysis, target, options)) {
    const Document& document = *game.document();
    std::string text = fit_into(document, game.index(), std::move(printed->text));
    const std::optional<std::string> before = converts_all && game.index() > 0 && !text.starts_with("[Event ")
                                                  ? converted_alone(document, game.index() - 1, target, options)
                                                  : std::nullopt;
    if (passes_guard(document, game.index(), analysis.record, text,
                     {Intent::Kept, printed->dropped, &target, before,
                      options.letters ? std::optional(options.usual_letters) : std::nullopt}))
      return {std::move(text), std::move(printed->remarks)};
  }
  return {segment->text,
          {{analysis.record.tokens.front().span,
            msg("This game is left as it is: {notation} cannot hold all of its numbers, marks and comments",
                target.info.name)}},
          true};
}

std::map<std::size_t, Conversion> convert_whole_game(GameView& game, const Dialect& target,
                                                     const FormatOptions& options) {
  std::map<std::size_t, Conversion> conversions;
  if (game.continues_a_game()) return conversions;
  if (!game.segment()->embedding || !game.starts_a_game()) {
    conversions.emplace(game.index(), convert_segment(game, target, options, true));
    return conversions;
  }
  bool is_refused = false;
  for (const Block& block : blocks_of_game(*game.document(), game.index()))
    is_refused |=
        (conversions[block.index] = convert_segment(*game.document(), block.index, target, options, true)).refused;
  if (is_refused) std::erase_if(conversions, [](const auto& each) { return !each.second.refused; });
  return conversions;
}

}  // namespace arbiter
