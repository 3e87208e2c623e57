#include "core/publish/game/comments.hpp"

#include "core/publish/html.hpp"
#include "core/record/notes/own_notes.hpp"
#include "core/record/notes/review_notes.hpp"
#include "core/record/tags/header.hpp"
#include "core/text/commands.hpp"
#include "core/text/lines.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kDiagramSign = "[#]";

/// What ChessBase and the sites that import from it leave in a comment. The last six are its font's pieces.
constexpr std::array<std::array<std::string_view, 2>, 9> kLeftovers{{{"@@StartBracket@@", "["},
                                                                     {"@@EndBracket@@", "]"},
                                                                     {"\uE005", kDiagramSign},
                                                                     {"\uE024", "♔"},
                                                                     {"\uE025", "♕"},
                                                                     {"\uE026", "♖"},
                                                                     {"\uE027", "♗"},
                                                                     {"\uE028", "♘"},
                                                                     {"\uE029", "♙"}}};

std::string without_leftovers(std::string text) {
  if (text.find_first_of("@\xEE") == std::string::npos) return text;
  for (const auto& [leftover, meant] : kLeftovers) text = replaced(text, leftover, meant);
  constexpr std::string_view kEnd = "@@EndFEN@@";
  std::string kept;
  std::string_view rest = text;
  for (std::size_t begin = 0, end = 0; (end = rest.find(kEnd, begin = rest.find("@@StartFEN@@"))) != std::string::npos;
       rest.remove_prefix(end + kEnd.size()))
    kept += rest.substr(0, begin);
  return kept.append(rest);
}

std::string without_directive(std::string_view comment) {
  const std::string_view directive = read_directive(comment).whole;
  if (directive.empty()) return std::string(comment);
  const Span span = span_of(directive, comment);
  const std::size_t reason = std::min(comment.find_first_not_of(" ,.:;", span.end), comment.size());
  return std::string(comment.substr(0, span.begin)).append(comment.substr(reason));
}

/// "Diagram", in any of ChessBase's languages.
bool is_diagram_word(std::string_view word) {
  return (word.starts_with("Diagram") && word.size() <= 9 && !word.ends_with('s')) || word == "Диаграмма";
}

/// The first sign, with the word that announces it.
std::optional<Span> diagram_sign_in(std::string_view text) {
  if (text == "#" || is_diagram_word(text)) return span_of(text, text);
  if (text.find('#') == std::string_view::npos) return std::nullopt;
  std::string_view rest = text;
  for (std::string_view before, word; !(word = take_word(rest)).empty(); before = word) {
    const std::size_t at = word.find(kDiagramSign);
    const bool is_announced = is_diagram_word(before) && (at == 0 || word == "#");
    if (at == std::string_view::npos && !is_announced) continue;
    const Span sign = span_of(word == "#" ? word : word.substr(at, kDiagramSign.size()), text);
    return Span{is_announced ? span_of(before, text).begin : sign.begin, sign.end};
  }
  return std::nullopt;
}

}  // namespace

Prose prose_of(std::string_view comment, const Catalogue& words) {
  std::string text = without_commands(without_directive(comment));
  if (text.empty() || mending_note(text)) return {};
  if (const std::optional<Message> note = own_note(text)) return {words(*note)};
  if (find_command(comment, kReviewName)) {
    const auto [author, reason, summary] = words_in(comment);
    // A review's summary is a paragraph of its own.
    text = without_directive(author) + ' ' + reason + (summary.empty() ? "" : "\n\n" + summary);
  }
  text = without_leftovers(std::move(text));
  const std::optional<Span> sign = diagram_sign_in(trimmed(text));
  if (!sign) return {std::move(text)};
  const std::string_view all = trimmed(text);
  return {std::string(all.substr(0, sign->begin)), true, replaced(all.substr(sign->end), kDiagramSign, "")};
}

std::vector<std::string_view> paragraphs_of(std::string_view text) {
  std::vector<std::string_view> paragraphs;
  for (std::size_t at = 0, begin = 0; at < text.size();) {
    const bool is_blank = trimmed(text.substr(at, line_end(text, at) - at)).empty();
    at = next_line_start(text, at);
    if (!is_blank && at < text.size()) continue;
    if (const std::string_view words = trimmed(text.substr(begin, at - begin)); !words.empty())
      paragraphs.push_back(words);
    begin = at;
  }
  return paragraphs;
}

bool asks_for_diagram(const Record& record, const Token& token) {
  const std::string_view text = record.text_of(token);
  if (token.kind == TokenKind::Mark) return text == "$201" || text == "$220" || text == "$221" || text == "D";
  return token.has(Token::Picture) ||
         (token.kind == TokenKind::Comment && prose_of(comment_text(record, token), english).has_diagram);
}

bool is_restored(Node move) {
  return std::ranges::any_of(move.attachments(), [&](const Token& token) {
    return token.kind == TokenKind::Comment && mending_note(without_commands(comment_text(move.record(), token)));
  });
}

}  // namespace arbiter
