#include "lsp/documents/publisher.hpp"

#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

using namespace std::chrono_literals;

/// Changes that come closer together than this are one burst.
constexpr auto kSettleDelay = 10ms;
constexpr auto kHintDelay = 100ms;
constexpr std::size_t kWorthReporting = 4U << 20U;

}  // namespace

void Publisher::publish(OpenDocument& open, Repeat repeat) {
  Json list = diagnostic_list(open, engines_.exact_values(Urgency::Later), client_.words);
  if (repeat == Repeat::IfChanged && list == open.published) return;
  open.published = list;
  client_.connection.notify("textDocument/publishDiagnostics",
                            protocol::PublishDiagnostics{open.uri, std::move(list), open.version->number});
}

void Publisher::publish_if_settled(OpenDocument& open) {
  if (!open.settling && open.verdicts.is_complete()) publish(open, Repeat::IfChanged);
}

void Publisher::publish_settings_faults() {
  decltype(settings_faults_) current;
  for (const auto& entry : documents_.by_uri) {
    const ProjectSettings& project = entry.second->project;
    if (!project.faults.empty()) current[project.file] = project.faults;
  }
  const auto send = [&](const std::filesystem::path& file, const std::vector<ProjectSettings::Fault>& faults) {
    Json list = Json::array();
    for (const ProjectSettings::Fault& fault : faults)
      list.push_back(
          protocol::Diagnostic{{{fault.line, 0}, {fault.line + 1, 0}}, Severity::Error, client_.words(fault.message)});
    client_.connection.notify("textDocument/publishDiagnostics",
                              protocol::PublishDiagnostics{uri_of(file), std::move(list)});
  };
  for (const auto& shown : settings_faults_) {
    if (!current.contains(shown.first)) send(shown.first, {});
  }
  for (const auto& entry : current) {
    if (settings_faults_[entry.first] == entry.second) continue;
    send(entry.first, entry.second);
    client_.show(MessageType::Warning, msg("{path}:{line}: {mistake}", entry.first.string(),
                                           entry.second.front().line + 1, entry.second.front().message));
  }
  settings_faults_ = std::move(current);
}

void Publisher::judge_the_rest(OpenDocument& open) {
  if (open.verdicts.is_complete()) {
    open.judging.reset();
    return publish(open);
  }
  if (open.judging) return;
  Segments unjudged;
  std::size_t bytes = 0;
  for (const Document::Entry& entry : open.document.entries()) {
    if (open.verdicts.awaits(*entry.segment)) bytes += unjudged.emplace_back(entry.segment)->text.size();
  }
  const auto go_on = [this, &open] {
    open.judging.reset();
    if (!open.settling) judge_the_rest(open);
  };
  open.judging.reset(client_.start_task());
  open.judging->on_stop = [&open, go_on](const Message* /*failure*/) {
    open.verdicts.abandon();
    go_on();
  };
  if (bytes >= kWorthReporting)
    client_.show_progress(*open.judging.get(), msg("Checking {file}", path_of(open.uri).filename().string()));
  const Extent extent{unjudged.size(), bytes};
  auto work = [&open, unjudged = std::move(unjudged), severities = open.project.severities](
                  std::size_t /*list*/, std::size_t index, std::size_t end) {
    std::vector<std::pair<const Segment*, Verdict>> verdicts;
    for (; index < end; ++index)
      verdicts.emplace_back(unjudged[index].get(), Verdict::on(analyse(unjudged[index], severities)));
    return [&open, verdicts = std::move(verdicts)]() mutable {
      for (auto& [segment, verdict] : verdicts) open.verdicts.record(*segment, std::move(verdict));
      return true;
    };
  };
  sweep_lists(open.judging.get(), {extent}, std::move(work), go_on);
}

void Publisher::update(OpenDocument& open) {
  publish_settings_faults();
  const bool was_edited = std::exchange(open.settling, false);
  if (was_edited) {
    const std::shared_ptr<const Analysis> edited =
        open.analysis_of(open.document.place_of(open.recent_edits.front()).index);
    open.verdicts.record(*edited->segment, Verdict::on(*edited));
  }
  mark_repertoire(open);
  mark_archives();
  judge_the_rest(open);
  if (was_edited && open.judging) publish(open);
}

void Publisher::update_after_edit(OpenDocument& open) {
  open.settling = open.typing = true;
  mark_archives();
  open.settle_timer.start(client_.executor, kSettleDelay, [this, &open] {
    engines_.forget_wishes();
    update(open);
  });
  open.pause_timer.start(client_.executor, kTypingPause, [this, &open] {
    open.typing = false;
    if (!std::exchange(open.held_something_back, false)) return;
    publish(open, Repeat::IfChanged);
    client_.refresh();
  });
}

void Publisher::update_for_files() {
  workspace_.forget_files();
  mark_archives();
  for (const auto& [uri, open] : documents_.by_uri)
    open->reload_settings(workspace_.settings()) ? update(*open) : mark_repertoire(*open);
}

void Publisher::update_for_language() {
  settings_faults_.clear();
  for (const auto& entry : documents_.by_uri) update(*entry.second);
}

void Publisher::update_for_solver() {
  for (const auto& entry : documents_.by_uri) {
    OpenDocument& open = *entry.second;
    if (!open.hint_timer.is_running())
      open.hint_timer.start(client_.executor, kHintDelay, [this, &open] { publish_if_settled(open); });
  }
}

void Publisher::flush() {
  archive_searches_.clear();
  for (const auto& entry : documents_.by_uri) {
    entry.second->typing = false;
    entry.second->settle_timer.hurry();
  }
}

void Publisher::withdraw(const std::string& uri) {
  client_.connection.notify("textDocument/publishDiagnostics", protocol::PublishDiagnostics{uri});
  publish_settings_faults();
  // Its unsaved text no longer counts.
  update_for_files();
  update_for_solver();
}

}  // namespace arbiter::lsp
