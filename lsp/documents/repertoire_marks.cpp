#include "lsp/documents/publisher.hpp"

#include "core/collection/repertoire.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/inputs.hpp"

namespace arbiter::lsp {

/// The games that may belong to the repertoire, in other files than the document.
struct RepertoireElsewhere {
  /// With each, whether the settings name its file.
  std::vector<std::pair<GameRef, bool>> games;
  std::size_t bytes = 0;
  bool names_the_document = false;
};

namespace {

/// Works out the marks of one document.
class Marking {
 public:
  Marking(const OpenDocument& open, std::shared_ptr<const FileGames> own)
      : own_(std::move(own)), severities_(open.project.severities), unit_(open.document.options().unit) {
    for (std::size_t index = 0; index < own_->entries.size(); ++index) {
      if (may_hold_repertoire(own_->entries[index].segment->text))
        games_.emplace_back(GameRef{own_, index}, open.repertoire_elsewhere->names_the_document);
    }
    std::ranges::copy(open.repertoire_elsewhere->games, std::back_inserter(games_));
  }

  /// Does one slice, and returns whether it was the last.
  bool step() {
    // No editor shows more.
    constexpr std::size_t kMostMarkedGames = 1000;
    for (std::size_t bytes = 0; bytes < kSmallBytes;) {
      if (added_ < games_.size()) {
        bytes += add(games_[added_].first, games_[added_].second);
        ++added_;
      } else if (marked_ < own_->entries.size() && marks.size() < kMostMarkedGames) {
        bytes += mark(own_->entries[marked_++].segment);
      } else {
        return true;
      }
    }
    return false;
  }

  OpenDocument::Marks marks;

 private:
  std::size_t add(const GameRef& game, bool is_named) {
    const Analysis analysis = analyse(game.segment(), severities_);
    all_.add(analysis.record, game.file->uri, game.points(unit_));
    if (is_named) named_.add(analysis.record, game.file->uri, game.points(unit_));
    has_named_ |= is_named;
    return game.segment()->text.size();
  }

  std::size_t mark(const std::shared_ptr<const Segment>& segment) {
    if (!has_named_ && !may_hold_repertoire(segment->text)) return 0;
    const Analysis game = analyse(segment, severities_);
    Findings findings(severities_);
    all_.report_conflicts(
        game.record, [](const std::string& uri) { return path_of(uri).filename().string(); }, findings);
    named_.report_departure(game.record, findings);
    if (!findings.empty()) marks[segment] = findings.take();
    return segment->text.size();
  }

  std::shared_ptr<const FileGames> own_;
  Severities severities_;
  ColumnUnit unit_;
  std::vector<std::pair<GameRef, bool>> games_;
  Repertoire all_;
  Repertoire named_;
  bool has_named_ = false;
  std::size_t added_ = 0;
  std::size_t marked_ = 0;
};

bool needs_marks(const OpenDocument& open) { return open.may_hold_repertoire || !open.project.repertoire.empty(); }

}  // namespace

void Publisher::search_repertoire(OpenDocument& open) {
  // The moves of a repertoire take some 25 times the memory of their text.
  static constexpr std::size_t kMostBytes = 16U << 20U;
  const std::vector<std::filesystem::path> named = workspace_.resolved(open.project.repertoire);
  std::vector<std::filesystem::path> paths = named;
  if (open.may_hold_repertoire) std::ranges::copy(workspace_.collection_of(open), std::back_inserter(paths));
  const TaskPtr task = client_.start_task();
  open.marking.reset(task);
  task->depend_on(open.version);
  task->on_stop = [this, &open](const Message* failure) {
    if (failure == nullptr || std::exchange(open.repertoire_has_failed, true)) return;
    client_.show(MessageType::Warning, msg("The repertoire is not checked: {reason}", *failure));
    open.marks.clear();
    publish_if_settled(open);
  };
  workspace_.gather(task, {&open}, paths, [=, this, &open](const Collection& collection) {
    const std::shared_ptr<const FileGames> own = collection.files.front();
    const auto found = std::make_shared<RepertoireElsewhere>();
    found->names_the_document = is_named(own->path, named);
    const auto visit = [](const GameRef& game, Record& /*record*/, std::vector<GameRef>& games) {
      if (may_hold_repertoire(game.segment()->text)) games.push_back(game);
    };
    const auto take = [=](const std::vector<GameRef>& games) {
      for (const GameRef& game : games) {
        if ((found->bytes += game.segment()->text.size()) > kMostBytes) throw Failure(too_large(kMostBytes));
        if (game.file != own) found->games.emplace_back(game, is_named(game.file->path, named));
      }
      return true;
    };
    sweep<std::vector<GameRef>>(task, collection.files, visit, take, [=, this, &open] {
      open.repertoire_elsewhere = found;
      task->run(Executor::Lane::Requests, [this, &open, marking = Marking(open, own)]() mutable -> Task::Step {
        if (!marking.step()) return nullptr;
        return [this, &open, marks = std::move(marking.marks)] {
          open.marks = marks;
          open.repertoire_has_failed = false;
          publish_if_settled(open);
        };
      });
    });
  });
}

void Publisher::mark_repertoire(OpenDocument& open) {
  // About two milliseconds.
  constexpr std::size_t kMarkedAtOnce = 32U << 10U;
  constexpr std::chrono::milliseconds kSearchDelay(250);
  if (!needs_marks(open)) return open.marks.clear();
  if (!open.repertoire_elsewhere) open.repertoire_elsewhere = std::make_shared<const RepertoireElsewhere>();
  if (std::max(open.document.size_in_bytes(), open.repertoire_elsewhere->bytes) <= kMarkedAtOnce) {
    Marking marking(open, games_of(open.uri, {}, open.document));
    marking.step();
    open.marks = std::move(marking.marks);
  }
  repertoire_timer_.start(client_.executor, kSearchDelay, [this] {
    for (const auto& entry : documents_.by_uri) {
      if (needs_marks(*entry.second)) search_repertoire(*entry.second);
    }
  });
}

}  // namespace arbiter::lsp
