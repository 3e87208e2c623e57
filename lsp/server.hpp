#pragma once

namespace arbiter::lsp {

/// Serves one client on standard input and output, and returns the exit status: 0 only after `shutdown`.
int run_server();

}  // namespace arbiter::lsp
