#include <fmt/core.h>

#include "core/ide/tag_completion.hpp"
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

bool draws_previews(const Client& client) {
  return client.settings.pictures && client.capabilities.markdown_completion;
}

Json documentation(const Client& client, const Board& board, MoveCode move) {
  const bool markdown = client.capabilities.markdown_completion;
  const protocol::MarkupContent content = markup(
      preview(board, move, {client.picture_options(kPreviewHeight), draws_previews(client)}), markdown, client.words);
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

protocol::CompletionList list_of(const Client& client, const Completion& found, Range range,
                                 const std::optional<protocol::TextEdits>& recount) {
  protocol::CompletionList list;
  for (const Suggestion& suggestion : found.suggestions) {
    const bool is_snippet = suggestion.kind >= Suggestion::Kind::TagName && client.capabilities.snippets;
    const std::string label = client.words(suggestion.label);
    // The list is already filtered, and the editor's own filter must not undo that.
    protocol::CompletionItem item{label,
                                  protocol_kind(suggestion.kind),
                                  client.words(suggestion.detail),
                                  fmt::format("{:04}", list.items.size()),
                                  label.starts_with(found.typed) ? label : found.typed + label,
                                  {range, is_snippet ? as_snippet(suggestion.text) : suggestion.text}};
    if (suggestion.value && client.capabilities.label_details)
      item.labelDetails.emplace()["description"] = client.words(*suggestion.value);
    if (is_snippet) item.insertTextFormat = kSnippetFormat;
    if (suggestion.kind == Suggestion::Kind::Move) {
      item.data = suggestion.move;
      item.additionalTextEdits = recount;
      if (!draws_previews(client)) item.documentation = documentation(client, *found.board, suggestion.move);
    }
    list.items.push_back(std::move(item));
  }
  return list;
}

void complete_tag(const TagCompletion& tag, const Cursor& cursor, const TaskPtr& task, const Client& client,
                  Workspace& workspace) {
  using Counts = TagCompletion::Counts;
  const auto all = std::make_shared<Counts>();
  const auto visit = [tag](GameView& game, std::size_t /*file*/, Counts& part) { tag.count(game, part); };
  const auto take = [all](const Counts& part) {
    for (const auto& [value, games] : part) (*all)[value] += games;
    return true;
  };
  const auto answer = [=, &client, range = cursor.points().range(tag.span)] {
    task->finish(list_of(client, tag.list(*all), range, std::nullopt));
  };
  task->depend_on(cursor.open.version);
  workspace.gather(task, {&cursor.open}, workspace.collection_of(cursor.open),
                   [=](const Collection& collection) { sweep<Counts>(task, collection.files, visit, take, answer); });
}

}  // namespace

void completion(const Cursor& cursor, const TaskPtr& task, const Client& client, Engines& engines, Workspace& workspace,
                MoveCounts& counts, LatestCompletion& latest) {
  // The list is marked as incomplete, so the next key brings the counts that come later than this.
  constexpr std::chrono::milliseconds kWaitForCounts(300);
  latest.deadline.hurry();
  if (const std::optional<TagCompletion> tag = TagCompletion::at(*cursor.analysis, cursor.place.offset))
    return complete_tag(*tag, cursor, task, client, workspace);
  const auto found = std::make_shared<Completion>(complete(cursor.open.document, cursor.place, *cursor.analysis));
  put_best_moves_first(*found, engines.exact_values(Urgency::Now));
  const auto recount =
      found->recount ? std::optional(protocol::text_edits({*found->recount}, cursor.points())) : std::nullopt;
  latest.deadline.start(client.executor, kWaitForCounts,
                        [=, &client, &latest, range = cursor.points().range(found->span)] {
                          latest.board = found->board ? found->board->clone() : nullptr;
                          task->guard([&] { task->finish(list_of(client, *found, range, recount)); });
                        });
  if (std::ranges::count(found->suggestions, Suggestion::Kind::Move, &Suggestion::kind) == 0)
    return latest.deadline.hurry();
  counts.ask(cursor, *found->board, !found->typed.empty(),
             [&latest, waiting = std::weak_ptr(found)](const NextMoves& played) {
               const std::shared_ptr<Completion> list = waiting.lock();
               if (!list) return;
               put_most_played_first(*list, [&](MoveCode move) { return played.games_of(move); });
               latest.deadline.hurry();
             });
}

Json resolve_completion(const Json& item, const Client& client, const LatestCompletion& latest) {
  if (!item.is_object()) throw RpcError(ErrorCode::InvalidParams, "A completion item is an object");
  Json resolved = item;
  if (!latest.board || item.contains("documentation")) return resolved;
  for (const MoveCode move : latest.board->legal_moves()) {
    if (find(item, {"data"}) == move) resolved["documentation"] = documentation(client, *latest.board, move);
  }
  return resolved;
}

}  // namespace arbiter::lsp
