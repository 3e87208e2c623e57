#include "core/record/tags/tags.hpp"

#include <fmt/core.h>

#include "core/record/dialect.hpp"
#include "core/record/tags/header.hpp"
#include "core/text/words.hpp"

namespace arbiter {

std::vector<int> take_numbers(std::string_view& value) {
  std::vector<int> numbers;
  while (!value.empty()) {
    const std::size_t end = std::ranges::find_if_not(value, is_digit) - value.begin();
    const char next = end < value.size() ? value[end] : '.';
    const std::optional<int> number = parse_count(value.substr(0, end), INT32_MAX);
    if (!number || (next != '.' && next != '-' && next != '/' && next != ':')) break;
    numbers.reserve(3);
    numbers.push_back(*number);
    value.remove_prefix(std::min(end + 1, value.size()));
  }
  return numbers;
}

const Token* tag_named(const Record& record, std::string_view name) {
  const Token* tag = nullptr;
  for (const Token& token : record.tokens) {
    if (token.kind != TokenKind::Tag) {
      if (token.is_move()) break;
      continue;
    }
    // An implied tag has no size of its own.
    const std::size_t size = token.get<TagParts>().name_size;
    if (size != name.size() && size != 0) [[likely]]
      continue;
    const std::string_view written = record.tag_name(token);
    if (!is_same_name(written, name)) continue;
    if (written == name) return &token;
    if (tag == nullptr) tag = &token;
  }
  return tag;
}

std::string_view written_value(const Record& record, const Token& tag) {
  const std::string_view text = trimmed(tag.get<TagParts>().value.in(record.text));
  return std::ranges::all_of(text, [](char each) { return each == '?' || each == '.'; }) ? "" : text;
}

std::string_view written_tag(const Record& record, std::string_view name) {
  const Token* tag = tag_named(record, name);
  return tag == nullptr ? "" : written_value(record, *tag);
}

std::string fen_with_operations(const Record& record) {
  std::string fen = tag_text(record, "FEN");
  if (fen.find(';') != std::string::npos) return fen;
  // Without its semicolon, an operation is a word where the counters stand.
  const std::vector<std::string_view> fields = split_words(fen);
  for (std::size_t field = 4; field < fields.size(); ++field) {
    const std::string_view word = fields[field];
    if (word[0] >= 'a' && word[0] <= 'z' &&
        (!record.start || record.start->position_string().find(fmt::format(" {}", word)) == std::string::npos))
      return fen;
  }
  return "";
}

std::array<std::string, 2> players_of(const Record& record) {
  const auto first_of = [&](std::initializer_list<std::string_view> tags) {
    std::string_view name;
    for (auto tag = tags.begin(); tag != tags.end() && name.empty(); ++tag) name = written_tag(record, *tag);
    return without_escapes(name);
  };
  const std::array<Phrase, 2>& sides = record.dialect->game.sides;
  return {first_of({"P1", "White", sides[0].id}), first_of({"P2", "Black", sides[1].id})};
}

Result result_of(const Record& record) {
  for (auto token = record.tokens.rbegin();
       token != record.tokens.rend() && !token->is_move() && token->kind != TokenKind::Close; ++token) {
    if (token->kind == TokenKind::Result && token->get<Result>() != Result::Unfinished) return token->get<Result>();
  }
  return tagged_result(record).value_or(Result::Unfinished);
}

std::string score_of(const Record& record) {
  for (auto token = record.tokens.rbegin();
       token != record.tokens.rend() && !token->is_move() && token->kind != TokenKind::Close; ++token) {
    if (token->kind == TokenKind::Result && token->has(Token::Irregular)) return std::string(record.text_of(*token));
  }
  if (const Result result = result_of(record); result != Result::Unfinished) return std::string(marker_of(result));
  const std::string tagged = tag_text(record, "Result");
  return tagged == "*" ? "" : tagged;
}

bool is_result_disputed(const Record& record) {
  const Result tagged = tagged_result(record).value_or(Result::Unfinished);
  return tagged != Result::Unfinished && tagged != result_of(record);
}

Result awarded_result(const Record& record) {
  if (const Result result = result_of(record); result != Result::Unfinished) return result;
  const std::string score = score_of(record);
  if (score == "1-1" || score == "1:1") return Result::Draw;
  const bool first_wins = score.starts_with('+') || score == "2-0" || score == "2:0";
  const bool second_wins = score.ends_with('+') || score == "0-2" || score == "0:2";
  return first_wins == second_wins ? Result::Unfinished : first_wins ? Result::FirstWins : Result::SecondWins;
}

std::string names_of(const Record& record) {
  constexpr std::size_t kLongest = 60;
  const auto shown = [](const std::string& text) { return split_words(text).empty() ? "" : excerpt(text, kLongest); };
  const auto [first, second] = players_of(record);
  std::string title =
      shown(first).empty() && shown(second).empty()
          ? ""
          : fmt::format("{} – {}", first.empty() ? "?" : shown(first), second.empty() ? "?" : shown(second));
  if (const std::string event = shown(tag_text(record, "Event")); !event.empty())
    title += (title.empty() ? "" : ", ") + event;
  return title;
}

Message title_of(const Record& record) {
  const std::string names = names_of(record);
  return names.empty() ? msg("{game} game", record.dialect->game.name).capitalised() : Message::of(names);
}

}  // namespace arbiter
