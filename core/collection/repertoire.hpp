#pragma once

#include <functional>
#include <unordered_map>

#include "core/document/document.hpp"

namespace arbiter {

/// A cheap test that every game of a repertoire passes.
inline bool may_hold_repertoire(std::string_view text) { return text.find("Repertoire") != std::string_view::npos; }

/// The moves of games with a `Repertoire` tag, by position.
class Repertoire {
 public:
  /// A game with no such tag is passed over. `file` is what the diagnostics call its file. Played games are
  /// held only against those that the settings name.
  void add(const Record& record, const std::string& file, PointFinder points, bool is_named = true);
  void add(const Document& document, const std::string& file);

  /// Reports the conflicts of one of its own games, and where any other game leaves it. `name_of` shortens a file
  /// for a message.
  void check(const Record& record, const std::function<std::string(const std::string&)>& name_of,
             Findings& findings) const {
    report_conflicts(record, name_of, findings);
    report_departure(record, findings);
  }

 private:
  /// For one of its own games.
  void report_conflicts(const Record& record, const std::function<std::string(const std::string&)>& name_of,
                        Findings& findings) const;
  /// For a game that was played: the move with which it leaves, for the last time, the side that it follows longest.
  void report_departure(const Record& record, Findings& findings) const;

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

}  // namespace arbiter
