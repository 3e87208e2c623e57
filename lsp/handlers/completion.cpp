#include <fmt/core.h>

#include "core/ide/completion.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"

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

Json documentation(const Session& session, const Board& board, MoveCode move) {
  const bool markdown = session.capabilities.markdown_completion;
  const protocol::MarkupContent content =
      markup(preview(board, move, {session.picture_options(kPreviewHeight), draws_previews(session)}), markdown,
             session.words);
  return markdown ? Json(content) : Json(content.value);
}

/// Puts a tab stop in each of a tag's or a tag block's values.
std::string as_snippet(std::string_view text) {
  std::string snippet;
  const std::vector<std::string_view> parts = split(text, '"');
  for (std::size_t i = 0; i < parts.size(); ++i)
    snippet += i % 2 == 0 ? std::string(parts[i]) : fmt::format("\"${{{}:{}}}\"", i / 2 + 1, parts[i]);
  return snippet;
}

protocol::CompletionList list_of(Session& session, const Completion& found, Range range,
                                 const std::optional<protocol::TextEdits>& recount) {
  protocol::CompletionList list;
  for (const Suggestion& suggestion : found.suggestions) {
    const bool is_snippet = suggestion.kind >= Suggestion::Kind::TagName && session.capabilities.snippets;
    const std::string label = session.words(suggestion.label);
    // The list is already filtered, and the editor's own filter must not undo that.
    protocol::CompletionItem item{label,
                                  protocol_kind(suggestion.kind),
                                  session.words(suggestion.detail),
                                  fmt::format("{:04}", list.items.size()),
                                  label.starts_with(found.typed) ? label : found.typed + label,
                                  {range, is_snippet ? as_snippet(suggestion.text) : suggestion.text}};
    if (suggestion.value && session.capabilities.label_details)
      item.labelDetails.emplace()["description"] = session.words(*suggestion.value);
    if (is_snippet) item.insertTextFormat = kSnippetFormat;
    if (suggestion.kind == Suggestion::Kind::Move) {
      item.data = suggestion.move;
      item.additionalTextEdits = recount;
      if (!draws_previews(session)) item.documentation = documentation(session, *found.board, suggestion.move);
    }
    list.items.push_back(std::move(item));
  }
  session.completion_board = found.board ? found.board->clone() : nullptr;
  return list;
}

}  // namespace

void completion(Session& session, const protocol::PositionParams& params, const std::shared_ptr<Reply>& reply) {
  // The list is marked as incomplete, so the next key brings the counts that come later than this.
  constexpr std::chrono::milliseconds kWaitForCounts(300);
  session.completion_timer.hurry();
  const Cursor cursor = session.cursor(params.uri, params.position);
  const auto found = std::make_shared<Completion>(complete(cursor.open.document, cursor.place, *cursor.analysis));
  put_best_moves_first(*found, session.exact_values(Evaluations::Urgency::Now));
  const auto recount =
      found->recount ? std::optional(protocol::text_edits({*found->recount}, cursor.points())) : std::nullopt;
  session.completion_timer.start(session.executor, kWaitForCounts,
                                 [=, &session, range = cursor.points().range(found->span)] {
                                   reply->guard([&] { reply->succeed(list_of(session, *found, range, recount)); });
                                 });
  if (std::ranges::count(found->suggestions, Suggestion::Kind::Move, &Suggestion::kind) == 0)
    return session.completion_timer.hurry();
  count_next_moves(session, cursor, *found->board, [&session, waiting = std::weak_ptr(found)](const NextMoves& played) {
    const std::shared_ptr<Completion> list = waiting.lock();
    if (!list) return;
    put_most_played_first(*list, [&](MoveCode move) { return played.games_of(move); });
    session.completion_timer.hurry();
  });
}

Json resolve_completion(Session& session, const Json& item) {
  if (!item.is_object()) throw RpcError(ErrorCode::InvalidParams, "A completion item is an object");
  Json resolved = item;
  if (!session.completion_board || item.contains("documentation")) return resolved;
  for (const MoveCode move : session.completion_board->legal_moves()) {
    if (find(item, {"data"}) == move)
      resolved["documentation"] = documentation(session, *session.completion_board, move);
  }
  return resolved;
}

}  // namespace arbiter::lsp
