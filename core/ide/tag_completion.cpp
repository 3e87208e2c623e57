#include "core/ide/tag_completion.hpp"

#include "core/collection/players.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {

std::optional<TagCompletion> TagCompletion::at(const Analysis& game, Offset cursor) {
  const Record& record = game.record;
  const TokenIndex index = cursor == 0 ? kNoToken : token_from(record, cursor - 1);
  if (index == kNoToken) return std::nullopt;
  const Token& tag = record.tokens[index];
  if (tag.kind != TokenKind::Tag && tag.kind != TokenKind::BadTag) return std::nullopt;
  const std::string_view line =
      Span{tag.span.begin, static_cast<Offset>(line_end(record.text, tag.span.begin))}.in(record.text);
  const std::size_t quote = line.find('"');
  if (quote == std::string_view::npos) return std::nullopt;
  const std::string_view name = trimmed(line.substr(1, quote - 1));
  const bool is_player = is_player_tag(*record.dialect, name);
  if (!is_player && !is_same_name(name, "Event") && !is_same_name(name, "Site")) return std::nullopt;

  TagCompletion found;
  const std::string_view rest = line.substr(quote + 1);
  found.span = tag.kind == TokenKind::Tag ? tag.get<TagParts>().value
                                          : span_of(rest.substr(0, rest.find_first_of("\"]")), record.text);
  if (!found.span.touches(cursor)) return std::nullopt;
  const std::string_view after = record.text.substr(found.span.end, 1);
  found.closing_ = after == "\"" ? "" : after == "]" ? "\"" : "\"]";
  found.own_ = game.segment;
  found.tag_ = is_player ? "" : name;
  found.typed_ = Span{found.span.begin, cursor}.in(record.text);
  return found;
}

void TagCompletion::count(GameView& game, Counts& counts) const {
  if (game.segment() == own_ || game.info().kind != SegmentKind::Game) return;
  for (const std::string& value :
       tag_.empty() ? players_of(game.record()) : std::array{tag_text(game.record(), tag_), std::string()}) {
    if (!value.empty()) ++counts[value];
  }
}

Completion TagCompletion::list(const Counts& counts) const {
  constexpr std::size_t kMostValues = 100;
  std::vector<std::pair<std::string_view, std::size_t>> values(counts.begin(), counts.end());
  std::ranges::sort(values, [](const auto& one, const auto& other) {
    return std::tie(other.second, one.first) < std::tie(one.second, other.first);
  });
  const Name typed(typed_);
  const std::string start = folded(typed_);
  Completion completion{span, typed_};
  for (const auto& [value, games] : values) {
    if (completion.suggestions.size() == kMostValues) break;
    // A number that is being typed is not whole yet.
    if (typed.words().empty() || folded(value).starts_with(start) || typed.completes_to(Name(value)))
      completion.suggestions.push_back({Suggestion::Kind::Word, Message::of(printable(value)),
                                        as_tag_value(value) + closing_,
                                        plural(games, "{count} game", "{count} games")});
  }
  return completion;
}

}  // namespace arbiter
