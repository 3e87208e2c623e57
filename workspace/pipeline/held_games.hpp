#pragma once

#include <map>
#include <memory_resource>

#include "core/collection/copies.hpp"
#include "core/collection/excerpt.hpp"
#include "core/document/game_view.hpp"
#include "workspace/files/text_store.hpp"

namespace arbiter {

/// Games that wait for the last one, so that their copies can be left out and they can be put in order. Memory holds
/// their keys and places, and a `TextStore` their text. They are counted from 0. Failures throw `Failure`.
class HeldGames {
 public:
  struct Plan {
    bool finds_copies = false;
    /// As `sort_key` takes them.
    std::vector<std::string> order;
    /// For a split: games go by their kind of file, and before that by the value of this tag, unless it is empty.
    std::optional<std::string> split_tag;
  };
  /// Where a game comes from.
  struct Origin {
    /// In the order of `add_file`, from 0.
    std::uint32_t file = 0;
    /// These two count from 1.
    std::uint32_t line = 0;
    std::uint32_t number = 0;
  };
  struct Prepared {
    /// The game's lines: where its file has them as they are, or else themselves.
    std::optional<TextStore::Place> place;
    std::string text;
    /// How much of them `Extent::Tags` leaves out.
    std::uint32_t after_tags = 0;
    GameEnd end;
    const Dialect* dialect;
    std::string key;
    std::optional<Fingerprint> print;
  };

  explicit HeldGames(Plan plan) : plan_(std::move(plan)) {}

  /// Before the file is read.
  void add_file(const std::filesystem::path& path) { texts_.add_file(path); }
  /// On any thread, for a replayed game.
  [[nodiscard]] Prepared prepare(GameView& game, std::uint32_t file) const;
  void add(const Prepared& game, Origin origin);
  /// Words that stand under the last game, and words that stand over the next.
  void add_remark(const std::string& text) { remarks_[games_.size() - 1] += text; }
  void add_heading(const GameExcerpt& text) { headings_[games_.size()].push_back(text); }

  /// Gives each kept game what only its copies have, and returns those, which `write` then leaves out.
  std::vector<Copies> leave_out_copies();
  /// All games, those that are left out too.
  [[nodiscard]] std::vector<std::uint32_t> in_order() const;

  [[nodiscard]] bool is_left_out(std::uint32_t game) const { return games_[game].is_left_out; }
  [[nodiscard]] Origin origin(std::uint32_t game) const { return games_[game].origin; }
  /// For a split: the tag's value, and the extension.
  [[nodiscard]] std::pair<std::string_view, std::string_view> file_of(std::uint32_t game) const;
  [[nodiscard]] std::shared_ptr<const Segment> segment(std::uint32_t game, Extent extent = Extent::Whole);
  /// The game as it goes on `list`, with the words around it.
  void write(std::uint32_t game, ExcerptList& list, const std::function<void(std::string_view)>& out,
             bool even_if_left_out = false);
  /// After the last game is written: throws if a file has changed under the readings.
  void finish() const { texts_.check_files(); }

 private:
  struct Game {
    TextStore::Place place;
    const Dialect* dialect;
    const char* key;
    std::uint32_t key_size;
    Origin origin;
    std::uint32_t after_tags;
    GameEnd end;
    bool is_left_out : 1 = false;
    bool is_patched : 1 = false;
  };
  /// What a game has taken from its copies, as the text that stands in the place of a part of it.
  struct Patch {
    std::uint32_t game;
    Span span;
    TextStore::Place text;
  };

  [[nodiscard]] bool has_keys() const { return plan_.split_tag || !plan_.order.empty(); }
  [[nodiscard]] std::string key_for(const Record& record) const;
  void set_key(Game& game, std::string_view key);
  [[nodiscard]] std::string_view key_of(std::uint32_t game) const { return {games_[game].key, games_[game].key_size}; }
  /// The edits are in order, and so are the games.
  void patch(std::uint32_t number, std::vector<Edit> edits);
  /// It lasts until the next reading.
  std::string_view text_of(std::uint32_t game);

  Plan plan_;
  TextStore texts_;
  std::pmr::monotonic_buffer_resource keys_;
  std::deque<Game> games_;
  std::deque<Patch> patches_;
  std::string patched_;
  CopyFinder copies_;
  std::map<std::uint32_t, std::string> remarks_;
  std::map<std::uint32_t, std::vector<GameExcerpt>> headings_;
};

}  // namespace arbiter
