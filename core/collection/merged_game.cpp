#include "core/collection/merged_game.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/format/page.hpp"
#include "core/record/glyphs.hpp"
#include "core/record/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {

MergedGame::MergedGame(const Record& first)
    : start_(first.start->clone()),
      style_(HouseStyle::standard(first)),
      letters_(first.letters),
      result_(result_of(first)) {
  style_.uses_numbers = true;
  style_.numbers_both = style_.numbering.in_pairs && !first.dialect->info.pairs_by_default;
}

MergedGame::Place MergedGame::reply_to(Place place, MoveCode code) {
  for (const Place reply : moves_[place].replies) {
    if (moves_[reply].code == code) return reply;
  }
  moves_[place].replies.push_back(static_cast<Place>(moves_.size()));
  moves_.push_back({code, place, moves_[place].depth + 1});
  return moves_[place].replies.back();
}

/// Two notes with one meaning are the same, as ! and $1 are.
void MergedGame::note(Place place, std::vector<std::string> Move::*list, const std::string& text,
                      std::string_view meaning) {
  if (!text.empty() &&
      noted_.insert(fmt::format("{}{}{}", place, list == &Move::marks ? '$' : '{', joined(split_words(meaning), " ")))
          .second)
    (moves_[place].*list).push_back(text);
}

void MergedGame::keep_common_tags(const Record& record) {
  const auto written = [&](const Token& tag) { return std::string(tag.get<TagParts>().value.in(record.text)); };
  for (const Token& token : record.tokens) {
    if (endings_.empty() && token.kind == TokenKind::Tag && record.find_tag(record.tag_name(token)) == &token)
      tags_.emplace_back(record.tag_name(token), written(token));
  }
  std::erase_if(tags_, [&](const auto& tag) {
    const Token* own = record.find_tag(tag.first);
    return own == nullptr || written(*own) != tag.second;
  });
}

std::vector<MergedGame::Place> MergedGame::add(const Record& record, Place from) {
  std::vector<Place> places(record.tokens.size());
  std::vector<std::string> lead_ins;
  bool awaits_move = false;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    const Place before = token.previous == kNoToken ? from : places[token.previous];
    if (token.status == MoveStatus::Played) places[index] = reply_to(before, token.move);
    if (token.status == MoveStatus::Played || token.kind == TokenKind::Close || index + 1 == record.tokens.size()) {
      for (const std::string& text : std::exchange(lead_ins, {}))
        token.is_move() ? note(places[index], &Move::lead_ins, text, text) : note(before, &Move::comments, text, text);
      awaits_move = false;
    }
    if (token.kind == TokenKind::Open || token.kind == TokenKind::Number) awaits_move = true;
    if (token.kind == TokenKind::Mark) {
      const std::string mark(record.text_of(token));
      const std::optional<Glyph> glyph = find_glyph(mark);
      // Every notation reads the numbered form, and only the first mark can be a suffix.
      const std::string numbered = glyph && !mark.starts_with('$') ? fmt::format("${}", glyph->number) : mark;
      note(before, &Move::marks,
           token.previous != kNoToken && moves_[before].marks.empty() &&
                   mark.find_first_not_of("!?") == std::string::npos
               ? mark
               : numbered,
           numbered);
    }
    const bool is_words = token.kind == TokenKind::Comment || token.kind == TokenKind::VoidMove ||
                          (token.kind == TokenKind::Prose && !token.has(Token::Derived));
    if (!is_words) continue;
    const std::string text = with_line_ending(
        trimmed(token.kind == TokenKind::Comment ? comment_text(record, token) : record.text_of(token)), "\n");
    awaits_move ? lead_ins.push_back(text) : note(before, &Move::comments, text, text);
  }

  std::vector<Place> main_line;
  for (const Node move : Node::end_of_game(record).path()) ++moves_[main_line.emplace_back(places[move.index()])].games;
  if (record.inheritance != nullptr && !endings_.empty()) {
    if (from != endings_.back().first || main_line.empty()) return main_line;
    endings_.back().first = main_line.back();
    if (endings_.size() == 1 && result_ == Result::Unfinished) result_ = result_of(record);
    return main_line;
  }
  keep_common_tags(record);
  const Result result = result_of(record);
  std::string ending = names_of(record);
  if (result != Result::Unfinished) ending += fmt::format("{}{}", ending.empty() ? "" : ", ", marker_of(result));
  endings_.emplace_back(main_line.empty() ? from : main_line.back(), ending);
  return main_line;
}

class MergedGame::Writer {
 public:
  Writer(const MergedGame& game, std::size_t width)
      : game_(game), moves_(game.moves_), style_(game.style_), page_(width) {
    for (Move& move : moves_)
      std::ranges::stable_sort(move.replies, std::greater{}, [&](Place reply) { return moves_[reply].games; });
    // Where all are one game, its tags and its result say whose it is.
    is_one_game_ = std::ranges::count(game.endings_, game.endings_.front()) == std::ssize(game.endings_);
    for (const auto& [place, ending] : game.endings_) {
      if (!is_one_game_ && !ending.empty() && noted_.emplace(fmt::format("{} {}", place, ending)).second)
        moves_[place].comments.push_back(ending);
    }
    note_transpositions();
  }

  std::string write() {
    Place end = kStart;
    while (!moves_[end].replies.empty()) end = moves_[end].replies.front();
    const Result result = is_one_game_ && end == game_.endings_.front().first ? game_.result_ : Result::Unfinished;
    write_tags(result);
    write_comments(moves_[kStart].comments);
    for (const std::string& mark : moves_[kStart].marks) page_.word(mark);
    write_tree();
    page_.word(marker_of(result));
    return page_.finish();
  }

 private:
  /// Of the lines that reach a position, the one that is nearest to the main line owns it.
  void note_transpositions() {
    std::unordered_map<std::uint64_t, std::pair<Place, std::shared_ptr<const Board>>> owners;
    std::vector<Place> twins(moves_.size(), kStart);
    boards_.resize(moves_.size());
    for (std::vector<Place> waiting{kStart}; !waiting.empty();) {
      const Place place = waiting.back();
      waiting.pop_back();
      const Move& move = moves_[place];
      waiting.insert(waiting.end(), move.replies.rbegin(), move.replies.rend());
      boards_[place] = place == kStart ? game_.start_->clone() : boards_[move.parent]->after(move.code);
      const auto& [owner, board] = owners.try_emplace(boards_[place]->key(), place, boards_[place]).first->second;
      if (owner == place || !board->is_same_as(*boards_[place])) continue;
      twins[place] = owner;
      // Two lines that have met and go on alike are noted once.
      if (twins[move.parent] != kStart && twins[move.parent] == moves_[owner].parent) continue;
      // An earlier merge may have had it the other way round.
      std::erase(moves_[owner].comments, "Transposes to " + branch_to(place, owner));
      const std::string comment = "Transposes to " + branch_to(owner, place);
      if (!comment.ends_with(' ') && std::ranges::count(move.comments, comment) == 0)
        moves_[place].comments.push_back(comment);
    }
  }

  /// The last moves to `owner` that do not lead to `other` too. There are none where one line repeats a position.
  [[nodiscard]] std::string branch_to(Place owner, Place other) const {
    constexpr std::size_t kMostMoves = 12;
    constexpr std::size_t kFurthestFork = 2000;
    std::vector<MoveCode> line;
    Place first = owner;
    for (std::size_t steps = 0; owner != other; ++steps) {
      if (steps == kFurthestFork) return "";
      if (moves_[other].depth > moves_[owner].depth) {
        other = moves_[other].parent;
        continue;
      }
      if (line.size() < kMostMoves) line.insert(line.begin(), moves_[first = owner].code);
      owner = moves_[owner].parent;
    }
    return style_.spell_line(*boards_[moves_[first].parent], line, true);
  }

  void write_tags(Result result) {
    const Setup setup = game_.start_->setup();
    Setup usual = setup;
    usual.fields[Setup::Position].reset();
    const std::unique_ptr<Board> usual_start = style_.dialect->reader.board(usual, nullptr);
    const bool is_set_up = !usual_start || usual_start->position_string() != setup.fields[Setup::Position];
    const auto tag = [&](std::string_view name, std::string_view value) {
      page_.line_of_its_own(fmt::format("[{} \"{}\"]", name, value));
    };
    // Without a tag, nothing might tell this game from the one before.
    if (std::ranges::count(game_.tags_, "Event", &std::pair<std::string, std::string>::first) == 0) tag("Event", "?");
    for (const auto& [name, value] : game_.tags_) {
      const auto is_named = [&name = name](std::string_view other) { return variant_key(name) == variant_key(other); };
      if (std::ranges::none_of(Setup::kTagNames, is_named) && !is_named("SetUp") && !is_named("Letters"))
        tag(name, name == "Result" ? marker_of(result) : value);
    }
    if (style_.moves != 0) tag("Letters", game_.letters_);
    if (is_set_up) tag("SetUp", "1");
    for (std::size_t field = 0; field < setup.fields.size(); ++field) {
      if (setup.fields[field] && (is_set_up || field != Setup::Position))
        tag(Setup::kTagNames[field], *setup.fields[field]);
    }
    page_.blank_line();
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      const bool takes_braces =
          comment.find_first_of("{}") == std::string::npos || comment.find('\n') != std::string::npos;
      page_.word(takes_braces ? "{" + comment + "}" : "; " + comment);
      if (!takes_braces) page_.new_line();
      is_interrupted_ = true;
    }
  }

  void write_move(Place place) {
    const Move& move = moves_[place];
    const Board& board = *boards_[move.parent];
    const std::string text = style_.spell(board, move.code);
    if (move.lead_ins.empty()) {
      page_.word(style_.number_is_due(board, is_interrupted_) ? style_.with_number(board, text) : text);
    } else {
      // After its number, a comment belongs to the move that follows.
      page_.word(style_.number(board));
      write_comments(move.lead_ins);
      page_.word(text);
    }
    is_interrupted_ = false;
    for (const std::string& mark : move.marks)
      mark.find_first_of("!?") == 0 && &mark == move.marks.data() ? page_.attach(mark) : page_.word(mark);
    write_comments(move.comments);
  }

  void write_tree() {
    // For each open line: its last move, and how many of the replies to that are written.
    std::vector<std::pair<Place, std::size_t>> lines{{kStart, 0}};
    while (!lines.empty()) {
      const std::vector<Place>& replies = moves_[lines.back().first].replies;
      const std::size_t next = lines.back().second++;
      if (replies.empty()) {
        lines.pop_back();
        if (!lines.empty()) page_.attach(")");
        is_interrupted_ = true;
      } else if (next == replies.size()) {
        lines.back() = {replies.front(), 0};
      } else if (next == 0) {
        write_move(replies.front());
      } else {
        page_.prefix("(");
        is_interrupted_ = true;
        write_move(replies[next]);
        lines.emplace_back(replies[next], 0);
      }
    }
  }

  const MergedGame& game_;
  std::vector<Move> moves_;
  std::vector<std::shared_ptr<const Board>> boards_;
  std::unordered_set<std::string> noted_;
  const HouseStyle& style_;
  Page page_;
  bool is_one_game_;
  bool is_interrupted_ = true;
};

std::optional<std::string> MergedGame::print(const FormatOptions& options) const {
  const Analysis draft =
      analyse_instead({}, Writer(*this, options.line_width).write(), *style_.dialect, Severities::strict());
  if (!draft.whole || draft.record.moves_played + 1 != moves_.size()) return std::nullopt;
  const std::optional<Printed> printed = print_game(draft, *style_.dialect, options);
  return printed ? printed->text : draft.segment->text;
}

}  // namespace arbiter
