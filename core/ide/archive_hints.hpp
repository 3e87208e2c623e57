#pragma once

// What an editor says of a game beside the others of its collection: that it is a copy, or spells a player otherwise.

#include "core/collection/copies.hpp"
#include "core/collection/players.hpp"
#include "core/document/game_view.hpp"

namespace arbiter {

class ArchiveHints {
 public:
  struct File {
    const Document* document;
    /// What a diagnostic calls it, and what a message does.
    std::string uri;
    std::string name;
    /// Null for a file that gets no hints.
    const Severities* severities;
  };
  struct Game {
    std::size_t file;
    std::size_t index;
    Fingerprint print;
    /// A lesson may quote a game, and a blank form be like another.
    bool may_be_copy;
  };
  /// The copies that one file has of one game.
  struct Removal {
    std::vector<std::size_t> copies;
    /// What gives the game that stays their notes and tags.
    std::size_t kept_file;
    std::size_t kept_index;
    std::vector<Edit> edits;
  };
  struct Found {
    /// By segment.
    std::map<std::size_t, std::vector<Diagnostic>> hints;
    std::vector<Removal> removals;
  };

  explicit ArchiveHints(std::vector<File> files) : found(files.size()), files_(std::move(files)) {}

  /// On any thread. Nothing for a segment that starts no game.
  static std::optional<Game> read(GameView& game, std::size_t file);
  void add(const Game& game);
  /// After the last `add`: does one slice, and returns whether it was the last.
  bool step();

  /// By file.
  std::vector<Found> found;

 private:
  struct Place {
    std::size_t file;
    std::size_t index;
    std::array<std::string, 2> players;
  };

  [[nodiscard]] const std::shared_ptr<const Segment>& segment_at(const Place& place) const {
    return (*files_[place.file].document)[place.index].segment;
  }
  void mark_copies(const Copies& copies, std::size_t file);
  void mark(const Place& place, const std::function<void(const Record&, Findings&)>& report);

  std::vector<File> files_;
  std::vector<Place> games_;
  /// In `games_`, by their numbers in `finder_`.
  std::vector<std::size_t> compared_;
  const GameReader read_ = [this](std::uint32_t game, Extent) { return segment_at(games_[compared_[game]]); };
  CopyFinder finder_;
  Standings standings_;

  std::optional<std::vector<Copies>> copies_;
  Respellings respellings_;
  std::size_t next_ = 0;
};

}  // namespace arbiter
