// A merged game as text. The draft has the moves and the notes in their places, and the formatter lays it out.

#include <fmt/core.h>

#include <bit>
#include <map>
#include <set>

#include "core/collection/merged_game.hpp"
#include "core/format/guard.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/tags/header.hpp"
#include "core/text/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter {

class MergedGame::Draft {
 public:
  explicit Draft(MergedGame game) : game_(std::move(game)), moves_(game_.moves_), style_(game_.style_) {
    game_.known_notes_ = {};
    for (Place place = 0; place < moves_.size(); ++place) put_most_played_first(place);
    std::ranges::stable_sort(game_.notes_, {}, [](const Note& note) { return std::pair(note.place, note.kind); });
    note_transpositions();
  }

  std::string write() && {
    Place end = kStart;
    while (moves_[end].first_reply != kStart) end = moves_[end].first_reply;
    // Where all are one game, its tags and its result say whose it is.
    is_one_game_ =
        game_.only_ending_ && end == game_.last_end_ && (game_.score_.empty() || result_of_score(game_.score_));
    const std::string_view result =
        marker_of(is_one_game_ ? result_of_score(game_.score_).value_or(Result::Unfinished) : Result::Unfinished);
    write_tags(result);
    write_notes(kStart, *game_.start_, "");
    write_tree();
    return std::move(text_.append(result));
  }

 private:
  void put_most_played_first(Place place) {
    std::vector<Place> replies;
    if (moves_[moves_[place].first_reply].next_sibling == kStart) return;
    for (Place reply = moves_[place].first_reply; reply != kStart; reply = moves_[reply].next_sibling)
      replies.push_back(reply);
    std::ranges::stable_sort(replies, std::greater{}, [&](Place reply) { return moves_[reply].main_lines; });
    Place* link = &moves_[place].first_reply;
    for (const Place reply : replies) link = &moves_[*link = reply].next_sibling;
    *link = kStart;
  }

  [[nodiscard]] std::unique_ptr<Board> board_at(Place place) const {
    std::vector<MoveCode> line(moves_[place].depth);
    for (; place != kStart; place = moves_[place].parent) line[moves_[place].depth - 1] = moves_[place].code;
    return game_.start_->after(line);
  }

  /// Of the lines that reach a position, the one that is nearest to the main line owns it.
  void note_transpositions() {
    std::vector<std::uint64_t> keys(moves_.size());
    // Open addressing, since a node for each position would take more memory than all else. It holds places plus one.
    std::vector<Place> owners(std::bit_ceil(moves_.size() * 3 / 2 + 1));
    std::vector<Place> twins(moves_.size(), kStart);
    game_.each_position([&](Place place, const Board& board) {
      const Move& move = moves_[place];
      std::size_t slot = (keys[place] = board.key()) % owners.size();
      while (owners[slot] != 0 && keys[owners[slot] - 1] != keys[place]) slot = (slot + 1) % owners.size();
      if (owners[slot] == 0) owners[slot] = place + 1;
      const Place owner = owners[slot] - 1;
      if (owner == place) return;
      twins[place] = owner;
      // Two lines that have met and go on alike are noted once.
      if (twins[move.parent] != kStart && twins[move.parent] == moves_[owner].parent) return;
      const std::string branch = branch_to(owner, place);
      if (branch.empty() || !board.is_same_as(*board_at(owner))) return;
      transpositions_[place] = "Transposes to " + branch;
      // An earlier merge may have had it the other way round.
      outdated_.emplace(owner, "Transposes to " + branch_to(place, owner));
    });
  }

  /// The last moves to `owner` that do not lead to `other` too. There are none where one line repeats a position.
  [[nodiscard]] std::string branch_to(Place owner, Place other) const {
    constexpr std::size_t kMostMoves = 12;
    constexpr std::size_t kDeepest = 2000;
    if (std::max(moves_[owner].depth, moves_[other].depth) > kDeepest) return "";
    std::vector<MoveCode> line;
    Place first = owner;
    while (owner != other) {
      if (moves_[other].depth > moves_[owner].depth) {
        other = moves_[other].parent;
        continue;
      }
      if (line.size() < kMostMoves) line.insert(line.begin(), moves_[first = owner].code);
      owner = moves_[owner].parent;
    }
    return line.empty() ? "" : style_.spell_line(*board_at(moves_[first].parent), line, true);
  }

  void write_tags(std::string_view result) {
    const Setup setup = game_.start_->setup();
    const bool is_set_up = game_.is_set_up();
    const auto tag = [&](std::string_view name, std::string_view value) {
      text_ += fmt::format("[{} \"{}\"]\n", name, value);
    };
    // Without a tag, nothing might tell this game from the one before.
    if (std::ranges::count(game_.tags_, "Event", &std::pair<std::string, std::string>::first) == 0) tag("Event", "?");
    for (const auto& [name, value] : game_.tags_) {
      const auto is_named = [&name = name](std::string_view other) { return variant_key(name) == variant_key(other); };
      if (std::ranges::none_of(Setup::kTagNames, is_named) && !is_named("SetUp") && !is_named("Letters"))
        tag(name, name == "Result" ? result : value);
    }
    if (!game_.letters_.empty()) tag("Letters", game_.letters_);
    if (is_set_up) tag("SetUp", "1");
    for (std::size_t field = 0; field < setup.fields.size(); ++field) {
      if (setup.fields[field] && (is_set_up || field != Setup::Position))
        tag(Setup::kTagNames[field], *setup.fields[field]);
    }
    text_ += '\n';
  }

  void write_comment(const std::string& comment) {
    const bool takes_braces =
        comment.find_first_of("{}") == std::string::npos || comment.find('\n') != std::string::npos;
    text_ += takes_braces ? "{" + comment + "} " : "; " + comment + "\n";
    is_interrupted_ = true;
  }

  [[nodiscard]] std::span<const Note> notes_on(Place place) const {
    return {std::ranges::lower_bound(game_.notes_, place, {}, &Note::place),
            std::ranges::upper_bound(game_.notes_, place, {}, &Note::place)};
  }
  [[nodiscard]] std::string_view text_of(const Note& note) const { return note.text.in(game_.texts_); }

  /// Something that a game says of a move, and another may contradict: its worth, the chances, a value, a clock.
  struct Statement {
    std::string_view topic;
    std::string value;
    /// As it is written in the note, and as it is shown after the name of its game.
    std::string_view written;
    std::string shown;
    /// The statement cannot be true of a game that does not say it.
    bool is_private = false;
  };

  [[nodiscard]] std::vector<Statement> statements_in(const Note& note) const {
    const std::string_view text = text_of(note);
    if (note.kind == Note::Mark) {
      const std::optional<Glyph> glyph = find_glyph(text);
      const int number = glyph ? glyph->number : 0;
      const bool judges_the_move = glyph && glyph->symbol.find_first_of("!?") == 0;
      if (!judges_the_move && (number < 10 || number > 21)) return {};
      return {{judges_the_move ? "!" : "=", std::string(glyph->symbol), text, std::string(glyph->symbol)}};
    }
    std::vector<Statement> statements;
    for (const CommentCommand& command :
         note.kind == Note::Comment ? commands_in(text) : std::vector<CommentCommand>()) {
      if (is_clock(command) || command.name == "eval")
        statements.push_back({command.name, std::string(command.arguments), command.whole,
                              fmt::format("{} {}", command.name, command.arguments), is_clock(command)});
    }
    return statements;
  }

  /// The topics on which the games that have a move do not speak with one voice.
  [[nodiscard]] std::set<std::string_view> disputed_topics(Place place) const {
    struct Voices {
      std::set<std::string> values;
      std::set<std::uint32_t> sources;
      std::size_t times = 0;
      bool is_private = false;
    };
    std::map<std::string_view, Voices> topics;
    for (const Note& note : moves_[place].games > 1 ? notes_on(place) : std::span<const Note>()) {
      for (const Statement& statement : statements_in(note)) {
        Voices& voices = topics[statement.topic];
        // A review takes back one value of a move, so two that stand in different comments disagree.
        voices.values.insert(note.is_of_review && statement.topic == "eval" ? std::string(text_of(note))
                                                                            : statement.value);
        voices.sources.insert(note.source);
        voices.times += note.times;
        voices.is_private = statement.is_private;
      }
    }
    std::set<std::string_view> disputed;
    for (const auto& [topic, voices] : topics) {
      if ((voices.values.size() > 1 && voices.sources.size() > 1) ||
          (voices.is_private && voices.times < moves_[place].games))
        disputed.insert(topic);
    }
    return disputed;
  }

  /// The next review deletes a line that ends in "[%review line N]", so one that another game has too must not.
  [[nodiscard]] std::optional<Span> outdated_review_marker(const Note& note) const {
    const std::optional<CommentCommand> marker = find_command(text_of(note), "review");
    if (!marker || !marker->arguments.starts_with("line")) return std::nullopt;
    Place first = note.place;
    for (int left = parse_count(trimmed(marker->arguments.substr(4)), 100).value_or(1); left > 1; --left)
      first = moves_[first].parent;
    return moves_[first].games > 1 ? std::optional(span_of(marker->whole, text_of(note))) : std::nullopt;
  }

  /// A lead-in, as in "(Sharper is c5)", compares its move with the one before the bracket. Unless that is still the
  /// main move, it is quoted after its own, as it stood.
  [[nodiscard]] bool leads_in(const Note& note) const {
    return note.kind == Note::LeadIn &&
           (note.rival == kStart ||
            (note.rival != note.place && note.rival == moves_[moves_[note.place].parent].first_reply));
  }

  /// Whose game stops here, with those of its tags that the merged game does not have.
  [[nodiscard]] std::string ending_in(std::string_view note) const {
    std::vector<std::string_view> parts = split(note, kTagSign);
    if (is_one_game_) parts.front() = "";
    std::erase_if(parts, [&](std::string_view part) {
      const auto is_common = [&](const auto& tag) { return part.substr(0, part.find(':')) == tag.first; };
      return part.empty() || (part.data() != note.data() && std::ranges::any_of(game_.tags_, is_common));
    });
    return joined(parts);
  }

  /// `move` is the text of the move at `place`, and `before` the position that it is played in.
  void write_notes(Place place, const Board& before, const std::string& move) {
    const std::set<std::string_view> disputed = disputed_topics(place);
    std::map<std::uint32_t, std::string> by_source;
    std::set<std::string> written;
    const auto is_new = [&](std::string_view meaning) {
      return !meaning.empty() && written.insert(joined(split_words(meaning), " ")).second;
    };
    std::vector<std::string> comments;
    for (const Note& note : notes_on(place)) {
      std::vector<Edit> removals;
      for (const Statement& statement : disputed.empty() ? std::vector<Statement>() : statements_in(note)) {
        if (!disputed.contains(statement.topic)) continue;
        // What a review has said stays in a form that `--strip review` and the next review know.
        if (note.is_of_review && !statement.is_private) {
          removals.push_back({span_of(statement.written, text_of(note)),
                              note.kind == Note::Mark ? "" : fmt::format("[%review {}]", statement.shown)});
          continue;
        }
        std::string& said = by_source[note.source];
        said += (said.empty() ? game_.sources_[note.source] + ": " : ", ") + statement.shown;
        removals.push_back({span_of(statement.written, text_of(note))});
      }
      if (const std::optional<Span> marker = outdated_review_marker(note)) removals.push_back({*marker});
      std::string text(trimmed(apply_edits(text_of(note), removals)));
      if (text.empty()) continue;
      if (note.kind == Note::Mark) {
        // Every notation reads the numbered form, and only the first mark can be a suffix.
        const std::optional<Glyph> glyph = find_glyph(text, before.side());
        const std::string numbered = glyph && !text.starts_with('$') ? fmt::format("${}", glyph->number) : text;
        const bool is_suffix = place != kStart && written.empty() && text.find_first_not_of("!?") == std::string::npos;
        if (!is_new(numbered)) continue;
        is_suffix ? text_.insert(text_.size() - 1, text) : text_ += numbered + " ";
      } else if (note.kind == Note::LeadIn && !leads_in(note)) {
        comments.push_back(fmt::format("{} ({} {})",
                                       style_.with_number(before, style_.spell(before, moves_[note.rival].code)), text,
                                       style_.with_number(before, move)));
      } else if (note.kind == Note::Ending) {
        comments.push_back(ending_in(text));
      } else if (note.kind == Note::Comment && !outdated_.contains({place, text})) {
        comments.push_back(std::move(text));
      }
    }
    for (auto& [source, said] : by_source) comments.push_back(std::move(said));
    if (const auto found = transpositions_.find(place); found != transpositions_.end())
      comments.push_back(found->second);
    written.clear();
    for (const std::string& comment : comments) {
      if (is_new(comment)) write_comment(comment);
    }
  }

  void write_move(Place place, const Board& before) {
    const std::string move = style_.spell(before, moves_[place].code);
    const std::span<const Note> notes = notes_on(place);
    // After its number, a comment belongs to the move that follows.
    const bool has_lead_in = std::ranges::any_of(notes, [&](const Note& note) { return leads_in(note); });
    if (has_lead_in || style_.number_is_due(before, is_interrupted_)) text_ += style_.number(before) + " ";
    for (const Note& note : notes) {
      if (leads_in(note)) write_comment(std::string(text_of(note)));
    }
    text_ += move + " ";
    is_interrupted_ = false;
    write_notes(place, before, move);
  }

  void write_tree() {
    /// An open line: the position after its last move, the main reply to that, and the next reply to write.
    struct OpenLine {
      std::unique_ptr<Board> board;
      Place main_reply;
      Place next_reply = main_reply;
    };
    std::vector<OpenLine> lines;
    for (lines.push_back({game_.start_->clone(), moves_[kStart].first_reply}); !lines.empty();) {
      OpenLine& line = lines.back();
      const Place reply = std::exchange(line.next_reply, moves_[line.next_reply].next_sibling);
      if (line.main_reply == kStart) {
        lines.pop_back();
        if (!lines.empty()) text_ += ") ";
        is_interrupted_ = true;
      } else if (reply == kStart) {
        line.board->play(moves_[line.main_reply].code);
        line.main_reply = line.next_reply = moves_[line.main_reply].first_reply;
      } else if (reply == line.main_reply) {
        write_move(reply, *line.board);
      } else {
        text_ += "(";
        is_interrupted_ = true;
        write_move(reply, *line.board);
        lines.push_back({line.board->after(moves_[reply].code), moves_[reply].first_reply});
      }
    }
  }

  MergedGame game_;
  std::vector<Move>& moves_;
  const HouseStyle& style_;
  std::map<Place, std::string> transpositions_;
  std::set<std::pair<Place, std::string>> outdated_;
  std::string text_;
  bool is_one_game_ = false;
  bool is_interrupted_ = true;
};

std::optional<std::string> MergedGame::print(const FormatOptions& options) && {
  // Each step lets go of the one before, so that a large merge is never in memory twice.
  const Dialect& dialect = *style_.dialect;
  const std::size_t moves = moves_.size() - 1;
  const auto read = [&](std::string text) {
    return analyse_instead({}, std::move(text), dialect, Severities::strict().without_hints());
  };
  std::string text = Draft(std::move(*this)).write();
  Analysis game = read(std::move(text));
  if (!game.whole || game.record.moves_played != moves) return std::nullopt;
  std::optional<Printed> printed = print_game(game, dialect, options);
  if (!printed) return std::nullopt;
  const GameContents contents(game.record);
  game = {};
  game = read(std::move(printed->text));
  return game.whole && contents.is_kept_in(GameContents(game.record)) ? std::optional(game.segment->text)
                                                                      : std::nullopt;
}

}  // namespace arbiter
