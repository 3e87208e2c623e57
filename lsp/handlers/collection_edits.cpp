// The edits that look past one game: renaming a player, removing copies, and adding to the repertoire.

#include "core/collection/repertoire.hpp"
#include "core/text/words.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

const Token& player_tag_at(const Cursor& cursor, const Client& client) {
  const Record& record = cursor.record();
  const TokenIndex index = token_from(record, cursor.place.offset);
  if (index == kNoToken || !record.tokens[index].span.touches(cursor.place.offset) ||
      !is_player_tag(record, record.tokens[index]) || Name(record.tag_value(record.tokens[index])).words().empty())
    throw RpcError(ErrorCode::InvalidRequest, client.words(msg("Only a player's name can be renamed")));
  return record.tokens[index];
}

/// The fixes of the hints on one game.
class MarkFixes {
 public:
  MarkFixes(OpenDocument& open, std::size_t index, const Client& client, std::vector<protocol::CodeAction>& actions)
      : open_(open), index_(index), client_(client), actions_(actions) {}

  void add(const Diagnostic& mark) {
    mark_ = &mark;
    if (mark.code == Code::PlayerSpelling) add_respellings();
    if (mark.code == Code::DuplicateGame) add_removals();
    if (mark.code == Code::LeftRepertoire) add_repertoire_move();
  }

 private:
  protocol::CodeAction& offer(const Message& title, std::optional<protocol::WorkspaceEdit> edit) {
    if (edit) {
      for (auto& [uri, edits] : edit->changes)
        std::ranges::stable_sort(
            edits, {}, [](const protocol::TextEdit& each) { return std::pair(each.range.begin, each.range.end); });
    }
    PointFinder points = open_.document.points_in(index_);
    return actions_.emplace_back(
        protocol::CodeAction{client_.words(title), "quickfix", std::move(edit), std::nullopt,
                             std::vector{to_protocol(client_.words, *mark_, open_, index_, points)}});
  }

  void add_respellings() {
    const std::string_view old_name = mark_->span.in(open_.document[index_].segment->text);
    const Fix& fix = mark_->fixes.front();
    offer(fix.title, {{{{open_.uri, protocol::text_edits(fix.edits, open_.document.points_in(index_))}}}});
    protocol::TextEdits all;
    for (std::size_t index = 0; index < open_.document.entries().size(); ++index) {
      if (open_.document[index].segment->text.find(old_name) == std::string::npos) continue;
      GameView game(open_.document, index);
      for (const Token& token : game.record().tokens) {
        if (is_player_tag(game.record(), token) && token.get<TagParts>().value.in(game.record().text) == old_name)
          all.push_back({game.range_of(token.get<TagParts>().value), fix.edits.front().text});
      }
    }
    if (all.size() > 1)
      offer(msg("Change to {name} in the whole file", excerpt(fix.edits.front().text, 80)), {{{{open_.uri, all}}}});
  }

  void add_removals() {
    const auto removing = [&](const OpenDocument::CopyRemoval& removal, protocol::WorkspaceEdit& edit) {
      for (const std::size_t index : removal.copies)
        edit.changes[open_.uri].push_back({{open_.document[index].start, open_.document.end_of(index)}, ""});
      for (const protocol::TextEdit& each : removal.kept_edits) edit.changes[removal.kept_uri].push_back(each);
      return removal.copies.size();
    };
    const auto title = [](std::size_t copies) {
      return plural(copies, "Remove {count} copy of this game, and keep its notes",
                    "Remove {count} copies of this game, and keep their notes");
    };
    protocol::WorkspaceEdit all;
    std::size_t copies = 0;
    for (const OpenDocument::CopyRemoval& removal : open_.removals) {
      copies += removing(removal, all);
      if (protocol::WorkspaceEdit own; std::ranges::binary_search(removal.copies, index_)) {
        removing(removal, own);
        offer(title(removal.copies.size()), std::move(own));
      }
    }
    if (open_.removals.size() > 1)
      offer(plural(copies, "Remove the {count} copy in this file, and keep its notes",
                   "Remove all {count} copies in this file, and keep their notes"),
            std::move(all));
    if (!client_.capabilities.shows_documents) return;
    protocol::CodeAction& action = offer(msg("Go to the fullest copy"), std::nullopt);
    action.command = {action.title, kMoveCursor, {mark_->related->file, mark_->related->range.begin}};
  }

  void add_repertoire_move() {
    const Related& choice = *mark_->related;
    const Document* repertoire = repertoire_document(open_, choice.file);
    const std::shared_ptr<const Analysis> game = open_.analysis_of(index_);
    const Node move = Node::at(game->record, mark_->span.begin + 1);
    if (const auto change =
            repertoire != nullptr ? add_to_repertoire(move, *repertoire, choice.range.begin) : std::nullopt)
      offer(msg("Add {move} to the repertoire", excerpt(move.text())),
            {{{{choice.file, protocol::text_edits(change->edits, repertoire->points_in(change->index))}}}});
  }

  OpenDocument& open_;
  std::size_t index_;
  const Client& client_;
  std::vector<protocol::CodeAction>& actions_;
  const Diagnostic* mark_ = nullptr;
};

}  // namespace

void add_mark_fixes(OpenDocument& open, Range range, const Client& client, std::vector<protocol::CodeAction>& actions) {
  const Document::Place first = open.document.place_of(range.begin);
  const Document::Place last = open.document.place_of(range.end);
  const Span window{first.offset, last.index == first.index ? last.offset : UINT32_MAX};
  for (const OpenDocument::Marks* marks : {&open.marks, &open.archive_marks}) {
    const auto own = marks->find(open.document[first.index].segment);
    if (own == marks->end()) continue;
    for (const Diagnostic& mark : own->second) {
      if (mark.span.begin <= window.end && window.begin <= mark.span.end)
        MarkFixes(open, first.index, client, actions).add(mark);
    }
  }
}

Json prepare_rename(const Cursor& cursor, const Client& client) {
  const Token& tag = player_tag_at(cursor, client);
  return {{"range", cursor.points().range(tag.get<TagParts>().value)}, {"placeholder", cursor.record().tag_value(tag)}};
}

void rename_player(const Cursor& cursor, const Json& params, const TaskPtr& task, const Client& client,
                   Workspace& workspace) {
  const Renaming renaming(cursor.record().tag_value(player_tag_at(cursor, client)), string_at(params, {"newName"}));
  Workspace::Paths paths = cursor.open.project.collection;
  paths.insert(paths.end(), workspace.folders().begin(), workspace.folders().end());
  task->depend_on(cursor.open.version);
  workspace.gather(task, {&cursor.open}, paths, [=, &client](const Collection& collection) {
    using Part = std::map<std::size_t, protocol::TextEdits>;
    const auto all = std::make_shared<Part>();
    const auto visit = [renaming](GameView& game, std::size_t file, Part& part) {
      for (Edit& edit : renamed(game.record(), {&renaming, 1}))
        part[file].push_back({game.range_of(edit.span), std::move(edit.text)});
    };
    const auto take = [all](const Part& part) {
      for (const auto& [file, edits] : part) std::ranges::copy(edits, std::back_inserter((*all)[file]));
      return true;
    };
    sweep<Part>(task, collection.files, visit, take, [=, &client] {
      protocol::WorkspaceEdit edit;
      PassedOver left_out = collection.left_out;
      for (auto& [number, edits] : *all) {
        const SearchedFile& file = *collection.files[number];
        file.can_be_edited()
            ? void(edit.changes[file.uri] = std::move(edits))
            : void(left_out.emplace_back(file.path,
                                         msg("it is packed or not UTF-8, so it is changed only while it is open")));
      }
      if (!left_out.empty()) client.show(MessageType::Warning, files_left_out(left_out));
      task->finish(edit);
    });
  });
}

}  // namespace arbiter::lsp
