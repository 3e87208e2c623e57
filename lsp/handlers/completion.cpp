#include "core/features/completion.hpp"

#include <fmt/core.h>

#include "core/features/scene.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/markup.hpp"

namespace arbiter::lsp {
namespace {

constexpr int kPreviewHeight = 200;
constexpr int kSnippetFormat = 2;

int protocol_kind(Suggestion::Kind kind) {
  constexpr int kValue = 12;
  constexpr int kKeyword = 14;
  constexpr int kProperty = 10;
  constexpr int kSnippet = 15;
  return std::array{kValue, kKeyword, kProperty, kSnippet}[static_cast<std::size_t>(kind)];
}

bool draws_previews(const Session& session) {
  return session.settings.pictures && session.capabilities.markdown_completion;
}

Json preview(const Session& session, const Board& board, MoveCode move) {
  const std::unique_ptr<Board> after = board.after(move);
  Card card{"", {state_of_play(*after)}, after->text_board(false)};
  if (draws_previews(session)) card.svg = after->picture(session.picture_options(kPreviewHeight));
  if (!session.capabilities.markdown_completion) return as_plain_text(card);
  return {{"kind", "markdown"}, {"value", as_markdown(card)}};
}

void put_best_moves_first(Session& session, Completion& completion) {
  if (!completion.board || !session.solves(*completion.board)) return;
  const Appraisal* appraisal = session.appraiser.look_up(*completion.board, Appraiser::Urgency::Now);
  if (appraisal == nullptr) return;
  const auto rank = [&](const Suggestion& suggestion) {
    if (suggestion.kind != Suggestion::Kind::Move) return -1;
    const bool leads_the_line = !appraisal->winning_line.empty() && appraisal->winning_line.front() == suggestion.move;
    return static_cast<int>(appraisal->value_of(suggestion.move).value_or(Value::Draw)) + (leads_the_line ? 1 : 0);
  };
  std::ranges::stable_sort(completion.suggestions, std::greater{}, rank);
  for (Suggestion& suggestion : completion.suggestions) {
    if (suggestion.kind == Suggestion::Kind::Move) suggestion.value = appraisal->value_of(suggestion.move);
    if (suggestion.value) suggestion.detail.insert(0, fmt::format("{}: ", name_of(*suggestion.value)));
  }
}

/// Puts a tab stop in each of a tag's or a tag block's values.
std::string as_snippet(std::string_view text) {
  std::string snippet;
  const std::vector<std::string_view> parts = split(text, '"');
  for (std::size_t i = 0; i < parts.size(); ++i)
    snippet += i % 2 == 0 ? std::string(parts[i]) : fmt::format("\"${{{}:{}}}\"", i / 2 + 1, parts[i]);
  return snippet;
}

}  // namespace

Json completion(Session& session, const Json& params) {
  const Cursor cursor = session.cursor(params);
  Completion found = complete(cursor.open.document, cursor.place, *cursor.analysis);
  put_best_moves_first(session, found);
  const Json range = to_json(cursor.points().range(found.span));
  Json items = Json::array();
  for (const Suggestion& suggestion : found.suggestions) {
    const bool is_tag = suggestion.kind == Suggestion::Kind::TagName || suggestion.kind == Suggestion::Kind::TagBlock;
    const bool is_snippet = is_tag && session.capabilities.snippets;
    Json item{
        {"label", suggestion.label},
        {"kind", protocol_kind(suggestion.kind)},
        {"detail", suggestion.detail},
        {"sortText", fmt::format("{:04}", items.size())},
        // The list is already filtered, and the editor's own filter must not undo that.
        {"filterText", suggestion.label.starts_with(found.typed) ? suggestion.label : found.typed + suggestion.label},
        {"textEdit", {{"range", range}, {"newText", is_snippet ? as_snippet(suggestion.text) : suggestion.text}}}};
    if (suggestion.value && session.capabilities.label_details)
      item["labelDetails"]["description"] = name_of(*suggestion.value);
    if (is_snippet) item["insertTextFormat"] = kSnippetFormat;
    if (suggestion.kind == Suggestion::Kind::Move) {
      item["data"] = suggestion.move;
      if (found.recount) item["additionalTextEdits"] = to_json({*found.recount}, cursor.points());
      if (!draws_previews(session)) item["documentation"] = preview(session, *found.board, suggestion.move);
    }
    items.push_back(std::move(item));
  }
  session.completion_board = std::move(found.board);
  return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json resolve_completion(Session& session, const Json& item) {
  if (!item.is_object()) throw RpcError(ErrorCode::InvalidParams, "A completion item is an object");
  Json resolved = item;
  if (!session.completion_board || item.contains("documentation")) return resolved;
  for (const MoveCode move : session.completion_board->legal_moves()) {
    if (find(item, {"data"}) == move) resolved["documentation"] = preview(session, *session.completion_board, move);
  }
  return resolved;
}

}  // namespace arbiter::lsp
