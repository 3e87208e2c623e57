// `arbiter find`: the games that meet some conditions, and what was played next in them.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/positions_given.hpp"
#include "cli/seen_games.hpp"
#include "core/record/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// All that is printed of one game. A worker makes it, so that the one thread that prints has little to do.
struct Catch {
  bool matches = false;
  bool is_judged = false;
  Result result = Result::Unfinished;
  std::optional<MoveCode> next;

  const Dialect* dialect = nullptr;
  Style letters = 0;
  /// In the format that was asked for.
  std::string text;
  nlohmann::ordered_json tags = nlohmann::ordered_json::object();
  bool has_marker = false;
  bool has_moves = false;
  std::string identity;
};

/// In order to stand alone, a game needs the letters of its folder, and a later block of a lesson its position.
std::string as_written(const Record& record) {
  const std::string_view ending = line_ending_of(record.text);
  std::string text;
  if (record.dialect->writer.style_with(record.letters) != 0 && record.find_tag("Letters") == nullptr)
    text = fmt::format("[Letters \"{}\"]{}", record.letters, ending);
  if (record.inheritance != nullptr && record.start) text += with_line_ending(record.start->setup().as_tags(), ending);
  const std::size_t begin = line_start(record.text, record.tokens.front().span.begin);
  return text.append(record.text.substr(begin, record.tokens.back().span.end - begin)).append(ending);
}

std::string as_list_entry(const Record& record) {
  std::string text = words()(title_of(record));
  if (const std::string date = tag_text(record, "Date"); !date.empty()) text += ", " + excerpt(date);
  return fmt::format("{}, {}", text, marker_of(result_of(record)));
}

class Finder {
 public:
  Finder(const Arguments& arguments, Batch& batch)
      : format_(arguments.find_format), query_{.in_variations = arguments.variations} {
    if (arguments.position) {
      const Dialect* named = arguments.notation.empty() ? nullptr : notation_named(arguments.notation).dialect;
      query_.positions.push_back({position_named(*arguments.position, named).first});
    }
    if (arguments.line)
      query_.positions.push_back(
          position_after(*arguments.line, batch.inputs.resolve(batch.files().empty() ? "-" : batch.files().front())));
    for (const std::string& name : arguments.players) query_.players.emplace_back(name);
    for (const std::string& text : arguments.tag_tests) query_.tags.emplace_back(text);
    if (arguments.unique) seen_.emplace();
  }

  /// On any thread.
  [[nodiscard]] std::any sift(const SegmentInfo& info, Record& record) const {
    const Match match = query_.match(info, record);
    if (match.answer != Match::Yes) return match.answer == Match::No ? std::any() : Catch{};
    static const Severities quiet = Severities().without_hints();
    Findings unused(quiet);
    judge(info, record, unused);
    const TokenIndex last = record.last_main_move;
    Catch found{true,
                Node(record, last).is_live(),
                result_of(record),
                match.next,
                record.dialect,
                record.dialect->writer.style_with(record.letters)};
    if (const std::optional<Node> first = Node(record).next();
        query_.positions.empty() && first && first->is_live() &&
        record.start->is_same_as(*record.dialect->reader.board({}, nullptr)))
      found.next = first->token().move;
    if (seen_) found.identity = identity_of(record);
    if (format_ == FindFormat::List) found.text = as_list_entry(record);
    if (format_ == FindFormat::Games) {
      found.text = as_written(record);
      found.has_marker = record.has(TokenKind::Result);
      found.has_moves = last != kNoToken;
    }
    for (const Token& token : format_ == FindFormat::Json ? std::span(record.tokens) : std::span<Token>()) {
      if (token.kind == TokenKind::Tag)
        found.tags.emplace(std::string(record.tag_name(token)), record.tag_value(token));
    }
    return found;
  }

  void take(const Input& input, const FoundGame& place) {
    const auto& found = std::any_cast<const Catch&>(place.finding);
    if (!found.is_judged && unjudged_++ == 0) first_unjudged_ = place_name(input.path, place.start);
    if (!found.matches || (seen_ && !seen_->is_new(found.identity))) return;
    ++games_;
    if (found.next && format_ == FindFormat::Moves) letters_.try_emplace(found.dialect, found.letters);
    if (found.next) table_of(*found.dialect).add(*found.next, found.result);
    if (format_ == FindFormat::Games) print_game_text(found);
    if (format_ == FindFormat::List)
      print(fmt::format("{}:{}: {}\n", printable(input.path), place.start.line + 1, found.text));
    if (format_ == FindFormat::Json)
      print(json_line({{"type", "game"},
                       {"path", input.path},
                       {"game", place.game},
                       {"line", place.start.line + 1},
                       {"tags", found.tags},
                       {"result", marker_of(found.result)}}));
  }

  /// Returns whether any game has matched.
  bool finish() const {
    for (const auto& [dialect, table] : tables_) print_table(*dialect, table);
    if (unjudged_ > 0)
      complain(plural(unjudged_, "{count} game could not be judged to its end, at {place}. `arbiter check` says why",
                      "{count} games could not be judged to their ends, the first at {place}. `arbiter check` says why",
                      first_unjudged_));
    return games_ > 0;
  }

 private:
  /// A board game's moves are spelled in the notation of its first game.
  NextMoves& table_of(const Dialect& dialect) {
    const auto known = std::ranges::find(tables_, &dialect.game, [](const auto& table) { return &table.first->game; });
    return (known != tables_.end() ? *known : tables_.emplace_back(&dialect, NextMoves())).second;
  }

  void print_game_text(const Catch& found) {
    const std::string_view ending = line_ending_of(found.text);
    // Without a result, a game would run into one that has no tags.
    if (open_end_ && (!had_moves_ || !found.text.starts_with('[')))
      print(fmt::format("{}{}", marker_of(*open_end_), ending));
    print(fmt::format("{}{}", games_ > 1 ? ending : "", found.text));
    open_end_ = found.has_marker ? std::nullopt : std::optional(found.result);
    had_moves_ = found.has_moves;
  }

  void print_table(const Dialect& dialect, const NextMoves& table) const {
    std::shared_ptr<const Board> board = dialect.reader.board({}, nullptr);
    for (const auto& goal : query_.positions.empty() ? Query::Position() : query_.positions.back())
      board = &goal->game() == &dialect.game ? goal : board;
    if (format_ == FindFormat::Moves)
      print(fmt::format("{:<24} {:>9} {:>5} {:>7} {:>5}\n",
                        words()(tables_.size() > 1 ? Message(dialect.game.name).capitalised() : msg("Move")),
                        words()(msg("Games")), "1-0", "1/2-1/2", "0-1"));
    for (const NextMoves::Row& row : table.rows()) {
      const std::string move =
          dialect.writer.spell(*board, row.move, letters_.contains(&dialect) ? letters_.at(&dialect) : 0);
      const auto share = [&](Result result) { return (200 * row.ended_in(result) + row.games()) / (2 * row.games()); };
      if (format_ == FindFormat::Moves)
        print(fmt::format("{:<24} {:>9} {:>4}% {:>6}% {:>4}%\n", move, row.games(), share(Result::FirstWins),
                          share(Result::Draw), share(Result::SecondWins)));
      if (format_ == FindFormat::Json)
        print(json_line({{"type", "move"},
                         {"move", move},
                         {"games", row.games()},
                         {"firstWins", row.ended_in(Result::FirstWins)},
                         {"draws", row.ended_in(Result::Draw)},
                         {"secondWins", row.ended_in(Result::SecondWins)}}));
    }
  }

  FindFormat format_;
  Query query_;
  std::optional<SeenGames> seen_;
  std::vector<std::pair<const Dialect*, NextMoves>> tables_;
  /// The table for people has the piece letters of its first game.
  std::map<const Dialect*, Style> letters_;
  std::size_t games_ = 0;
  std::size_t unjudged_ = 0;
  std::string first_unjudged_;
  /// The result of the game that was printed last, if its text does not end in one.
  std::optional<Result> open_end_;
  bool had_moves_ = false;
};

}  // namespace

ExitStatus run_find(const Arguments& arguments) {
  Batch batch(arguments);
  Finder finder(arguments, batch);
  batch.run([&](const SegmentInfo& info, Record& record) { return finder.sift(info, record); }, [](Input&) {},
            [&](const Input& input, const Tally& tally) {
              report_guess(input, tally.guess);
              for (const FoundGame& game : tally.found) finder.take(input, game);
            });
  const bool has_matched = finder.finish();
  return batch.failed() ? kCouldNotRun : has_matched ? kClean : kErrorsFound;
}

}  // namespace arbiter::cli
