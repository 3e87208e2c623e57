// The comments that Arbiter writes into a record. They are in their writer's language, and are known again in any
// language by the catalogues.

#pragma once

#include <optional>

#include "core/messages/message.hpp"

namespace arbiter {

/// A comment that mending wrote.
struct MendingNote {
  enum Kind : std::uint8_t {
    Changed,     ///< "written Nf6"
    Added,       ///< "not written"
    Dropped,     ///< "written, not played: 7. Qb3 Qe7"
    Renumbered,  ///< "numbered 16."
    OtherSheet,  ///< "the other sheet has Nf6"
    OneSheet,    ///< "not on the other sheet"
    FromOther,   ///< "only on the other sheet"
    Undecided,   ///< "readings that fit: 312", on a move that stays as it was written.
  };
  Kind kind;
  /// The move before the comment may not be the one that was played.
  bool is_guess = false;
  /// All of it, to be said in another language.
  Message words;

  /// `subject` is what the kind quotes: a move, a number or a count.
  static MendingNote of(Kind kind, std::string_view subject = "");
  /// Each rival is some moves, or one of the phrases below.
  void doubt(std::span<const Message> rivals);

  static constexpr Phrase kAsWritten = phrase("as written");
  static constexpr Phrase kAMoveLess = phrase("a move less");
  static constexpr Phrase kOthers = phrase("others");
};

/// Takes a comment without its braces. One to which someone has added words is theirs, and gives nothing.
std::optional<MendingNote> mending_note(std::string_view comment);
/// What a comment says, if mending or merging wrote it.
std::optional<Message> own_note(std::string_view comment);

}  // namespace arbiter
