#include "core/record/catalog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::string limit_message(Limit limit) {
  switch (limit) {
    case Limit::Tokens:
      return fmt::format("has more than {} moves, numbers and comments", limits::kGameTokens);
    case Limit::Tags:
      return fmt::format("has more than {} tags", limits::kGameTags);
    case Limit::Depth:
      return fmt::format("nests variations more than {} deep", limits::kVariationDepth);
    default:
      return fmt::format("is larger than {} MiB", limits::kGameBytes >> 20U);
  }
}

/// The first line, or its start if it is long.
Span opening_words(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  const std::string_view words = trimmed(text);
  std::size_t size = line_end(words.substr(0, kLongest), 0);
  while (size > 1 && size < words.size() && is_continuation_byte(words[size])) --size;
  return span_of(trimmed(words.substr(0, size)), text);
}

}  // namespace

FileContext Catalog::survey(std::string_view head, Proposal proposal) const {
  FileContext context{proposal.dialect != nullptr ? proposal.dialect : dialects().front(), proposal.force};
  Record record;
  bool has_tags = false;
  for (head = head.substr(0, limits::kFileSurvey); !head.empty();) {
    const Cut cut = read(head, context, record);
    if (cut.sighted) return {cut.dialect, proposal.force, true};
    has_tags |= cut.kind == SegmentKind::Game && record.is_game();
    head.remove_prefix(cut.size);
  }
  context.has_games = has_tags;
  return context;
}

std::optional<Proposal> Catalog::named(std::string_view name) const {
  for (const Dialect* dialect : dialects()) {
    if (dialect->info().language == name) return Proposal{dialect, Proposal::Force::Language};
    if (dialect->info().name == name) return Proposal{dialect, Proposal::Force::Notation};
  }
  return std::nullopt;
}

const Dialect* Catalog::for_extension(std::string_view extension) const {
  const std::string lowered = to_lower(extension);
  for (const Dialect* dialect : dialects()) {
    if (std::ranges::count(dialect->info().extensions, lowered) > 0) return dialect;
  }
  return nullptr;
}

std::vector<std::string_view> Catalog::names() const {
  std::vector<std::string_view> all;
  for (const Dialect* dialect : dialects()) {
    for (const std::string_view name : {dialect->info().language, dialect->info().name}) {
      if (std::ranges::count(all, name) == 0) all.push_back(name);
    }
  }
  return all;
}

void judge(const Cut& cut, Record& record, Findings& findings) {
  switch (cut.kind) {
    case SegmentKind::Game:
      return cut.dialect->replay(record, findings);
    case SegmentKind::Heading: {
      Findings::Entry entry =
          findings.add(Code::Heading, opening_words(record.text), "This text is outside any game and holds no move");
      const std::string_view prose = trimmed(record.text);
      if (findings.wants_fixes() && prose.find('}') == std::string_view::npos) {
        entry.fix("Make it a comment", {{span_of(prose, record.text), fmt::format("{{{}}}", prose)}});
      }
      return;
    }
    case SegmentKind::NoNotation:
      findings.add(Code::UnknownNotation, opening_words(record.text),
                   "No chess, toguz kumalak or Aether notation was found in this text. If it is a game, name its "
                   "notation with --notation");
      return;
    case SegmentKind::Refused:
      findings.add(Code::LimitExceeded, opening_words(record.text),
                   fmt::format("This game {}, so it is not judged", limit_message(cut.exceeded)));
      return;
    case SegmentKind::Markdown:
      return;
  }
}

}  // namespace arbiter
