#include "core/record/tags/header.hpp"

#include <fmt/core.h>

#include "core/record/tags/header_lines.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Returns the name that the tag seems to have.
std::string_view report_bad_tag(const Record& record, const Token& tag, Findings& findings) {
  std::string_view rest = record.text_of(tag);
  rest = trimmed(rest.substr(rest.starts_with('[') ? 1 : 0));
  const std::string_view name = rest.substr(0, rest.find_first_of(" \t\"']:="));
  rest.remove_prefix(name.size());
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t\"':=")));
  rest = rest.substr(0, rest.find_last_not_of(" \t\"']") + 1);
  Findings::Entry entry = findings.add(Code::BadTag, tag.span,
                                       msg("This tag cannot be read: a tag is written [Name \"value\"], on one line"));
  if (!name.empty()) {
    const std::string mended = fmt::format("[{} \"{}\"]", name, with_line_ending(rest, " "));
    // With both brackets and a plain name, only the quotes can be amiss.
    const std::string_view text = record.text_of(tag);
    const bool is_certain = text.starts_with('[') && text.ends_with(']') && !rest.empty() &&
                            rest.find_first_of("\"\\[\r\n") == std::string_view::npos &&
                            std::ranges::all_of(name, [](char c) { return std::isalnum(c & 0xFF) != 0; });
    entry.fix({msg("Change to {text}", excerpt(mended)), {{tag.span, mended}}, is_certain});
  } else {
    entry.fix(msg("Remove it"), {deletion(record.text, tag.span)});
  }
  return name;
}

void report_repeated(const Record& record, const Token& tag, const Token& first, Findings& findings) {
  findings
      .add(Code::RepeatedTag, tag.span,
           msg("The game already has a {name} tag, and the first one counts", excerpt(record.tag_name(tag))))
      .relate(first.span, msg("The first one is here"))
      .fix(msg("Remove this tag"), {deletion(record.text, tag.span)});
}

[[gnu::noinline]] void check_letter_case(const Record& record, const Token& tag, Findings& findings) {
  constexpr auto kOthers =
      std::to_array<std::string_view>({"SetUp", "Variant", "Letters", "ECO", "EventDate", "PlyCount", "Annotator",
                                       "Termination", "WhiteTitle", "BlackTitle", "WhiteFideId", "BlackFideId"});
  const std::string_view name = record.tag_name(tag);
  for (const auto names :
       {std::span<const std::string_view>(kImpliedTags), std::span<const std::string_view>(kOthers)}) {
    for (const std::string_view usual : names) {
      if (usual.size() != name.size() || (usual.back() | 0x20) != (name.back() | 0x20)) continue;
      if (usual == name) return;
      if (!is_same_name(usual, name) || record.find_tag(usual) != nullptr) continue;
      findings.add(Code::NonstandardSpelling, span_of(name, record.text), msg("The standard spelling is {move}", usual))
          .change_to(span_of(name, record.text), std::string(usual));
    }
  }
}

/// A game with a header of its own should state its result there too.
[[gnu::noinline]] void report_missing_tag(const Record& record, const Token& marker, Findings& findings) {
  const Token* last = nullptr;
  for (const Token& token : record.tokens) {
    if (token.is_move()) break;
    const std::string_view name = token.kind == TokenKind::Tag ? record.tag_name(token) : "";
    if (token.kind == TokenKind::BadTag || is_same_name(name, "Result")) return;
    if (std::ranges::count(std::array{"Event", "Site", "Date", "Round", "White", "Black"}, name) > 0) last = &token;
  }
  if (last == nullptr) return;
  const std::string tag = fmt::format("[Result \"{}\"]", marker_of(marker.get<Result>()));
  findings.add(Code::MissingResult, marker.span, msg("The game has no Result tag"))
      .fix({msg("Add {text}", tag),
            {{{last->span.end, last->span.end}, std::string(line_ending_of(record.text)) + tag}},
            true});
}

/// Figures alone, as in "1:0" or "½-½". A word beside them says more than the standard spelling does.
[[gnu::noinline]] void respell_result(const Record& record, Span span, Findings& findings) {
  const std::string_view text = span.in(record.text);
  const std::optional<Result> result = result_of_score(text);
  if (result && text != marker_of(*result) && text.find_first_not_of("0125/:-,. ½–") == std::string_view::npos)
    findings.add(Code::NonstandardSpelling, span, msg("The standard spelling is {move}", marker_of(*result)))
        .change_to(span, std::string(marker_of(*result)));
}

[[gnu::always_inline]] inline std::optional<std::size_t> setup_field_named(std::string_view name) {
#pragma GCC unroll 4
  for (std::size_t field = 0; field < Setup::kTagNames.size(); ++field) {
    const std::string_view known = Setup::kTagNames[field];
    // A position under [Fen] or [fen] must not be passed over in silence.
    if (name.size() == known.size() &&
        std::equal(name.begin(), name.end(), known.begin(), [](char a, char b) { return (a | 0x20) == (b | 0x20); })) {
      return field;
    }
  }
  return std::nullopt;
}

}  // namespace

[[gnu::flatten]] std::optional<Result> result_of_score(std::string_view score) {
  if (score.empty()) return std::nullopt;
  for (const Result result : {Result::FirstWins, Result::SecondWins, Result::Draw, Result::Unfinished}) {
    if (score == marker_of(result)) return result;
  }
  // Each side's points, with "h" for a half.
  std::string points;
  for (std::size_t at = 0; at < score.size() && points.size() < 3; ++at) {
    const std::string_view rest = score.substr(at);
    const bool is_long_half = rest.starts_with("1/2") || rest.starts_with("0,5") || rest.starts_with("0.5");
    if (is_long_half || rest.starts_with("½") || is_digit(rest[0]))
      points += is_long_half || !is_digit(rest[0]) ? 'h' : rest[0];
    if (is_long_half) at += 2;
  }
  if (points == "10" || points == "01") return points == "10" ? Result::FirstWins : Result::SecondWins;
  return points == "h" || points == "hh" ? std::optional(Result::Draw) : std::nullopt;
}

void Header::report(const SetupFault& fault, Findings& findings) const {
  const Token* tag = setup_tags[fault.field];
  if (tag == nullptr) return;  // inherited, and reported in the block that it came from
  Span span = tag->get<TagParts>().value;
  const std::string& value = *setup.fields[fault.field];
  if (!fault.part.empty() && value.size() == span.size()) {
    const Span part = span_of(fault.part, value);
    span = {span.begin + part.begin, span.begin + part.end};
  }
  findings.add(fault.code, span.empty() ? tag->span : span, fault.message);
}

Header read_header(const Record& record, Findings& findings) {
  Header header;
  // Most games repeat no tag, and this filter tells so without comparing names.
  std::bitset<1024> seen;
  const bool reports = findings.wants_any();
  const bool heeds_case = findings.wants(Code::NonstandardSpelling);
  for (const Token& token : record.tokens) {
    if (token.is_move()) break;
    if (token.has(Token::HeaderLine) && token.kind != TokenKind::Result) [[unlikely]]
      report_header_line(record, token, findings);
    if (token.kind == TokenKind::BadTag && setup_field_named(report_bad_tag(record, token, findings)))
      header.start_unknown = true;
    if (token.kind != TokenKind::Tag) continue;
    header.has_tags = true;
    const std::string_view name = record.tag_name(token);
    if (!reports && !setup_field_named(name) && name != "SetUp") continue;
    const std::size_t slot =
        (name.size() * 67 + static_cast<std::size_t>(name.front() * 29 + name.back())) % seen.size();
    if (const Token* first = seen[slot] ? record.find_tag(name) : &token; first != &token) {
      report_repeated(record, token, *first, findings);
      continue;
    }
    seen[slot] = true;
    if (heeds_case) check_letter_case(record, token, findings);
    if (name.ends_with("Date")) {
      check_date(record, token, findings);
    } else if (name.ends_with("Elo")) {
      check_rating(record, token, findings);
    } else if (name == "SetUp" && record.tag_value(token) == "1") {
      header.set_up_tag = &token;
    } else if (name == "Repertoire") {
      check_repertoire(record, token, findings);
    } else if (name == "Result") {
      header.result_tag = &token;
    } else if (const std::optional<std::size_t> field = setup_field_named(name)) {
      header.setup.fields[*field] = record.tag_value(token);
      header.setup_tags[*field] = &token;
    }
  }
  if (const Inheritance* inherited = record.inheritance) {
    header.start_unknown |= !inherited->setup;
    if (inherited->setup) header = {*inherited->setup, {}, header.result_tag, nullptr, true, header.start_unknown};
    if (const TokenIndex first = record.next_move(kNoToken); !inherited->has_predecessor && first != kNoToken) {
      findings.add(
          Code::NoPosition, record.tokens[first].span,
          msg("These moves do not start at move 1, and no earlier block or FEN tag gives their position, so they "
              "are not judged"));
    }
  }
  return header;
}

void check_result(const Record& record, const Token* marker, const Token* tag, const std::optional<Ending>& ending,
                  Findings& findings) {
  const Span tag_span = tag != nullptr ? tag->get<TagParts>().value : Span{};
  const std::optional<Result> tagged = result_of_score(tag_span.in(record.text));
  const std::optional<Result> marked =
      marker != nullptr && !marker->has(Token::Irregular) ? std::optional(marker->get<Result>()) : std::nullopt;
  if (marker != nullptr && marker->has(Token::HeaderLine)) report_header_line(record, *marker, findings);
  if (tag == nullptr && marked && marked != Result::Unfinished &&
      (marker == record.tokens.data() || marker[-1].kind != TokenKind::Result) &&
      (!ending || ending->result == marked) && findings.wants(Code::MissingResult))
    report_missing_tag(record, *marker, findings);
  if (ending) {
    std::vector<Edit> edits;
    const std::string right(marker_of(ending->result));
    if (marked && marked != Result::Unfinished && marked != ending->result) edits.push_back({marker->span, right});
    if (tagged && tagged != Result::Unfinished && tagged != ending->result) edits.push_back({tag_span, right});
    if (!edits.empty()) {
      const Span guilty = edits.front().span;
      findings
          .add(Code::WrongResult, guilty,
               msg("The result is {result}, not {written}: {ending}", right, excerpt(guilty.in(record.text)),
                   ending->description))
          .fix(msg("Change the result to {result}", right), std::move(edits));
      return;
    }
  }
  if (!tagged || !marked || tagged == marked) {
    if (!findings.wants(Code::NonstandardSpelling)) return;
    if (tag != nullptr && !tag->has(Token::HeaderLine)) respell_result(record, tag_span, findings);
    if (marked && !marker->has(Token::HeaderLine)) respell_result(record, marker->span, findings);
    return;
  }
  const std::string from_tag(marker_of(*tagged));
  const std::string from_marker(marker_of(*marked));
  Findings::Entry entry =
      findings.add(Code::WrongResult, marker->span,
                   msg("The game ends in {result}, but its Result tag says {other_result}", from_marker, from_tag));
  entry.relate(tag_span, msg("The Result tag"));
  if (marked == Result::Unfinished)
    entry.fix(msg("Change the result to {result}", from_tag), {{marker->span, from_tag}});
  entry.fix(msg("Change the tag to {result}", from_marker), {{tag_span, from_marker}});
  if (marked != Result::Unfinished)
    entry.fix(msg("Change the result to {result}", from_tag), {{marker->span, from_tag}});
}

void compare_results(const Record& record, const Token& first, const Token& second, Findings& findings) {
  const auto earlier = first.get<Result>();
  if (first.has(Token::Irregular) || second.has(Token::Irregular) || earlier == Result::Unfinished ||
      second.get<Result>() == Result::Unfinished || earlier == second.get<Result>())
    return;
  findings.add(Code::WrongResult, second.span, msg("The game has already ended in {result}", marker_of(earlier)))
      .relate(first.span, msg("Its result is here"))
      .fix(msg("Remove this result"), {deletion(record.text, second.span)});
}

std::optional<Result> tagged_result(const Record& record) {
  const Token* tag = record.find_tag("Result");
  return tag == nullptr ? std::nullopt : result_of_score(tag->get<TagParts>().value.in(record.text));
}

IgnoreDirective read_directive(std::string_view comment) {
  constexpr std::string_view kDirective = "arbiter:";
  const std::size_t begin = comment.find(kDirective);
  if (begin == std::string_view::npos) return {};
  std::string_view words = trimmed(comment.substr(begin + kDirective.size()));
  if (!words.starts_with("ignore")) return {};
  words.remove_prefix(std::string_view("ignore").size());
  // A reason may follow the codes: after punctuation, or from the first plain word on.
  IgnoreDirective directive;
  for (const std::string_view part : split(words.substr(0, words.find_first_of("}():;.")), ',')) {
    for (const std::string_view name : split_words(part)) {
      const bool is_code = code_named(to_lower(name)).has_value();
      if (!directive.names.empty() && !is_code && name.find('-', 1) == std::string_view::npos) return directive;
      directive.names.push_back(name);
      if (is_code) directive.whole = comment.substr(begin, span_of(name, comment).end - begin);
    }
  }
  return directive;
}

std::bitset<kCodeCount> ignored_codes(const Record& record, Findings* findings) {
  std::bitset<kCodeCount> ignored;
  for (const Token& token : record.tokens) {
    if (token.kind != TokenKind::Comment) continue;
    for (const std::string_view name : read_directive(record.text_of(token)).names) {
      const std::optional<Code> code = code_named(to_lower(name));
      if (code) ignored[static_cast<std::size_t>(*code)] = true;
      if (code || findings == nullptr) continue;
      const Span span = span_of(name, record.text);
      Findings::Entry entry =
          findings->add(Code::UnknownCode, span, msg("There is no code \"{text}\" to ignore", excerpt(name)));
      if (const auto near = findings->wants_fixes() ? nearest_word(name, code_names()) : std::nullopt)
        entry.change_to(span, std::string(*near), false);
    }
  }
  return ignored;
}

}  // namespace arbiter
