#include "core/format/format.hpp"
#include "core/ide/assists/assist.hpp"
#include "core/ide/quick_fixes.hpp"
#include "core/text/diff.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::string_view kFixAll = "source.fixAll.arbiter";
constexpr std::size_t kMostDiagnosticsFixed = 16;
/// An edit takes 100 bytes to send, and editors apply them one by one. Past this many, each game gets one.
constexpr std::size_t kMostSmallEdits = 100'000;
/// Some editors ask for all actions at every move of the cursor. Past this size, work on a whole game or file waits
/// until its kind is asked for by name.
constexpr std::size_t kCheapBytes = 256U << 10U;

/// The kinds of action that a request names. One that names none takes all that are cheap.
struct Kinds {
  std::vector<std::string> only;

  [[nodiscard]] bool take(std::string_view kind, bool is_cheap = true) const {
    return only.empty() ? is_cheap : std::ranges::any_of(only, [&](const std::string& asked) {
      return (std::string(kind) + ".").starts_with(asked + ".");
    });
  }
};

protocol::WorkspaceEdit edit_of(const OpenDocument& open, std::size_t index, const std::vector<Edit>& edits) {
  return {{{open.uri, protocol::text_edits(edits, open.document.points_in(index))}}};
}

/// The quick fixes of a range. What needs the open document is done at once, and the searches go in slices.
class PendingFixes {
 public:
  PendingFixes(OpenDocument& open, Range range, const ExactValues& values, const Catalogue& words) : uri_(open.uri) {
    const Document::Place first = open.document.place_of(range.begin);
    const Document::Place last = open.document.place_of(range.end);
    std::size_t budget = kMostDiagnosticsFixed;
    for (std::size_t index = first.index; index <= last.index && budget > 0; ++index) {
      if (index != first.index && open.verdicts.verdict_on(*open.document[index].segment) == nullptr) continue;
      const Span window{index == first.index ? first.offset : 0, index == last.index ? last.offset : UINT32_MAX};
      Game game{{index, *open.analysis_of(index), window, open.project.severities, values, budget}};
      PointFinder points = open.document.points_in(index);
      for (const Diagnostic& diagnostic : game.fixes.diagnostics())
        game.diagnostics.push_back(to_protocol(words, diagnostic, open, index, points));
      if (!game.diagnostics.empty()) games_.push_back(std::move(game));
    }
  }

  /// Does one slice, and returns whether it was the last.
  bool search(const Document& document, const Catalogue& words) {
    if (next_ < games_.size() && !games_[next_].fixes.step(document, words)) ++next_;
    return next_ == games_.size();
  }

  [[nodiscard]] std::vector<protocol::CodeAction> actions(const Document& document, const Catalogue& words) const {
    std::vector<protocol::CodeAction> actions;
    for (const Game& game : games_) {
      for (const auto& [diagnostic, fix] : game.fixes.found()) {
        const protocol::TextEdits edits = protocol::text_edits(fix.edits, document);
        actions.push_back({words(fix.title), "quickfix", protocol::WorkspaceEdit{{{uri_, edits}}}, std::nullopt,
                           std::vector{game.diagnostics[diagnostic]},
                           fix.is_guess ? std::nullopt : std::optional(true)});
      }
    }
    return actions;
  }

 private:
  struct Game {
    QuickFixes fixes;
    std::vector<protocol::Diagnostic> diagnostics;
  };

  std::string uri_;
  std::vector<Game> games_;
  std::size_t next_ = 0;
};

protocol::CodeAction action_of(const Client& client, const OpenDocument& open, Point position, const Assist& assist) {
  const std::string title = client.words(assist.title);
  if (assist.exports != Assist::Export::None) {
    const bool copies = assist.exports == Assist::Export::Position;
    protocol::Command command{title, copies ? "arbiter.copyPosition" : "arbiter.saveBoard", {assist.text}};
    if (!client.settings.client_commands) command.command = copies ? kShowPosition : kWriteBoard;
    if (command.command == kWriteBoard) command.arguments = {open.uri, position};
    return {title, "refactor.extract", std::nullopt, command};
  }
  if (!assist.obstacle.empty())
    return {.title = title,
            .kind = "refactor.rewrite",
            .disabled = std::map<std::string, std::string>{{"reason", client.words(assist.obstacle)}}};
  protocol::CodeAction action{title, "refactor.rewrite", edit_of(open, assist.change.index, assist.change.edits)};
  // An edit cannot say where the cursor goes, so a command follows it.
  if (assist.cursor && client.capabilities.shows_documents) {
    const Document::Entry& entry = open.document[assist.change.index];
    const std::string edited = apply_edits(entry.segment->text, assist.change.edits);
    action.command = {title,
                      kMoveCursor,
                      {open.uri, PointFinder(edited, entry.start, open.document.options().unit).at(*assist.cursor)}};
  }
  return action;
}

void add_assists(const Client& client, const Engines& engines, const Cursor& cursor, Point position, const Kinds& kinds,
                 std::vector<protocol::CodeAction>& actions) {
  const GameTree game = cursor.game();
  AssistContext context{.document = cursor.open.document,
                        .index = cursor.place.index,
                        .record = cursor.record(),
                        .game = game,
                        .format = client.format_options(cursor.open.project.severities),
                        .has_clipboard = client.settings.client_commands,
                        .words = &client.words};
  if (context.move.is_live()) context.best_line = engines.best_line(*context.move.board());
  const auto wanted = [&](AssistRule::Kind kind) {
    return kinds.take(kind == AssistRule::Extract ? "refactor.extract" : "refactor.rewrite",
                      kind != AssistRule::Reprint || context.record.text.size() <= kCheapBytes);
  };
  for (const Assist& assist : assists_at(context, wanted)) {
    if (!assist.obstacle.empty() && !client.capabilities.disabled_actions) continue;
    protocol::CodeAction& action = actions.emplace_back(action_of(client, cursor.open, position, assist));
    action.data.emplace()["assist"] = assist.name;
  }
}

/// Adds the edits of one slice, and returns whether it was the last.
bool rewrite_segments(const Document& document, Range range, Scan& scan,
                      const std::function<std::string(std::size_t)>& new_text, protocol::TextEdits& edits) {
  return scan.each_segment(document, range, [&](std::size_t index, Span window) {
    // A selection that ends where a game starts does not take it in.
    if (window.end == 0 && range.begin != range.end) return true;
    const std::string& old = document[index].segment->text;
    const std::string text = new_text(index);
    if (text == old) return true;
    const auto found = edits.size() < kMostSmallEdits ? least_edits(old, text) : std::vector{difference(old, text)};
    std::ranges::move(protocol::text_edits(found, document.points_in(index)), std::back_inserter(edits));
    return true;
  });
}

}  // namespace

Job<Json> code_actions(OpenDocument& open, const protocol::CodeActionParams& params, const Client& client,
                       Engines& engines, FileSystem& files) {
  const Cursor cursor(open, params.range.begin);
  // Otherwise every move would get a light bulb, which covers the text beside it.
  const Kinds kinds{params.only.empty() && params.is_automatic ? std::vector<std::string>{"quickfix"} : params.only};
  std::vector<protocol::CodeAction> actions;
  auto fixes = kinds.take("quickfix") ? std::make_shared<PendingFixes>(
                                            open, params.range, engines.exact_values(Urgency::Later), client.words)
                                      : nullptr;
  if (auto letters = fixes ? letters_action(cursor, client, files) : std::nullopt)
    actions.push_back(std::move(*letters));
  if (kinds.take(kMendKind))
    std::ranges::move(mending_actions(cursor, params.range.begin, !kinds.only.empty(), client),
                      std::back_inserter(actions));
  if (kinds.take("quickfix")) add_mark_fixes(open, params.range, client, actions);
  if (kinds.take("refactor.extract") || kinds.take("refactor.rewrite"))
    add_assists(client, engines, cursor, params.range.begin, kinds, actions);
  if (const Node end = Node::end_of_game(cursor.record()); kinds.take(kReviewKind) && !end.is_start() &&
                                                           end.is_live() && client.capabilities.applies_edits &&
                                                           engines.can_evaluate(*cursor.record().start)) {
    const std::string title = client.words(msg("Review this game"));
    actions.push_back(
        {title, kReviewKind, std::nullopt, protocol::Command{title, kReview, {open.uri, params.range.begin}}});
  }

  return [fixes = std::move(fixes), actions = std::move(actions), uri = open.uri,
          fixes_all = kinds.take(kFixAll, cursor.open.document.size_in_bytes() <= kCheapBytes),
          severities = cursor.open.project.severities,
          edits = protocol::TextEdits()](const Document& document, Scan& scan) mutable -> std::optional<Json> {
    if (fixes) {
      if (!fixes->search(document, scan.words)) return std::nullopt;
      const std::vector<protocol::CodeAction> found = std::exchange(fixes, nullptr)->actions(document, scan.words);
      actions.insert(actions.begin(), found.begin(), found.end());
    }
    const auto fixed = [&](std::size_t index) { return fix_all(document, index, severities); };
    if (fixes_all && !rewrite_segments(document, protocol::kWholeDocument, scan, fixed, edits)) return std::nullopt;
    if (!edits.empty())
      actions.push_back({scan.words(msg("Fix all spellings, marks, numbers and outcomes")), kFixAll,
                         protocol::WorkspaceEdit{{{uri, edits}}}});
    return Json(actions);
  };
}

Job<protocol::TextEdits> formatting(const OpenDocument& open, const protocol::RangeParams& params,
                                    const Client& client) {
  return [range = params.range, options = client.format_options(open.project.severities),
          edits = protocol::TextEdits()](const Document& document, Scan& scan) mutable {
    const auto formatted = [&](std::size_t index) { return format_segment(document, index, options); };
    return rewrite_segments(document, range, scan, formatted, edits) ? std::optional(std::move(edits)) : std::nullopt;
  };
}

}  // namespace arbiter::lsp
