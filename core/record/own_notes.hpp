// The comments that Arbiter writes into a record. There they are in English, like its tags, and a reader gets them in
// the reader's language.

#pragma once

#include <optional>

#include "core/messages/message.hpp"

namespace arbiter {

/// What a comment says, if mending wrote it.
std::optional<Message> mending_note(std::string_view comment);
/// The same, for mending or merging.
std::optional<Message> own_note(std::string_view comment);

}  // namespace arbiter
