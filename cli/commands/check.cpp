// `arbiter check`: judges every game.

#include <set>

#include "cli/rewriting.hpp"
#include "core/collection/repertoire.hpp"
#include "core/messages/failure.hpp"
#include "core/record/tags/tags.hpp"
#include "core/repair/fixes.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

void apply_fixes(Batch& batch) {
  rewrite_files(batch, Destination::Files, [](const Input& input) {
    if (input.path == "-") throw Failure(msg("--fix rewrites files, and standard input is not one"));
    const auto fix = [input](GameView& game, const Pipeline::Progress&) -> Rewritten {
      Findings findings(input.severities);
      judge(game.info(), game.record(), findings);
      if (findings.empty()) return {};
      return {{{game.index(), fix_all(*game.document(), game.index(), input.severities)}}};
    };
    return Rewriter{
        .rewrite = fix, .on_changed = [path = printable(input.path)](std::size_t games) {
          print_error(words()(plural(games, "Fixed {count} game in {path}", "Fixed {count} games in {path}", path)) +
                      "\n");
        }};
  });
}

class Checker {
 public:
  Checker(const Arguments& arguments, Batch& batch)
      : arguments_(arguments),
        batch_(batch),
        report_(arguments.report, wants_colour(system::Stream::Output), words()) {}

  /// The hints on spellings and on the repertoire need all the names first.
  Pipeline::Job job_of_reading_names(const Input& input) {
    if (!can_be_read_twice(input)) throw Failure(Message());
    const auto own = std::make_shared<Standings>();
    const ProjectSettings& settings = batch_.inputs.settings_of(input.path);
    const auto read = [own, this](GameView& game) -> Pipeline::Outcome {
      if (!game.starts_a_game()) return {};
      return {[own, this, names = players_of(game.record())](std::size_t) {
        for (Standings* standings : {own.get(), &players_}) standings->add(names, Result::Unfinished);
      }};
    };
    return {.work = read, .on_end = [=, this, path = input.path](const Pipeline::FileSummary&) {
              if (!settings.repertoire.empty()) owners_.try_emplace(path, settings.me, *own);
            }};
  }
  void compare_names() {
    respellings_ = respellings_in(players_);
    // Silence would read as "you never left your repertoire".
    const auto is_absent = [this](const auto& each) {
      return each.second.is_known() && !each.second.plays_in(players_);
    };
    if (!owners_.empty() && !players_.players().empty() && std::ranges::all_of(owners_, is_absent))
      complain(msg("no game has the player that \"me\" names in arbiter.json, so none is held against the repertoire"));
  }

  Pipeline::Job job_for(Input& given) {
    if (!arguments_.hints) given.severities = given.severities.without_hints();
    const auto input = std::make_shared<const Input>(given);
    const Repertoire* repertoire = named_for(given.path);
    const Owner* owner =
        repertoire == nullptr || given.severities.of(Code::LeftRepertoire) == Severity::Off
            ? nullptr
            : &owners_.try_emplace(given.path, batch_.inputs.settings_of(given.path).me, Standings()).first->second;
    return {
        [=, this](GameView& game) { return judge_game(input, repertoire, owner, game); },
        [=, this](const Diagnostic& guess) { in_order([=, this] { print(report_.add_guess(input->path, guess)); }); },
        [this](const Pipeline::FileSummary& summary) {
          games_ += summary.games;
          moves_ += summary.moves;
        }};
  }

  void finish() {
    for (const std::vector<std::filesystem::path>& paths : named_paths_) add_named(paths, all_);
    for (const std::function<void()>& report : held_) report();
    // The line formats are for programs, which expect nothing else on standard output.
    if (arguments_.report == ReportFormat::Json || (arguments_.report == ReportFormat::Text && !batch_.files().empty()))
      print(report_.summary(batch_.files().size(), games_, moves_));
    if (report_.errors() > 0) batch_.note_errors();
  }

 private:
  /// On any thread.
  Pipeline::Outcome judge_game(const std::shared_ptr<const Input>& input, const Repertoire* named, const Owner* owner,
                               GameView& game) {
    Record& record = game.record();
    Findings findings(input->severities);
    judge(game.info(), record, findings);
    const bool is_repertoire = record.find_tag("Repertoire") != nullptr;
    if (owner != nullptr) named->report_departure(record, *owner, findings);
    if (!respellings_.empty()) report_spellings(record, respellings_, findings);
    if (findings.empty() && !is_repertoire) return {};
    return {[=, this, is_game = record.is_game(),
             judged = JudgedSegment{game.segment(), game.start(), findings.take()}](std::size_t number) mutable {
      judged.game = is_game ? number : 0;
      is_repertoire ? hold(input, std::move(judged))
                    : in_order([=, this, judged = std::move(judged)] { print(report_.add(*input, judged)); });
    }};
  }

  /// A move of a repertoire may conflict with one in a later file, so from its first game on, all reports wait for the
  /// end.
  void hold(const std::shared_ptr<const Input>& input, JudgedSegment game) {
    named_paths_.insert(batch_.inputs.settings_of(input->path).repertoire);
    all_.add(analyse(game.segment, input->severities).record, input->path,
             {game.segment->text, game.start, ColumnUnit::CodePoint});
    held_.emplace_back([this, input, game = std::move(game)]() mutable {
      Findings findings(input->severities);
      all_.report_conflicts(analyse(game.segment, input->severities).record, std::identity{}, findings);
      std::ranges::move(findings.take(), std::back_inserter(game.diagnostics));
      std::ranges::stable_sort(game.diagnostics, {}, [](const Diagnostic& each) { return each.span.begin; });
      print(report_.add(*input, game));
    });
  }

  void in_order(std::function<void()> report) { held_.empty() ? report() : held_.push_back(std::move(report)); }

  void add_named(const std::vector<std::filesystem::path>& paths, Repertoire& repertoire) {
    for (const FileStamp& file : files_named(disk(), paths)) {
      const std::string name = std::filesystem::proximate(file.path).string();
      attempt(name, [&] {
        if (!repertoire.add(load(batch_.inputs.resolve(name)).document, name) && &repertoire != &all_)
          complain(no_repertoire_in(name, true));
        return kClean;
      });
    }
  }

  /// The repertoire that a file's settings name, or null.
  const Repertoire* named_for(const std::string& path) {
    const std::vector<std::filesystem::path> paths = batch_.inputs.settings_of(path).repertoire;
    if (paths.empty()) return nullptr;
    const auto [known, is_new] = named_.try_emplace(paths);
    if (!is_new) return &known->second;
    PassedOver links;
    for (const std::filesystem::path& named : paths) {
      if (files_named(disk(), {named}, &links).empty()) complain(no_repertoire_in(named.string(), false));
    }
    for (const auto& [link, why] : links) complain(link.string(), why);
    add_named(paths, known->second);
    return &known->second;
  }

  const Arguments& arguments_;
  Batch& batch_;
  Report report_;
  Standings players_;
  Respellings respellings_;
  std::map<std::string, Owner> owners_;
  std::size_t games_ = 0;
  std::size_t moves_ = 0;
  std::map<std::vector<std::filesystem::path>, Repertoire> named_;
  /// The games of a repertoire among those that are checked, and the files that their settings name.
  Repertoire all_;
  std::set<std::vector<std::filesystem::path>> named_paths_;
  std::vector<std::function<void()>> held_;
};

}  // namespace

ExitStatus run_check(const Arguments& arguments) {
  Batch batch(arguments);
  if (arguments.fix) apply_fixes(batch);
  Checker checker(arguments, batch);
  if (arguments.hints) batch.rehearse([&](Input& input) { return checker.job_of_reading_names(input); });
  checker.compare_names();
  batch.run([&](Input& input) { return checker.job_for(input); });
  checker.finish();
  return batch.status();
}

}  // namespace arbiter::cli
