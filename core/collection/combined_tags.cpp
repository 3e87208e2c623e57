#include "core/collection/combined_tags.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/collection/tag_fullness.hpp"
#include "core/record/limits.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/header_lines.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kOtherPrefix = "Other";

bool is_about_its_own_text(std::string_view name, bool is_cut_short) {
  constexpr auto kAlways = std::to_array<std::string_view>({"SetUp", "Letters", "PlyCount", "Result"});
  const auto is_named = [name](std::string_view other) { return is_same_name(name, other); };
  return std::ranges::any_of(Setup::kTagNames, is_named) || std::ranges::any_of(kAlways, is_named) ||
         (is_cut_short && is_named("CurrentPosition"));
}

}  // namespace

std::string_view subject_of_tag(std::string_view name) {
  if (!name.starts_with(kOtherPrefix)) return name;
  const std::string_view rest = name.substr(kOtherPrefix.size());
  const std::size_t last = rest.find_last_not_of("0123456789");
  if (last == std::string_view::npos || rest.front() == '_') return name;
  return rest[last] == '_' && last + 1 < rest.size() ? rest.substr(0, last) : rest;
}

void CombinedTags::add(const Record& copy, bool is_cut_short) {
  // Most tags stand in both word for word, and in the same order.
  auto next = kept_.tokens.begin();
  const auto end = std::find_if(next, kept_.tokens.end(), [](const Token& token) { return token.is_move(); });
  for (const Token& token : copy.tokens) {
    if (token.kind != TokenKind::Tag) continue;
    has_brackets_ |= copy.text[token.span.begin] == '[';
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

CombinedTags::Subject& CombinedTags::subject_named(std::string_view name) {
  const auto known =
      std::ranges::find_if(subjects_, [name](const Subject& each) { return is_same_name(name, each.name); });
  if (known != subjects_.end()) return *known;
  Subject& subject = subjects_.emplace_back(Subject{std::string(name)});
  bool is_found = false;
  for (const Token& token : kept_.tokens) {
    if (token.is_move()) break;
    if (token.kind != TokenKind::Tag) continue;
    const std::string_view own = kept_.tag_name(token);
    if (!is_found && is_same_name(own, name)) {
      is_found = true;
      subject.name = own;
      subject.value = without_escapes(written_value(kept_, token));
    } else if (is_same_name(subject_of_tag(own), name)) {
      subject.others.push_back(kept_.tag_value(token));
    }
  }
  subject.own_others = subject.others.size();
  return subject;
}

void CombinedTags::add_tag(const Record& copy, const Token& tag, bool is_cut_short) {
  // The game will not read back, and more searches among its tags would take quadratic time.
  if (std::max(subjects_.size(), new_others_) > limits::kGameTags) return;
  const std::string_view name = copy.tag_name(tag);
  lacks_result_tag_ |= is_same_name(name, "Result") && tag_named(kept_, name) == nullptr;
  const bool has_operations = is_same_name(name, "FEN") && !fen_with_operations(copy).empty();
  if (is_about_its_own_text(name, is_cut_short) && !has_operations) return;
  std::string value = without_escapes(written_value(copy, tag));
  if (value.empty()) return;
  Subject& subject = subject_named(subject_of_tag(name));
  const auto says = [&](const std::string& kept) { return adds_nothing(*copy.dialect, subject.name, value, kept); };
  const bool stays_beside =
      name.size() != subject.name.size() || has_operations || (is_cut_short && is_same_name(name, "Termination"));
  // A game that lacks the tag takes even a "-".
  if ((stays_beside || !subject.value.empty()) && says(subject.value)) return;
  if (std::string fuller = stays_beside ? subject.value : fuller_value(*copy.dialect, name, subject.value, value);
      fuller != subject.value) {
    subject.is_changed = true;
    // From here on, it is the game's old value that needs a place.
    value = std::exchange(subject.value, std::move(fuller));
    if (says(subject.value)) return;
  }
  if (std::ranges::any_of(subject.others, says)) return;
  subject.others.push_back(std::move(value));
  ++new_others_;
}

std::vector<CombinedTags::Tag> CombinedTags::tags() const {
  std::vector<Tag> tags;
  for (const Subject& subject : subjects_) {
    if (subject.is_changed && !(is_unterminated(subject.name, subject.value) && !score().empty()))
      tags.push_back({subject.name, subject.value});
    const std::string first =
        subject.others.size() > subject.own_others ? std::string(kOtherPrefix) + subject.name : "";
    for (std::size_t other = subject.own_others, number = 1; other < subject.others.size(); ++number) {
      std::string name = number == 1 ? first : fmt::format("{}_{}", first, number);
      if (tag_named(kept_, name) == nullptr) tags.push_back({std::move(name), subject.others[other++]});
    }
  }
  return tags;
}

void CombinedTags::add_score(const Record& copy) {
  if (new_score_.empty() && score_of(kept_).empty()) new_score_ = score_of(copy);
}

std::string CombinedTags::score() const { return new_score_.empty() ? score_of(kept_) : new_score_; }

void CombinedTags::write(GameEditor& editor) const {
  std::vector<Tag> changed = tags();
  // Other programs lose the moves before a forfeit's "+:-", so that goes only into the tag.
  const Token* marker = result_of_score(new_score_) ? result_marker(kept_) : nullptr;
  if (marker != nullptr) editor.rewrite({marker->span, new_score_});
  if (lacks_result_tag_ || (!new_score_.empty() && (marker == nullptr || kept_.find_tag("Result") != nullptr)))
    changed.push_back({"Result", score().empty() ? "*" : score()});
  if (kept_.has(TokenKind::Tag)) {
    // A header that is half typed as lines would read as two.
    for (const Token& token : kept_.tokens) {
      if (token.kind == TokenKind::Tag && token.has(Token::HeaderLine) && (has_brackets_ || !changed.empty()) &&
          (kept_.find_tag(kept_.tag_name(token)) != &token ||
           std::ranges::count(changed, kept_.tag_name(token), &Tag::name) == 0))
        editor.rewrite({token.span, as_tag(kept_, token)});
    }
    for (const Tag& tag : changed) editor.set_tag(tag.name, as_tag_value(tag.value));
  } else if (!changed.empty()) {
    const std::string_view line_break = line_ending_of(kept_.text);
    std::string header;
    for (const Tag& tag : changed)
      header += fmt::format("[{} \"{}\"]{}", tag.name, as_tag_value(tag.value), line_break);
    const Offset start = kept_.tokens.front().span.begin;
    editor.rewrite({{start, start}, header.append(line_break)});
  }
}

}  // namespace arbiter
