#include "lsp/documents/publisher.hpp"

#include "core/collection/repertoire.hpp"
#include "lsp/search/collection.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {

/// The repertoire's games in other files.
struct RepertoireElsewhere {
  std::vector<Sighting> games;
  /// Those in the files that the settings name.
  std::vector<Sighting> named;
  /// This file is one of those too.
  bool names_this_file = false;
  std::size_t bytes = 0;
};

namespace {

/// Everything that the marks of one document are made from.
struct Marking {
  Volume own;
  std::shared_ptr<const RepertoireElsewhere> elsewhere;
  Severities severities;
  ColumnUnit unit;

  [[nodiscard]] OpenDocument::Marks run() const {
    // No editor shows more.
    constexpr std::size_t kMostMarkedGames = 1000;
    Repertoire all;
    Repertoire named;
    const auto add = [&](const Volume& volume, std::size_t index, Repertoire& to) {
      const Document::Entry& entry = volume.entries[index];
      to.add(analyse(entry.segment, severities).record, volume.uri, {entry.segment->text, entry.start, unit});
    };
    for (std::size_t index = 0; index < own.entries.size(); ++index) {
      if (!may_hold_repertoire(own.entries[index].segment->text)) continue;
      add(own, index, all);
      if (elsewhere->names_this_file) add(own, index, named);
    }
    for (const Sighting& game : elsewhere->games) add(*game.volume, game.index, all);
    for (const Sighting& game : elsewhere->named) add(*game.volume, game.index, named);

    OpenDocument::Marks marks;
    const bool has_named = elsewhere->names_this_file || !elsewhere->named.empty();
    for (const Document::Entry& entry : own.entries) {
      if (marks.size() == kMostMarkedGames || !(has_named || may_hold_repertoire(entry.segment->text))) continue;
      const Analysis game = analyse(entry.segment, severities);
      Findings findings(severities);
      all.report_conflicts(
          game.record, [](const std::string& uri) { return path_of(uri).filename().string(); }, findings);
      named.report_departure(game.record, findings);
      if (!findings.empty()) marks[entry.segment] = findings.take();
    }
    return marks;
  }
};

bool needs_marks(const OpenDocument& open) { return open.may_hold_repertoire || !open.project.repertoire.empty(); }

void mark_afresh(Session& session, const std::shared_ptr<OpenDocument>& open,
                 const std::function<void(OpenDocument&)>& changed) {
  std::vector<std::filesystem::path> named = open->project.repertoire;
  for (std::filesystem::path& path : named) path = session.files.resolved(path);
  std::vector<std::filesystem::path> paths = named;
  if (open->may_hold_repertoire) std::ranges::copy(collection_of(session, *open), std::back_inserter(paths));
  const auto cancellation = std::make_shared<Cancellation>();
  open->add_reader(cancellation);

  const auto visit = [uri = open->uri](const Sighting& game, Record& /*record*/, std::vector<Sighting>& found) {
    if (game.volume->uri != uri && may_hold_repertoire(game.segment()->text)) found.push_back(game);
  };
  gather(
      session, {open.get()}, paths,
      [=, &session, weak = std::weak_ptr(open), severities = open->project.severities](const Collection& collection) {
        sweep_into<std::vector<Sighting>>(
            session, collection, cancellation, nullptr, visit, [=, &session](const auto& parts) {
              if (cancellation->requested) return;
              const Volume& own = *collection.volumes.front();
              const auto elsewhere = std::make_shared<RepertoireElsewhere>(
                  RepertoireElsewhere{.names_this_file = is_named(own.path, named)});
              for (const std::vector<Sighting>& part : parts) {
                for (const Sighting& game : part) {
                  elsewhere->bytes += elsewhere->games.emplace_back(game).segment()->text.size();
                  if (is_named(game.volume->path, named)) elsewhere->named.push_back(game);
                }
              }
              session.executor.run_in(
                  Executor::Lane::Requests,
                  [=, &session, marking = Marking{own, elsewhere, severities, session.capabilities.unit}] {
                    session.executor.post([=, marks = marking.run()] {
                      const std::shared_ptr<OpenDocument> document = weak.lock();
                      if (!document || cancellation->requested) return;
                      document->repertoire_elsewhere = elsewhere;
                      document->marks = marks;
                      changed(*document);
                    });
                  });
            });
      });
}

}  // namespace

void mark_repertoire(Session& session, OpenDocument& open, const std::function<void(OpenDocument&)>& changed) {
  // About two milliseconds.
  constexpr std::size_t kMarkedAtOnce = 32U << 10U;
  constexpr std::chrono::milliseconds kSearchDelay(250);
  if (!needs_marks(open)) return open.marks.clear();
  if (!open.repertoire_elsewhere) open.repertoire_elsewhere = std::make_shared<const RepertoireElsewhere>();
  if (open.document.size_in_bytes() + open.repertoire_elsewhere->bytes <= kMarkedAtOnce)
    open.marks = Marking{{open.uri, {}, open.document.entries()},
                         open.repertoire_elsewhere,
                         open.project.severities,
                         session.capabilities.unit}
                     .run();
  session.repertoire_timer.start(session.executor, kSearchDelay, [&session, changed] {
    for (const auto& entry : session.documents) {
      if (needs_marks(*entry.second)) mark_afresh(session, entry.second, changed);
    }
  });
}

}  // namespace arbiter::lsp
