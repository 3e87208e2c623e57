#include "core/record/tags/header_lines.hpp"

#include <fmt/core.h>

#include "core/record/tags/header.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kLongestLine = 400;
constexpr std::size_t kLongestKey = 48;

/// By `kImpliedTags`.
constexpr std::array<std::string_view, kImpliedTags.size()> kKeys{
    "",
    "event,tournament,competition,турнир,соревнование,соревнования,турнір,змагання,жарыс,turnir,yarış,turnier,"
    "veranstaltung,tournoi,torneo",
    "site,place,venue,место,место проведения,город,місце,місто,орны,өткен орны,қала,yer,məkan,şəhər,ort,lieu,lugar",
    "date,дата,күні,күн,tarix,datum,fecha",
    "round,тур,раунд,айналым,tur,raund,runde,ronde,ronda",
    "white,south,player 1,белые,белыми,юг,игрок 1,білі,білими,південь,гравець 1,ақтар,ақ,бастаушы,1-ойыншы,ağlar,ağ,"
    "cənub,weiß,weiss,blancs,blancas",
    "black,north,player 2,чёрные,черные,чёрными,черными,север,игрок 2,чорні,чорними,північ,гравець 2,қаралар,қара,"
    "қостаушы,2-ойыншы,qaralar,qara,şimal,schwarz,noirs,negras",
    "result,score,результат,итог,счёт,счет,рахунок,нәтиже,нәтижесі,есеп,nəticə,hesab,ergebnis,résultat,resultado",
    "board,table,доска,стол,дошка,стіл,тақта,үстел,lövhə,masa,brett,échiquier,tablero,mesa",
    "white elo,white rating,рейтинг белых,рейтинг білих",
    "black elo,black rating,рейтинг чёрных,рейтинг черных,рейтинг чорних",
    "time control,контроль,контроль времени,контроль часу,уақыт бақылауы,vaxt nəzarəti",
    "opening,дебют,debüt",
    "arbiter,судья,арбитр,суддя,арбітр,төреші,hakim"};

/// The longest known key that the text starts with, as whole words. It has no value yet.
HeaderLine known_key(std::string_view text) {
  static const auto keys = [] {
    std::vector<std::pair<std::string_view, std::uint16_t>> all;
    for (std::size_t tag = 1; tag < kKeys.size(); ++tag) {
      for (const std::string_view key : split(kKeys[tag], ',')) all.emplace_back(key, tag);
    }
    return all;
  }();
  const std::string lowered = to_lower(text.substr(0, kLongestKey));
  HeaderLine line;
  for (const auto& [key, tag] : keys) {
    if (key.size() > line.key.size() && key.size() <= text.size() && lowered.starts_with(key) &&
        (key.size() == text.size() || is_blank(text[key.size()]) || text[key.size()] == ':'))
      line = {.key = text.substr(0, key.size()), .tag = tag};
  }
  return line;
}

bool is_word(std::string_view text) {
  const std::u32string letters = code_points(text);
  return letters.size() > 2 &&
         std::ranges::all_of(letters, [](char32_t code) { return code <= U'ԯ' && to_lower(code) != to_upper(code); });
}

/// Where the next field or the first move starts, on a line that holds several things.
std::size_t end_of_value(std::string_view rest) {
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] == '{') return at;
    if (!is_blank(rest[at - 1])) continue;
    const std::string_view ahead = rest.substr(at);
    if (ahead.starts_with("1.") && ahead.size() > 3 && !is_digit(ahead[2])) return at;
    const HeaderLine next = known_key(ahead);
    const std::string_view after = trimmed(ahead.substr(next.key.size()));
    const bool takes_figures = next.is_result() || kImpliedTags[next.tag] == "Round" ||
                               kImpliedTags[next.tag] == "Board" || kImpliedTags[next.tag] == "Date";
    if (next.tag > 0 && !after.empty() && (after[0] == ':' || (takes_figures && is_digit(after[0])))) return at;
  }
  return rest.size();
}

}  // namespace

std::optional<HeaderLine> read_header_line(std::string_view text) {
  text = text.substr(0, line_end(text.substr(0, kLongestLine), 0));
  if (text.size() == kLongestLine) return std::nullopt;
  HeaderLine line = known_key(text);
  if (line.tag == 0) line.key = text.substr(0, text.find_first_of(": \t"));
  std::string_view rest = trimmed(text.substr(line.key.size()));
  line.has_colon = rest.starts_with(':');
  if (line.tag == 0 && (!line.has_colon || !is_word(line.key))) return std::nullopt;
  if (rest.empty()) return std::nullopt;
  const std::string_view colon = rest.substr(0, line.has_colon ? 1 : 0);
  rest = trimmed(rest.substr(colon.size()));
  for (const std::string_view sign : {"- ", "– ", "— ", "№"}) {
    if (rest.starts_with(sign)) rest = trimmed(rest.substr(sign.size()));
  }
  if (rest.empty()) rest = text.substr(span_of(colon, text).end, 0);
  // "White wins" is prose, and "Moves: 1. e4" is play.
  const char32_t first = rest.empty() ? U' ' : first_character(rest).code;
  if ((!line.has_colon && (rest.empty() || to_upper(first) != first)) || (line.tag == 0 && rest.starts_with("1.")))
    return std::nullopt;
  rest = rest.substr(0, end_of_value(rest));
  line.value = rest.substr(0, rest.find_last_not_of(" \t,;|") + 1);
  line.text = text.substr(0, span_of(line.value, text).end);
  return line;
}

bool is_caption(std::string_view line) {
  int sides = 0;
  for (const std::string_view word : split_words(line.substr(0, kLongestLine))) {
    const std::string_view tag = kImpliedTags[known_key(word).tag];
    const bool is_side = (tag == "White" || tag == "Black") && !word.ends_with(':');
    if (!is_side && word != "№" && word != "#" && word != "No" && word != "No.") return false;
    sides += is_side ? 1 : 0;
  }
  return sides >= 2;
}

std::string as_tag(const Record& record, const Token& line) {
  const std::string_view name = record.tag_name(line);
  const std::string_view value = line.get<TagParts>().value.in(record.text);
  const std::optional<Result> result = name == "Result" ? result_of_score(value) : std::nullopt;
  return fmt::format("[{} \"{}\"]", name, as_tag_value(result ? marker_of(*result) : value));
}

void report_header_line(const Record& record, const Token& line, Findings& findings) {
  Findings::Entry entry =
      findings.add(Code::HeaderLine, line.span, msg("Other programs do not read this line of the sheet's header"));
  if (!findings.wants_fixes() || line.has(Token::Irregular)) return;
  const Token* before = &line == record.tokens.data() ? nullptr : &line - 1;
  const bool repeats = line.kind == TokenKind::Result && before != nullptr && before->kind == TokenKind::Result;
  if (repeats && before->get<Result>() != line.get<Result>()) return;
  if (repeats || line.kind == TokenKind::Prose) {
    entry.fix({msg("Remove it"), {deletion(record.text, line.span)}, true});
  } else if (line.kind == TokenKind::Result) {
    entry.change_to(line.span, std::string(marker_of(line.get<Result>())));
  } else {
    const std::string tag = as_tag(record, line);
    // Each tag gets a line, and the moves a blank one before them.
    const Token* after = &line == &record.tokens.back() ? nullptr : &line + 1;
    Span span{line.span.begin, after != nullptr ? after->span.begin : line.span.end};
    std::string gap(after == nullptr ? "" : line_ending_of(record.text));
    if (after != nullptr && after->kind != TokenKind::Tag) gap += gap;
    const std::string_view old_gap = Span{line.span.end, span.end}.in(record.text);
    if (old_gap.starts_with(gap)) span.end = line.span.end;
    entry.fix({msg("Change to {text}", excerpt(tag)), {{span, old_gap.starts_with(gap) ? tag : tag + gap}}, true});
  }
}

}  // namespace arbiter
