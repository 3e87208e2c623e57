#pragma once

#include "core/publish/crosstable.hpp"
#include "core/publish/game/typesetter.hpp"

namespace arbiter {

/// The games of files of records: numbered and listed, and for one event with its standings and by rounds.
class Bulletin {
 public:
  /// The numbers go on from `games_before`.
  explicit Bulletin(std::size_t games_before) : games_before_(games_before) {}

  /// Text between games stays with the next one.
  void add(const Analysis& analysis, Article article, const Catalogue& words);
  /// `is_under_its_event` says that the page's title is the games' event, if they have one.
  [[nodiscard]] std::string html(const Catalogue& words, bool is_under_its_event) &&;

  [[nodiscard]] std::size_t size() const { return games_.size(); }

 private:
  struct Game {
    std::string lead_in;
    Article article;
    /// As the list has it.
    std::string title;
    std::string score;
    /// The round, and then the board. Rounds with a name come after those with a number, and an unknown one last.
    std::vector<int> order;
    std::string round;
    Pairing pairing;
  };

  std::size_t games_before_;
  std::vector<Game> games_;
  std::string lead_in_;
  std::string event_;
  bool is_one_event_ = true;
  std::map<std::string, int> named_rounds_;
};

}  // namespace arbiter
