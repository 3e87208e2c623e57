#include "core/collection/combined_tags.hpp"

#include <fmt/core.h>

#include "core/collection/players.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"

namespace arbiter {
namespace {

/// The two are values of one tag in two copies, so they do not contradict each other.
bool says_more(const Record& record, const Token& tag, const std::string& known) {
  const std::string value = record.tag_value(tag);
  const auto numbers_in = [](std::string_view text) { return take_numbers(text).size(); };
  if (is_player_tag(record, tag)) return Name(value).fullness() > Name(known).fullness();
  if (is_same_name(record.tag_name(tag), "Date"))
    return read_date(value).dates.front().size() > read_date(known).dates.front().size();
  return is_same_name(record.tag_name(tag), "Round") && numbers_in(value) > numbers_in(known);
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
  const std::string value = tag_text(copy, name);
  const std::string known = added != tags_.end() ? added->value : own != nullptr ? tag_text(kept_, name) : "";
  if (value.empty() || value == known || (!known.empty() && !says_more(copy, tag, known))) return;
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
