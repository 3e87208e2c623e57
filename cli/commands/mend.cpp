// `arbiter mend`: finds what the damaged games of a file were meant to be.

#include <deque>
#include <mutex>

#include "cli/output/mend_report.hpp"
#include "cli/rewriting.hpp"
#include "core/record/tags/tags.hpp"
#include "core/repair/other_sheet.hpp"

namespace arbiter::cli {
namespace {

/// For `--together`: the sheets with one pairing. Whichever of them comes up first has them mended.
struct SheetGroup {
  struct Member {
    std::string path;
    std::shared_ptr<const Document> document;
    std::size_t index;
  };
  std::vector<Member> sheets;
  std::once_flag once;
  std::shared_ptr<const Mending> mending;
};

class MendCommand {
 public:
  explicit MendCommand(const Arguments& arguments) : arguments_(arguments), batch_(arguments) {}

  ExitStatus run() {
    if (arguments_.together) batch_.rehearse([this](Input& input) { return job_of_pairing(input); });
    const bool is_listing = !arguments_.write && arguments_.mend_format != MendFormat::Record;
    rewrite_files(batch_, is_listing ? Destination::Nowhere : arguments_.destination(),
                  [this](Input& input) { return rewriter_for(input); });
    if (arguments_.mend_format == MendFormat::Text) print(list_.text());
    if (arguments_.mend_format == MendFormat::Record) print_error(list_.text());
    return batch_.status();
  }

 private:
  /// What the games of one file share.
  struct File {
    std::string path;
    Mender::Options options;
    /// How many lines the games so far have gained in the file, and how many sheets have left it.
    std::int64_t growth = 0;
    std::size_t joined = 0;
  };
  using Membership = std::pair<SheetGroup*, std::size_t>;

  Pipeline::Job job_of_pairing(Input& input) {
    if (!can_be_read_twice(input)) input.bytes = held_[input.path] = read_whole(input);
    // A Markdown file's document is only lent, so it is copied, once.
    const auto lesson = std::make_shared<std::shared_ptr<const Document>>();
    return {[this, lesson, path = input.path,
             is_markdown = input.options.is_markdown](GameView& game) -> Pipeline::Outcome {
      const std::optional<SheetHeader> pairing = SheetHeader::of(*game.document(), game.index());
      if (!pairing) return {};
      return {[=, this, document = game.document(), index = game.index(), start = game.start()](std::size_t) {
        const std::size_t number = pairings_.add(*pairing);
        SheetGroup& group = number < groups_.size() ? groups_[number] : groups_.emplace_back();
        members_[{path, start}] = {&group, group.sheets.size()};
        if (is_markdown && !*lesson) *lesson = std::make_shared<const Document>(*document);
        group.sheets.push_back({path, is_markdown ? *lesson : document, index});
      }};
    }};
  }

  [[nodiscard]] Membership membership_of(const File& file, GameView& game) const {
    const auto found = members_.empty() ? members_.end() : members_.find({file.path, game.start()});
    return found == members_.end() || found->second.first->sheets.size() == 1 ? Membership() : found->second;
  }

  Rewriter rewriter_for(Input& input) {
    if (held_.contains(input.path)) input.bytes = held_[input.path];
    // A code page may lack the letters of the user's language.
    const Catalogue* notes = !arguments_.write || &words() == &english || is_unicode(input) ? &words() : &english;
    const auto file =
        std::make_shared<File>(File{input.path, {input.severities, notes, !arguments_.write || arguments_.guess}});
    return {.rewrite = [=, this](GameView& game, const Pipeline::Progress&) { return mend_game(file, game); },
            .needs_work =
                [=, this](GameView& game) {
                  if (game.info().kind != SegmentKind::Game) return false;
                  return game.starts_a_game() && (membership_of(*file, game).first != nullptr ||
                                                  !is_plainly_sound(game, file->options.severities));
                },
            .pass = [=, this](GameView& game) { return pass(file, game); }};
  }

  Rewritten pass(const std::shared_ptr<File>& file, GameView& game) {
    Mending mending;
    if (game.info().kind == SegmentKind::Refused || game.info().kind == SegmentKind::NoNotation) {
      const Analysis text = game.analyse(file->options.severities);
      if (text.first_error() == nullptr) return {};
      mending = {.verdict = Mending::Unread, .tasks = {text.first_error()->message}};
    } else if (game.starts_a_game()) {
      mending.names = names_of(game.record());
    } else {
      return {};
    }
    return outcome(file, game, std::make_shared<const Mending>(std::move(mending)));
  }

  Rewritten mend_game(const std::shared_ptr<File>& file, GameView& game) {
    const auto mended = [&](const Document& document, std::size_t index, std::span<const SheetGroup::Member> others) {
      Mender mender(document, index, file->options);
      for (const SheetGroup::Member& other : others) mender.add_sheet(*other.document, other.index);
      mender.finish().guard(document);
      return std::make_shared<const Mending>(std::move(mender.result()));
    };
    const Membership member = membership_of(*file, game);
    if (SheetGroup* group = member.first) {
      const SheetGroup::Member& first = group->sheets.front();
      std::call_once(group->once, [&] {
        group->mending = mended(*first.document, first.index, std::span(group->sheets).subspan(1));
      });
      if (member.second == 0) return outcome(file, game, group->mending);
      const Mending::Fate fate = group->mending->others[member.second - 1];
      // Writing one file may fail, so no other is emptied for its sake.
      if (fate == Mending::Fate::Kept ||
          (fate == Mending::Fate::Joined && arguments_.write && file->path != first.path))
        return {};
      if (fate == Mending::Fate::Joined)
        return {{{game.index(), ""}}, [=, this, lines = lines_in(game.segment()->text)](std::size_t) {
                  file->growth -= arguments_.write ? lines : 0;
                  file->joined += arguments_.write ? 1 : 0;
                }};
    }
    return outcome(file, game, mended(*game.document(), game.index(), {}));
  }

  static std::int64_t lines_in(std::string_view text) { return advance({}, text, ColumnUnit::Byte).line; }

  Rewritten outcome(const std::shared_ptr<File>& file, GameView& game, const std::shared_ptr<const Mending>& mending) {
    const std::shared_ptr<const Document> document =
        mending->verdict == Mending::Sound && mending->edits.empty() ? nullptr : game.document();
    Rewritten rewritten;
    std::int64_t growth = 0;
    for (const SegmentEdits& each : mending->edits) {
      const std::string& old = (*document)[each.index].segment->text;
      growth += lines_in(rewritten.texts[each.index] = apply_edits(old, each.edits)) - lines_in(old);
    }
    rewritten.report = [=, this, start = game.start()](std::size_t number) {
      list_.add(file->path, {static_cast<std::uint32_t>(start.line + file->growth), start.column},
                number - file->joined, *mending);
      file->growth += arguments_.write ? growth : 0;
      if (mending->verdict == Mending::Unread) batch_.note_errors();
      if (mending->verdict == Mending::Sound || mending->are_moves_sound) return;
      const MendedGame report{file->path, *document, number, *mending};
      if (arguments_.mend_format == MendFormat::Json) print(report.as_json(arguments_.top));
      if (arguments_.mend_format == MendFormat::Text) print(report.as_text(arguments_.top));
    };
    return rewritten;
  }

  const Arguments& arguments_;
  Batch batch_;
  MendList list_;
  /// The bytes of the pipes, which `--together` reads twice.
  std::map<std::string, std::shared_ptr<const std::string>> held_;
  SheetFinder pairings_;
  std::deque<SheetGroup> groups_;
  std::map<std::pair<std::string, Point>, Membership> members_;
};

}  // namespace

ExitStatus run_mend(const Arguments& arguments) { return MendCommand(arguments).run(); }

}  // namespace arbiter::cli
