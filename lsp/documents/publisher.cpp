#include "lsp/documents/publisher.hpp"

#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

using namespace std::chrono_literals;

/// Changes that come closer together than this are one burst.
constexpr auto kSettleDelay = 10ms;
constexpr auto kTypingPause = 1000ms;
constexpr auto kHintDelay = 100ms;
/// Up to this much is judged on the main thread, which takes about a millisecond.
constexpr std::size_t kJudgedAtOnce = 256U << 10U;
constexpr std::size_t kWorthReporting = 4U << 20U;

enum class Repeat : bool { IfChanged, Always };

void publish(Session& session, OpenDocument& open, Repeat repeat = Repeat::Always) {
  Json list = diagnostic_list(session, open);
  if (repeat == Repeat::IfChanged && list == open.published) return;
  open.published = list;
  session.connection.notify("textDocument/publishDiagnostics",
                            protocol::PublishDiagnostics{open.uri, std::move(list), open.version});
}

void publish_settings_faults(Session& session) {
  decltype(session.settings_faults) current;
  for (const auto& entry : session.documents) {
    const ProjectSettings& project = entry.second->project;
    if (!project.faults.empty()) current[project.file] = project.faults;
  }
  const auto send = [&](const std::filesystem::path& file, const std::vector<ProjectSettings::Fault>& faults) {
    Json list = Json::array();
    for (const ProjectSettings::Fault& fault : faults)
      list.push_back(
          protocol::Diagnostic{{{fault.line, 0}, {fault.line + 1, 0}}, Severity::Error, session.words(fault.message)});
    session.connection.notify("textDocument/publishDiagnostics",
                              protocol::PublishDiagnostics{uri_of(file), std::move(list)});
  };
  for (const auto& shown : session.settings_faults) {
    if (!current.contains(shown.first)) send(shown.first, {});
  }
  for (const auto& entry : current) {
    if (session.settings_faults[entry.first] == entry.second) continue;
    send(entry.first, entry.second);
    session.show(MessageType::Warning, msg("{path}:{line}: {mistake}", entry.first.string(),
                                           entry.second.front().line + 1, entry.second.front().message));
  }
  session.settings_faults = std::move(current);
}

void update_progress(Session& session, OpenDocument& open) {
  if (open.ledger.is_complete()) return open.progress.end();
  const std::size_t left = open.ledger.unjudged_bytes();
  const std::size_t all = std::max(open.document.size_in_bytes(), left);
  if (open.progress.is_showing() || (session.capabilities.progress && left >= kWorthReporting))
    open.progress.report(session.words(msg("Checking {file}", path_of(open.uri).filename().string())), all - left, all);
}

void hand_out_batches(Session& session, const std::shared_ptr<OpenDocument>& open) {
  // Few are out at a time, so that an edited game goes next and stale ones are dropped unread.
  while (open->batches_out < 2 * session.executor.judging_threads()) {
    Ledger::Batch batch = open->ledger.take_batch();
    if (batch.empty()) break;
    ++open->batches_out;
    session.executor.run_in(
        Executor::Lane::Judging, [&session, weak = std::weak_ptr(open), batch = std::move(batch),
                                  severities = open->project.severities, generation = open->generation] {
          std::vector<Verdict> verdicts;
          verdicts.reserve(batch.size());
          for (const auto& segment : batch) verdicts.push_back(Verdict::on(analyse(segment, severities)));
          session.executor.post([&session, weak, batch, verdicts = std::move(verdicts), generation]() mutable {
            const std::shared_ptr<OpenDocument> document = weak.lock();
            if (!document) return;
            --document->batches_out;
            const bool was_complete = document->ledger.is_complete();
            for (std::size_t i = 0; i < batch.size() && generation == document->generation; ++i)
              document->ledger.record(*batch[i], std::move(verdicts[i]));
            hand_out_batches(session, document);
            if (!was_complete && document->ledger.is_complete() && !document->settling) publish(session, *document);
          });
        });
  }
  update_progress(session, *open);
}

}  // namespace

void refresh_marks(Session& session, OpenDocument& open) {
  mark_repertoire(session, open, [&session](OpenDocument& marked) {
    if (!marked.settling && marked.ledger.is_complete()) publish(session, marked, Repeat::IfChanged);
  });
}

void judge_and_publish(Session& session, const std::shared_ptr<OpenDocument>& open) {
  publish_settings_faults(session);
  Ledger& ledger = open->ledger;
  const bool was_edited = std::exchange(open->settling, false);
  if (was_edited) {
    const std::shared_ptr<const Analysis> edited =
        open->analysis_of(open->document.place_of(open->recent_edits.front()).index);
    if (ledger.awaits(*edited->segment)) ledger.record(*edited->segment, Verdict::on(*edited));
  }
  if (ledger.unjudged_bytes() <= kJudgedAtOnce) {
    for (const auto& segment : ledger.take_batch())
      ledger.record(*segment, Verdict::on(analyse(segment, open->project.severities)));
  }
  hand_out_batches(session, open);
  refresh_marks(session, *open);
  if (ledger.is_complete() || was_edited) publish(session, *open);
}

void publish_after_edit(Session& session, const std::shared_ptr<OpenDocument>& open) {
  open->settling = open->typing = true;
  open->settle_timer.start(session.executor, kSettleDelay, [&session, weak = std::weak_ptr(open)] {
    const std::shared_ptr<OpenDocument> document = weak.lock();

    if (!session.awaiting) session.solver.forget_wishes();
    judge_and_publish(session, document);
  });
  open->pause_timer.start(session.executor, kTypingPause, [&session, document = open.get()] {
    document->typing = false;
    if (!std::exchange(document->held_something_back, false)) return;
    publish(session, *document, Repeat::IfChanged);
    request_refresh(session);
  });
}

void publish_solver_hints(Session& session) {
  for (const auto& entry : session.documents) {
    OpenDocument* open = entry.second.get();
    if (open->hint_timer.is_running()) continue;
    open->hint_timer.start(session.executor, kHintDelay, [&session, open] {
      if (!open->settling && open->ledger.is_complete()) publish(session, *open, Repeat::IfChanged);
    });
  }
}

void cancel_judging(Session& session, const Json& progress_token) {
  for (const auto& entry : session.documents) {
    if (!entry.second->progress.has(progress_token)) continue;
    entry.second->ledger.abandon_queue();
    judge_and_publish(session, entry.second);
  }
}

void withdraw_diagnostics(Session& session, OpenDocument& open) {
  open.progress.end();
  session.connection.notify("textDocument/publishDiagnostics", protocol::PublishDiagnostics{open.uri});
  publish_settings_faults(session);
}

void request_refresh(Session& session) {
  if (session.capabilities.token_refresh) session.connection.request("workspace/semanticTokens/refresh", nullptr);
  if (session.capabilities.inlay_refresh) session.connection.request("workspace/inlayHint/refresh", nullptr);
}

}  // namespace arbiter::lsp
