#pragma once

#include "lsp/session.hpp"

namespace arbiter::lsp {

/// The diagnostics to publish for a document, from the verdicts so far.
Json diagnostic_list(Session& session, OpenDocument& open);

/// The solver's hints on one game. Positions that are not solved yet are queued.
std::vector<Diagnostic> solver_hints(Session& session, const OpenDocument& open, const Record& record);

Json to_json(const Diagnostic& diagnostic, const OpenDocument& open, std::size_t index, PointFinder& points);

}  // namespace arbiter::lsp
