#include "lsp/documents/publisher.hpp"

#include "core/collection/repertoire.hpp"
#include "core/record/tags/tags.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/files/inputs.hpp"

namespace arbiter::lsp {

struct RepertoireGame {
  std::shared_ptr<const SearchedFile> file;
  std::size_t index;
  /// The settings name its file.
  bool is_named;
};

/// The games that may belong to the repertoire, in other files than the document.
struct RepertoireElsewhere {
  std::vector<RepertoireGame> games;
  std::size_t bytes = 0;
  bool names_the_document = false;
};

namespace {

/// Works out the marks of one document.
class Marking {
 public:
  explicit Marking(const OpenDocument& open)
      : own_(std::make_shared<const SearchedFile>(SearchedFile{open.uri, {}, open.document})),
        severities_(open.project.severities),
        me_(open.project.me) {
    for (std::size_t index = 0; index < open.document.entries().size(); ++index) {
      if (may_hold_repertoire(open.document[index].segment->text))
        games_.push_back({own_, index, open.repertoire_elsewhere->names_the_document});
    }
    std::ranges::copy(open.repertoire_elsewhere->games, std::back_inserter(games_));
  }

  /// Does one slice, and returns whether it was the last.
  bool step() {
    // No editor shows more.
    constexpr std::size_t kMostMarkedGames = 1000;
    for (std::size_t bytes = 0; bytes < kSmallBytes;) {
      if (added_ < games_.size()) {
        bytes += add(games_[added_++]);
      } else if (has_named_ && me_.empty() && counted_ < own_->document.entries().size()) {
        bytes += count_players(GameView(own_->document, counted_++));
      } else if (marked_ < own_->document.entries().size() && marks.size() < kMostMarkedGames) {
        bytes += mark(own_->document[marked_++].segment);
      } else {
        return true;
      }
    }
    return false;
  }

  OpenDocument::Marks marks;

 private:
  std::size_t add(const RepertoireGame& game) {
    const Document& document = game.file->document;
    repertoire_.add(analyse(document[game.index].segment, severities_).record, game.file->uri,
                    document.points_in(game.index), game.is_named);
    has_named_ |= game.is_named;
    return document[game.index].segment->text.size();
  }

  std::size_t count_players(GameView&& game) {
    if (game.starts_a_game()) players_->add(players_of(game.record()), Result::Unfinished);
    return game.info().size;
  }

  std::size_t mark(const std::shared_ptr<const Segment>& segment) {
    if (!has_named_ && !may_hold_repertoire(segment->text)) return 0;
    const auto name_of = [](const std::string& uri) { return path_of(uri).filename().string(); };
    Findings findings(severities_);
    const Analysis game = analyse(segment, severities_);
    if (!owner_) owner_.emplace(me_, *players_);
    repertoire_.report_conflicts(game.record, name_of, findings);
    repertoire_.report_departure(game.record, *owner_, findings);
    if (!findings.empty()) marks[segment] = findings.take();
    return segment->text.size();
  }

  std::shared_ptr<const SearchedFile> own_;
  Severities severities_;
  std::vector<std::string> me_;
  std::shared_ptr<Standings> players_ = std::make_shared<Standings>();
  std::optional<Owner> owner_;
  std::vector<RepertoireGame> games_;
  Repertoire repertoire_;
  bool has_named_ = false;
  std::size_t added_ = 0;
  std::size_t counted_ = 0;
  std::size_t marked_ = 0;
};

bool needs_marks(const OpenDocument& open) { return open.may_hold_repertoire || !open.project.repertoire.empty(); }

}  // namespace

const Document* repertoire_document(const OpenDocument& open, const std::string& uri) {
  if (uri == open.uri) return &open.document;
  for (const RepertoireGame& game : open.repertoire_elsewhere->games) {
    if (game.file->uri == uri && game.file->can_be_edited()) return &game.file->document;
  }
  return nullptr;
}

void Publisher::report_missing_repertoire(const Workspace::Paths& named, const Files& files,
                                          const std::set<std::string>& with_tags) {
  const auto report = [this](const std::filesystem::path& path, bool exists, bool is_missing) {
    if (!is_missing) missing_repertoire_.erase(path);
    if (is_missing && missing_repertoire_.insert(path).second)
      client_.show(MessageType::Warning, no_repertoire_in(path.filename().string(), exists));
  };
  for (const std::filesystem::path& path : named) {
    bool exists = false;
    for (const auto& file : files) {
      if (!is_named(file->path, {path})) continue;
      exists = true;
      report(file->path, true, !with_tags.contains(file->uri));
    }
    if (!exists) report(path, false, true);
  }
}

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
    using Games = std::vector<RepertoireGame>;
    const Files& files = collection.files;
    const auto found = std::make_shared<RepertoireElsewhere>();
    found->names_the_document = is_named(files.front()->path, named);
    const auto visit = [=](GameView& game, std::size_t file, Games& games) {
      if (may_hold_repertoire(game.segment()->text) && game.record().find_tag("Repertoire") != nullptr)
        games.push_back({files[file], game.index(), is_named(files[file]->path, named)});
    };
    const auto with_tags = std::make_shared<std::set<std::string>>();
    const auto take = [found, with_tags, own = files.front()](const Games& games) {
      for (const RepertoireGame& game : games) {
        found->bytes += game.file->document[game.index].segment->text.size();
        if (found->bytes > kMostBytes) throw Failure(too_large(kMostBytes));
        with_tags->insert(game.file->uri);
        if (game.file != own) found->games.push_back(game);
      }
      return true;
    };
    sweep<Games>(task, files, visit, take, [=, this, &open] {
      open.repertoire_elsewhere = found;
      report_missing_repertoire(named, files, *with_tags);
      task->run(Executor::Lane::Requests, [this, &open, marking = Marking(open)]() mutable -> Task::Step {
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
    Marking marking(open);
    while (!marking.step()) {
    }
    open.marks = std::move(marking.marks);
  }
  repertoire_timer_.start(client_.executor, kSearchDelay, [this] {
    for (const auto& entry : documents_.by_uri) {
      if (needs_marks(*entry.second)) search_repertoire(*entry.second);
    }
  });
}

}  // namespace arbiter::lsp
