#pragma once

#include "core/messages/message.hpp"
#include "tests/client/editor.hpp"

namespace arbiter::client {

/// Reading a file with this stem runs out of memory.
constexpr std::string_view kTooLargeForMemory = "too-large";

/// A server with no process, no thread, no clock and no disk.
Site start_server(const Catalogue& words);

}  // namespace arbiter::client
