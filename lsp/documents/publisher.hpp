#pragma once

// When documents are judged, and when their diagnostics go out.

#include "lsp/session.hpp"

namespace arbiter::lsp {

/// Judges what is new and publishes: at once for little, in the background for much.
void judge_and_publish(Session& session, const std::shared_ptr<OpenDocument>& open);
/// Waits for the typing to settle first.
void publish_after_edit(Session& session, const std::shared_ptr<OpenDocument>& open);
/// Publishes again wherever the solver's new answers make a difference.
void publish_solver_hints(Session& session);
/// For when other files may have changed what the repertoire says of a document.
void refresh_marks(Session& session, OpenDocument& open);
void cancel_judging(Session& session, const Json& progress_token);
void withdraw_diagnostics(Session& session, OpenDocument& open);

/// Asks the client for fresh semantic tokens and inlay hints.
void request_refresh(Session& session);

// diagnostic_list.cpp
/// The diagnostics to publish for a document, from the verdicts so far.
Json diagnostic_list(Session& session, OpenDocument& open);

protocol::Diagnostic to_protocol(const Session& session, const Diagnostic& diagnostic, const OpenDocument& open,
                                 std::size_t index, PointFinder& points);

// repertoire_marks.cpp
/// Brings the repertoire's diagnostics on a document up to date: at once where it is small, with the other files as
/// they were last seen. Soon afterwards all files are searched again, and `changed` is called for each document.
void mark_repertoire(Session& session, OpenDocument& open, const std::function<void(OpenDocument&)>& changed);

}  // namespace arbiter::lsp
