#pragma once

#include <map>

#include "core/document/document.hpp"
#include "core/format/house_style.hpp"
#include "core/publish/game/frames.hpp"
#include "core/record/notes/review_notes.hpp"

namespace arbiter {

struct Typography {
  /// The piece letters. Where this is empty, they are a game's own, or else figurines.
  std::string letters;
  Theme theme = Theme::Light;
  const Catalogue* words = &english;
  /// The second player is at the bottom, whatever a game says.
  bool is_flipped = false;
};

/// A game as HTML, in parts, since its number and its header depend on the other games of the page.
struct Article {
  std::string title;
  std::string event;
  std::string site;
  std::string facts;
  std::string body;
  /// What replay.js needs.
  std::string attributes;

  /// Empty where there is nothing to show.
  [[nodiscard]] std::string html() const;
};

/// Sets games the way a book does. game.css has their looks.
class Typesetter {
 public:
  /// With an encoder, each move can be replayed.
  Typesetter(const Notations& notations, Typography typography, FrameEncoder* encoder = nullptr)
      : notations_(notations), typography_(std::move(typography)), encoder_(encoder) {}

  struct Setting {
    /// For the solution of a puzzle: who solves it, and the move after which it starts.
    std::optional<Side> solver;
    TokenIndex after = kNoToken;
    /// The words under the puzzle, which are not repeated: a comment, from its diagram on.
    TokenIndex task = kNoToken;
    /// A block of a lesson that leads up to a puzzle, which has the diagram.
    bool is_preamble = false;
  };
  /// Any segment but the prose of Markdown, in the order of the text. What is past an error is shown as it is written.
  Article game(const Analysis& analysis, const Setting& setting);
  Article game(const Analysis& analysis) { return game(analysis, {}); }
  /// The better line for a move that a review has marked, the reason, and what was played.
  Article correction(Node fault, const FaultNote& note);

  /// `comments` may hold arrows and marked cells. `caption` is HTML.
  std::string diagram(const Board& board, Side below, const std::string& comments, const std::string& caption);

  [[nodiscard]] const Catalogue& words() const { return *typography_.words; }
  /// What explains the signs that have been set.
  [[nodiscard]] std::string footnote() const;
  /// What the author should know, since the last call.
  void remark(Message message) { remarks_.push_back(std::move(message)); }
  std::vector<Message> take_remarks() { return std::exchange(remarks_, {}); }

 private:
  class Game;
  /// The blocks of a lesson that go on from one another.
  struct Sequence {
    std::size_t number = 0;
    /// The frames of all its blocks are counted as one list, with only the first start.
    std::size_t moves = 0;
    /// Which of those each `Inheritance::stop` is.
    std::vector<std::size_t> stops{0};
    Side below = Side::First;
  };

  [[nodiscard]] HouseStyle style_for(const Record& record) const;
  [[nodiscard]] PictureOptions options_for(Side below, std::string comments) const;
  std::size_t add_frame(const Board& board, Side below, std::string comments, std::size_t before);
  std::string end_frames();

  const Notations& notations_;
  Typography typography_;
  FrameEncoder* encoder_;
  /// A lesson may go back and forth between board games.
  std::map<const GameInfo*, Sequence> sequences_;
  std::size_t games_ = 0;
  std::size_t diagrams_ = 0;
  bool has_restored_move_ = false;
  std::vector<Message> remarks_;
};

/// "Orlin – Marsh", as plain text. Empty for a game that names no player.
std::string pairing_of(const Record& record);
/// "½–½", or a score such as "+:-", as HTML. Empty for an unfinished game.
std::string result_sign(const Record& record);

}  // namespace arbiter
