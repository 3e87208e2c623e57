#include "core/collection/combined_tags.hpp"

#include <fmt/core.h>

#include "core/collection/players.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"

namespace arbiter {
namespace {

std::string fuller_date(const std::string& known, const std::string& other) {
  if (!date_with_gap(known) && !date_with_gap(other))
    return read_date(other).dates.front().size() > read_date(known).dates.front().size() ? other : known;
  std::array<std::string, 3> parts{"????", "??", "??"};
  for (const std::string& text : {other, known}) {
    const auto [readings, is_partial] = read_date(text);
    // "19??" and "05.03.2024" would lose something by being taken apart.
    if (!date_with_gap(text) && (is_partial || readings.size() > 1)) return text;
    const Date date = date_with_gap(text).value_or(readings.front());
    for (std::size_t part = 0; part < date.size(); ++part) {
      if (date[part] != 0) parts[part] = fmt::format("{:02}", date[part]);
    }
  }
  return fmt::format("{}.{}.{}", parts[0], parts[1], parts[2]);
}

/// Of two values that copies have in one tag. Where neither says more than the other, it is the known one.
std::string fuller(const Record& record, const Token& tag, const std::string& known, const std::string& other) {
  const std::string_view name = record.tag_name(tag);
  if (is_same_name(name, "Date")) return fuller_date(known, other);
  const auto numbers_in = [](std::string_view text) { return take_numbers(text).size(); };
  const bool says_more = is_player_tag(record, tag) ? Name(other).fullness() > Name(known).fullness()
                         : is_same_name(name, "Round")
                             ? numbers_in(other) > numbers_in(known)
                             : is_same_name(name, "Termination") && is_same_name(known, "unterminated");
  return says_more ? other : known;
}

bool is_about_its_own_text(std::string_view name, bool is_cut_short) {
  constexpr auto kAlways = std::to_array<std::string_view>({"SetUp", "Letters", "PlyCount", "Result"});
  const auto is_named = [name](std::string_view other) { return is_same_name(name, other); };
  return std::ranges::any_of(Setup::kTagNames, is_named) || std::ranges::any_of(kAlways, is_named) ||
         (is_cut_short && (is_named("Termination") || is_named("CurrentPosition")));
}

}  // namespace

void CombinedTags::add(const Record& copy, bool is_cut_short) {
  // Most tags stand in both word for word, and in the same order.
  auto next = kept_.tokens.begin();
  const auto end = std::find_if(next, kept_.tokens.end(), [](const Token& token) { return token.is_move(); });
  for (const Token& token : copy.tokens) {
    if (token.kind != TokenKind::Tag) continue;
    const auto same = std::find_if(next, end, [&](const Token& own) {
      return own.kind == TokenKind::Tag && kept_.text_of(own) == copy.text_of(token);
    });
    if (same != end) {
      next = same + 1;
    } else {
      add_tag(copy, token, is_cut_short);
    }
  }
}

void CombinedTags::add_tag(const Record& copy, const Token& tag, bool is_cut_short) {
  const std::string_view name = copy.tag_name(tag);
  const Token* own = tag_named(kept_, name);
  lacks_result_tag_ |= own == nullptr && is_same_name(name, "Result");
  if (is_about_its_own_text(name, is_cut_short)) return;
  const auto added = std::ranges::find_if(tags_, [name](const Tag& each) { return is_same_name(name, each.name); });
  std::string value = tag_text(copy, name);
  const std::string known = added != tags_.end() ? added->value : own != nullptr ? tag_text(kept_, name) : "";
  if (!value.empty() && !known.empty() && value != known) value = fuller(copy, tag, known, value);
  if (value.empty() || value == known) return;
  if (added != tags_.end()) {
    added->value = value;
  } else {
    tags_.push_back({std::string(own != nullptr ? kept_.tag_name(*own) : name), value});
  }
}

void CombinedTags::add_score(const Record& copy) {
  if (new_score_.empty() && score_of(kept_).empty()) new_score_ = score_of(copy);
}

void CombinedTags::write(GameEditor& editor) {
  const Token* marker = new_score_.empty() ? nullptr : result_marker(kept_);
  if (marker != nullptr) editor.rewrite({marker->span, new_score_});
  if (lacks_result_tag_ || (!new_score_.empty() && (marker == nullptr || kept_.find_tag("Result") != nullptr))) {
    const std::string score = new_score_.empty() ? score_of(kept_) : new_score_;
    tags_.push_back({"Result", score.empty() ? "*" : score});
  }
  if (kept_.has(TokenKind::Tag)) {
    for (const Tag& tag : tags_) editor.set_tag(tag.name, as_tag_value(tag.value));
  } else if (!tags_.empty()) {
    const std::string_view line_break = line_ending_of(kept_.text);
    std::string header;
    for (const Tag& tag : tags_) header += fmt::format("[{} \"{}\"]{}", tag.name, as_tag_value(tag.value), line_break);
    const Offset start = kept_.tokens.front().span.begin;
    editor.rewrite({{start, start}, header.append(line_break)});
  }
}

}  // namespace arbiter
