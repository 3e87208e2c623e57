#pragma once

#include <functional>
#include <unordered_map>

#include "core/collection/players.hpp"
#include "core/document/document.hpp"
#include "core/format/change.hpp"

namespace arbiter {

/// A cheap test that every game of a repertoire passes.
inline bool may_hold_repertoire(std::string_view text) { return text.find("Repertoire") != std::string_view::npos; }

/// The moves of games with a `Repertoire` tag, by position.
class Repertoire {
 public:
  /// Returns false for a game with no such tag, which is passed over. `file` is what the diagnostics call its file.
  /// Played games are held only against those that the settings name.
  bool add(const Record& record, const std::string& file, PointFinder points, bool is_named = true);
  bool add(const Document& document, const std::string& file);

  /// For one of its own games. `name_of` shortens a file for a message.
  void report_conflicts(const Record& record, const std::function<std::string(const std::string&)>& name_of,
                        Findings& findings) const;
  /// For a game that was played: the move with which it leaves the owner's side for the last time. With no owner, that
  /// is the side that it follows longest.
  void report_departure(const Record& record, const Owner& owner, Findings& findings) const;

 private:
  /// A move, where it is first written.
  struct Choice {
    MoveCode move;
    std::string text;
    std::shared_ptr<const std::string> file;
    Range range;
  };
  /// By the side whose repertoire it is, and by position.
  using Choices = std::array<std::unordered_map<std::uint64_t, std::vector<Choice>>, 2>;
  Choices choices_;
  Choices named_;
};

/// Why a path that `repertoire` names gives nothing.
Message no_repertoire_in(const std::string& path, bool exists);

/// Writes a played move as a variation on the repertoire's move at `beside`, unless that is in another position by now.
std::optional<SegmentEdits> add_to_repertoire(Node played, const Document& repertoire, Point beside);

}  // namespace arbiter
