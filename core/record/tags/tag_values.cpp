#include "core/record/tags/header.hpp"

#include <fmt/core.h>

#include <chrono>

#include "core/record/dialect.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

bool is_date(int year, int month, int day) {
  return month <= 12 && day <= 31 &&
         std::chrono::year_month_day(std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)).ok();
}

/// Nearly every date is, so this is the first test.
bool is_standard_date(std::string_view date) {
  if (date.size() != 10 || date[4] != '.' || date[7] != '.') return false;
  bool has_figures = true;
  const auto two_figures = [&](std::size_t at) {
    has_figures &= is_digit(date[at]) & is_digit(date[at + 1]);
    return 10 * (date[at] - '0') + date[at + 1] - '0';
  };
  const std::array pairs{two_figures(0), two_figures(2), two_figures(5), two_figures(8)};
  return has_figures && is_date(100 * pairs[0] + pairs[1], pairs[2], pairs[3]);
}

/// Three parts with the same separator between them.
std::optional<std::array<std::string_view, 3>> parts_of_date(std::string_view date) {
  const auto first = std::ranges::find_if(date, [](char c) { return c == '.' || c == '-' || c == '/'; });
  const auto second = first == date.end() ? first : std::find(first + 1, date.end(), *first);
  if (second == date.end()) return std::nullopt;
  return std::array{std::string_view(date.begin(), first), std::string_view(first + 1, second),
                    std::string_view(second + 1, date.end())};
}

/// The starts of their names in the product's languages, and in German, French and Spanish.
constexpr std::array<std::string_view, 12> kMonths{
    "jan янв січ қаң yan ene",   "feb фев лют ақп fev fév",     "mar мар бер нау mär",
    "apr апр кві сәу avr abr",   "may май мая тра мам mai",     "jun июн чер мау iyun juin",
    "jul июл лип шіл iyul juil", "aug авг сер там avq aoû ago", "sep сен вер қыр sen",
    "oct окт жов қаз okt",       "nov ноя лис қар noy",         "dec дек гру жел dek dez déc dic"};
/// What a date may hold besides: "17th of May", "2025 г.".
constexpr std::string_view kFillers =
    " st nd rd th of г года год го р року рік ж жыл жылғы жылы il ci cı cu cü de del er ";

/// A date with words in it, which must all be understood. Empty unless it has one reading.
Date date_in_words(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  if (text.size() > kLongest || text.find_first_not_of("0123456789?.,-/ ") == std::string_view::npos) return {};
  std::string spaced;
  for (const char byte : to_lower(text)) {
    if (!spaced.empty() && is_digit(byte) != is_digit(spaced.back())) spaced += ' ';
    spaced += std::string_view(".,-/").find(byte) == std::string_view::npos ? byte : ' ';
  }
  std::vector<int> years;
  std::vector<int> months;
  std::vector<int> figures;
  bool has_words = false;
  for (const std::string_view word : split_words(spaced)) {
    if (const std::optional<int> number = parse_count(word, 9999)) {
      (word.size() == 4 ? years : figures).push_back(*number);
      continue;
    }
    has_words = true;
    const auto month = std::ranges::find_if(kMonths, [&](std::string_view starts) {
      return std::ranges::any_of(split(starts, ' '), [&](std::string_view start) { return word.starts_with(start); });
    });
    if (month != kMonths.end()) months.push_back(static_cast<int>(month - kMonths.begin()) + 1);
    if (month == kMonths.end() && kFillers.find(fmt::format(" {} ", word)) == std::string_view::npos) return {};
  }
  // In "28.09.2025 г.", only one of the figures can be the month.
  if (months.empty() && figures.size() == 2 && (std::ranges::max(figures) > 12 || figures[0] == figures[1])) {
    months = {std::ranges::min(figures)};
    figures = {std::ranges::max(figures)};
  }
  if (!has_words || years.size() != 1 || months.size() != 1 || figures.size() > 1 ||
      !is_date(years[0], months[0], figures.empty() ? 1 : figures[0]))
    return {};
  return figures.empty() ? Date{years[0], months[0]} : Date{years[0], months[0], figures[0]};
}

}  // namespace

DateReadings read_date(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::string_view rest = text = trimmed(text);
  // A time of day may follow.
  const std::size_t size =
      text.find(':') != std::string_view::npos ? text.find_first_of("Tt ") : std::string_view::npos;
  rest = text.substr(0, size);
  Date date = take_numbers(rest);
  const bool is_whole = size == std::string_view::npos && rest.find_first_not_of("?.-/") == std::string_view::npos;
  const auto is_possible = [](const Date& each) {
    return each.size() <= 3 && is_date(each[0], each.size() > 1 ? each[1] : 1, each.size() > 2 ? each[2] : 1);
  };
  DateReadings readings;
  if (!date.empty() && std::ranges::find_if_not(text, is_digit) - text.begin() == 4 && is_possible(date)) {
    readings.dates.push_back(std::move(date));
    readings.is_partial = !is_whole;
    return readings;
  }
  if (is_whole && date.size() > 1 && date.size() <= 3 && date.back() >= 1000 && date.back() <= 9999) {
    std::ranges::reverse(date);
    if (is_possible(date)) readings.dates.push_back(date);
    std::swap(date[1], date.back());
    if (date[1] != date.back() && is_possible(date)) readings.dates.push_back(date);
  }
  if (!readings.dates.empty()) return readings;
  if (const Date worded = date_in_words(text); !worded.empty()) return {{worded}};
  Date year;
  for (std::size_t begin = 0, end = 0; year.empty() && (begin = text.find_first_of(kDigits, end)) < text.size();) {
    end = std::min(text.find_first_not_of(kDigits, begin), text.size());
    if (end - begin == 4) year = {*parse_count(text.substr(begin, 4), 9999)};
  }
  return {{year}, text.find_first_not_of("?.-/") != std::string_view::npos};
}

std::optional<Date> date_with_gap(std::string_view text) {
  const auto parts = text.find('?') == std::string_view::npos ? std::nullopt : parts_of_date(text);
  if (!parts || parts->front().size() != 4) return std::nullopt;
  Date date;
  for (const std::string_view part : *parts) {
    const std::optional<int> number = parse_count(part, 9999);
    if (!number && part.find_first_not_of('?') != std::string_view::npos) return std::nullopt;
    date.push_back(number.value_or(0));
  }
  return std::ranges::is_partitioned(date, [](int part) { return part != 0; }) ? std::nullopt : std::optional(date);
}

/// Where the year comes last, the day may be first or second, so only a date that neither order allows is impossible.
void check_date(const Record& record, const Token& tag, Findings& findings) {
  const Span span = tag.get<TagParts>().value;
  const std::string_view date = span.in(record.text);
  if (is_standard_date(date)) return;
  if (const Date worded = date_in_words(date); !worded.empty()) {
    const std::string day = worded.size() > 2 ? fmt::format("{:02}", worded[2]) : "??";
    findings.add(Code::BadTagValue, span, msg("A date is written YYYY.MM.DD"))
        .change_to(span, fmt::format("{:04}.{:02}.{}", worded[0], worded[1], day));
    return;
  }
  auto parts = parts_of_date(date);
  const bool year_last = parts && parts->back().size() == 4;
  if (year_last) std::swap(parts->front(), parts->back());
  if (!parts || parts->front().size() != 4 || (*parts)[1].size() > 2 || parts->back().size() > 2) {
    // A year with less or with more after it is plain enough, and so are words for a date that is not known.
    const bool starts_with_year = !year_last && std::min(date.find_first_not_of("0123456789?"), date.size()) == 4;
    if (!starts_with_year && std::ranges::any_of(date, is_digit))
      findings.add(Code::BadTagValue, span, msg("A date is written YYYY.MM.DD"));
    return;
  }
  auto [year_text, month_text, day_text] = *parts;
  constexpr int kLeapYear = 2000;
  const int year = parse_count(year_text, 9999).value_or(kLeapYear);
  int month = parse_count(month_text, 99).value_or(1);
  int day = parse_count(day_text, 99).value_or(1);
  if (year_last && month > 12 && day <= 12) {
    std::swap(month, day);
    std::swap(month_text, day_text);
  }
  const auto written = [&parts](std::string_view a, std::string_view b) {
    return fmt::format("{}.{:0>2}.{:0>2}", parts->front(), a, b);
  };
  if (is_date(year, month, day)) {
    const bool is_plain = parse_count(year_text, 9999) && parse_count(month_text, 99) && parse_count(day_text, 99);
    if (!year_last && (!is_plain || written(month_text, day_text) == date)) return;
    if (year_last && month != day && is_date(year, day, month)) {
      findings.add(Code::BadTagValue, span,
                   msg("A date is written YYYY.MM.DD, and {date} may be {one} or {other}", excerpt(date),
                       written(month_text, day_text), written(day_text, month_text)));
    } else {
      findings.add(year_last ? Code::BadTagValue : Code::NonstandardSpelling, span, msg("A date is written YYYY.MM.DD"))
          .change_to(span, written(month_text, day_text), is_plain);
    }
    return;
  }
  Findings::Entry entry =
      findings.add(Code::ImpossibleDate, span,
                   is_date(year, month, 1) ? msg("{date} is no date: that month has no day {day}", excerpt(date), day)
                                           : msg("{date} is no date: there is no month {month}", excerpt(date), month));
  if (is_date(year, day, month))
    entry.fix(msg("Swap the day and the month: {date}", written(day_text, month_text)),
              {{span, written(day_text, month_text)}});
  entry.fix(msg("Keep only the year"), {{span, written("??", "??")}});
}

std::optional<Side> repertoire_side(const Record& record) {
  const Token* tag = record.find_tag("Repertoire");
  if (tag == nullptr) return std::nullopt;
  const std::string named = variant_key(record.tag_value(*tag));
  for (const Side side : {Side::First, Side::Second}) {
    // As in the players' tags, White and Black serve for every game.
    if (named == variant_key(record.dialect->game.sides[index_of(side)].id) ||
        named == (side == Side::First ? "white" : "black"))
      return side;
  }
  return std::nullopt;
}

void check_repertoire(const Record& record, const Token& tag, Findings& findings) {
  if (!repertoire_side(record))
    findings.add(Code::BadTagValue, tag.span,
                 msg("This names no side, so the game is in no repertoire. Write White or Black"));
}

void check_rating(const Record& record, const Token& tag, Findings& findings) {
  const Span span = tag.get<TagParts>().value;
  const std::string_view rating = span.in(record.text);
  if (std::ranges::all_of(rating, is_digit) || rating == "?" || rating == "-") return;
  findings.add(Code::BadTagValue, span,
               msg("\"{rating}\" is no rating: write a number, or ? where it is not known", excerpt(rating)));
}

}  // namespace arbiter
