#include "cli/repertoire_check.hpp"

#include "cli/files.hpp"

namespace arbiter::cli {

void RepertoireCheck::add_named(const std::vector<std::filesystem::path>& paths, Repertoire& repertoire) {
  for (const FileStamp& file : files_named(disk(), paths)) {
    const std::string name = std::filesystem::proximate(file.path).string();
    attempt(name, [&] {
      repertoire.add(load(inputs_.resolve(name)).document, name);
      return kClean;
    });
  }
}

std::shared_ptr<const Repertoire> RepertoireCheck::named_for(const std::string& path) {
  const std::vector<std::filesystem::path> paths = inputs_.settings_of(path).repertoire;
  if (paths.empty()) return nullptr;
  std::shared_ptr<Repertoire>& known = named_[paths];
  if (known) return known;
  PassedOver links;
  for (const std::filesystem::path& named : paths) {
    if (files_named(disk(), {named}, &links).empty()) complain(named.string(), msg("the repertoire has no games here"));
  }
  for (const auto& [link, why] : links) complain(link.string(), why);
  add_named(paths, *(known = std::make_shared<Repertoire>()));
  return known;
}

bool RepertoireCheck::hold(const Input& input, const Tally& tally) {
  if (held_.empty() && std::ranges::none_of(tally.faulty, &FaultySegment::is_repertoire)) return false;
  held_.emplace_back(input, tally);
  return true;
}

void RepertoireCheck::release(const std::function<void(const Input&, const Tally&)>& report) {
  Repertoire all;
  std::set<std::vector<std::filesystem::path>> named;
  for (const auto& [input, tally] : held_) {
    named.insert(inputs_.settings_of(input.path).repertoire);
    for (const FaultySegment& game : tally.faulty) {
      if (game.is_repertoire)
        all.add(analyse(game.segment, input.severities).record, input.path,
                {game.segment->text, game.start, ColumnUnit::CodePoint});
    }
  }
  for (const auto& paths : named) add_named(paths, all);
  for (auto& [input, tally] : held_) {
    for (FaultySegment& game : tally.faulty) {
      if (!game.is_repertoire) continue;
      Findings findings(input.severities);
      all.report_conflicts(analyse(game.segment, input.severities).record, std::identity{}, findings);
      std::ranges::move(findings.take(), std::back_inserter(game.diagnostics));
      std::ranges::stable_sort(game.diagnostics, {}, [](const Diagnostic& each) { return each.span.begin; });
    }
    report(input, tally);
  }
}

}  // namespace arbiter::cli
