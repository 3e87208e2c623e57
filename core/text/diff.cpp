#include "core/text/diff.hpp"

#include <algorithm>
#include <span>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

using Words = std::vector<std::string_view>;

/// The runs between spaces. A bracket is a word by itself, and a dot ends one.
Words words_to_compare(std::string_view text) {
  const auto is_bracket = [](char c) { return c == '(' || c == ')' || c == '{' || c == '}'; };
  Words words;
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    if (is_space(text[begin])) continue;
    while (end < text.size() && !is_space(text[end]) && !is_bracket(text[end]) && !is_bracket(text[begin]) &&
           text[end - 1] != '.')
      ++end;
    words.push_back(text.substr(begin, end - begin));
  }
  return words;
}

/// A way through both lists of words. Its last `shared` words are the same in both.
struct Path {
  std::size_t old_end;
  std::size_t new_end;
  std::size_t shared;
  /// The path that this one prolongs by a deletion or an insertion.
  std::size_t earlier;
};

/// Myers's search, from a place in each list. To stay linear it settles for the path that got furthest with a fixed
/// number of changes. Returns that path's steps, first to last.
std::vector<Path> furthest_path(const Words& before, const Words& after, std::size_t old_at, std::size_t new_at) {
  constexpr std::size_t kMostChanges = 256;
  std::vector<Path> paths;
  const auto prolong = [&](std::size_t old_end, std::size_t new_end, std::size_t earlier) {
    std::size_t shared = 0;
    while (old_end + shared < before.size() && new_end + shared < after.size() &&
           before[old_end + shared] == after[new_end + shared])
      ++shared;
    paths.push_back({old_end + shared, new_end + shared, shared, earlier});
  };
  const auto progress = [&](const Path& path) {
    return std::min(path.old_end, before.size()) + std::min(path.new_end, after.size());
  };
  prolong(old_at, new_at, 0);
  std::size_t best = 0;
  for (std::size_t changes = 1; changes <= kMostChanges && progress(paths[best]) < before.size() + after.size();
       ++changes) {
    const std::size_t row = paths.size() - changes;
    for (std::size_t deletions = 0; deletions <= changes; ++deletions) {
      const bool inserts = deletions == 0 ||
                           (deletions < changes && paths[row + deletions - 1].old_end < paths[row + deletions].old_end);
      const std::size_t earlier = row + deletions - (inserts ? 0 : 1);
      prolong(paths[earlier].old_end + (inserts ? 0 : 1), paths[earlier].new_end + (inserts ? 1 : 0), earlier);
      if (progress(paths.back()) > progress(paths[best])) best = paths.size() - 1;
    }
  }
  std::vector<Path> steps{paths[best]};
  while (best > 0) steps.push_back(paths[best = paths[best].earlier]);
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

std::vector<Edit> least_edits(std::string_view before, std::string_view after) {
  if (before == after) return {};
  const Words old_words = words_to_compare(before);
  const Words new_words = words_to_compare(after);
  std::vector<Edit> edits;
  Offset old_at = 0;
  Offset new_at = 0;
  const auto keep = [&](Span old_word, Span new_word) {
    Edit edit = difference(Span{old_at, old_word.begin}.in(before), Span{new_at, new_word.begin}.in(after));
    if (!edit.span.empty() || !edit.text.empty())
      edits.push_back({{old_at + edit.span.begin, old_at + edit.span.end}, std::move(edit.text)});
    old_at = old_word.end;
    new_at = new_word.end;
  };
  for (Path reached{}; reached.old_end < old_words.size() && reached.new_end < new_words.size();) {
    for (const Path& step : furthest_path(old_words, new_words, reached.old_end, reached.new_end)) {
      for (std::size_t back = step.shared; back > 0; --back)
        keep(span_of(old_words[step.old_end - back], before), span_of(new_words[step.new_end - back], after));
      reached = step;
    }
  }
  keep(span_of(before.substr(before.size()), before), span_of(after.substr(after.size()), after));
  return edits;
}

std::vector<Edit> least_edits(std::string_view before, const std::vector<Edit>& first,
                              const std::vector<Edit>& second) {
  // A part of the text between the two steps, and how much longer it is before and after them. Sums may wrap around.
  struct Patch {
    Span span;
    Offset before, after;
  };
  std::vector<Patch> patches;
  Offset lost = 0;
  for (const Edit& edit : without_overlaps(first)) {
    const auto size = static_cast<Offset>(edit.text.size());
    patches.push_back({{edit.span.begin - lost, edit.span.begin - lost + size}, edit.span.size() - size, 0});
    lost += patches.back().before;
  }
  for (const Edit& edit : without_overlaps(second))
    patches.push_back({edit.span, 0, static_cast<Offset>(edit.text.size()) - edit.span.size()});
  std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.span.begin; });

  const std::string after = apply_edits(apply_edits(before, first), second);
  std::vector<Edit> edits;
  Patch all{};
  for (auto patch = patches.begin(); patch != patches.end();) {
    const Offset old_begin = patch->span.begin + all.before;
    const Offset new_begin = patch->span.begin + all.after;
    for (all.span = patch->span; patch != patches.end() && patch->span.touches(all.span); ++patch)
      all = {{all.span.begin, std::max(all.span.end, patch->span.end)},
             all.before + patch->before,
             all.after + patch->after};
    for (Edit& edit : least_edits(Span{old_begin, all.span.end + all.before}.in(before),
                                  Span{new_begin, all.span.end + all.after}.in(after)))
      edits.push_back({{old_begin + edit.span.begin, old_begin + edit.span.end}, std::move(edit.text)});
  }
  return edits;
}

}  // namespace arbiter
