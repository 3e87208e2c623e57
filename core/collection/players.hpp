#pragma once

// The players of a collection: the tags that name them, their spellings, and which of them is the user.

#include <map>

#include "core/messages/findings.hpp"
#include "core/record/people/standings.hpp"

namespace arbiter {

bool is_player_tag(const Dialect& dialect, std::string_view name);
inline bool is_player_tag(const Record& record, const Token& token) {
  return token.kind == TokenKind::Tag && is_player_tag(*record.dialect, record.tag_name(token));
}

/// Respells a player. It takes the old name's words in any order and letter case, but no initial and no lone surname,
/// which may be somebody else's.
struct Renaming {
  /// Throws `Failure` for an empty name, and for one that a tag cannot hold.
  Renaming(std::string_view old_name, std::string_view new_name);

  Name old;
  /// With its escapes.
  std::string value;
};
/// A tag gets the first that fits it, so two players can change names.
std::vector<Edit> renamed(const Record& record, std::span<const Renaming> renamings);

/// For each spelling of a player but the fullest, that one.
using Respellings = std::map<std::string, std::string, std::less<>>;
Respellings respellings_in(const Standings& games);
void report_spellings(const Record& record, const Respellings& respellings, Findings& findings);

/// Whose games are held against the repertoire.
class Owner {
 public:
  /// By the setting `me`. Where that is empty, it is the one player of nearly every game of a file, or nobody.
  Owner(std::span<const std::string> me, const Standings& file);

  [[nodiscard]] bool is_known() const { return !names_.empty(); }
  [[nodiscard]] bool plays_in(const Standings& games) const;
  /// Empty unless the name comes from the file.
  [[nodiscard]] const std::string& guess() const { return guess_; }
  /// Nothing for a game of others.
  [[nodiscard]] std::optional<Side> side_in(const Record& record) const;

 private:
  std::vector<Name> names_;
  std::string guess_;
};

}  // namespace arbiter
