// `arbiter find`: the games that meet some conditions, and what was played next in them.

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "core/collection/copies.hpp"
#include "core/collection/excerpt.hpp"
#include "core/collection/query.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {
namespace {

Query query_of(const Arguments& arguments, Batch& batch) {
  Query query{.in_variations = arguments.variations};
  if (arguments.position)
    query.positions.push_back(
        filter_by_position(grammar::notations(), *arguments.position,
                           arguments.notation.empty() ? nullptr : notation_named(arguments.notation).dialect));
  if (arguments.line)
    query.positions.push_back(
        filter_by_moves(grammar::notations(), *arguments.line,
                        batch.inputs.resolve(batch.files().empty() ? "-" : batch.files().front()).options.proposal));
  for (const std::string& name : arguments.players) query.players.emplace_back(name);
  for (const std::string& text : arguments.tag_tests) query.tags.emplace_back(text);
  return query;
}

/// The next moves of one board game, in the notation of its first game.
struct MoveTable {
  const Dialect* dialect;
  Style letters;
  NextMoves moves;
  std::map<MoveCode, std::string> spellings;

  void print_rows(bool as_json) const {
    for (const NextMoves::Row& row : moves.rows()) {
      const auto share = [&](Result result) { return (200 * row.ended_in(result) + row.games()) / (2 * row.games()); };
      print(as_json ? json_line({{"type", "move"},
                                 {"move", spellings.at(row.move)},
                                 {"games", row.games()},
                                 {"firstWins", row.ended_in(Result::FirstWins)},
                                 {"draws", row.ended_in(Result::Draw)},
                                 {"secondWins", row.ended_in(Result::SecondWins)}})
                    : fmt::format("{:<24} {:>9} {:>4}% {:>6}% {:>4}%\n", spellings.at(row.move), row.games(),
                                  share(Result::FirstWins), share(Result::Draw), share(Result::SecondWins)));
    }
  }
};

/// Games that a closing message counts.
struct Count {
  std::size_t games = 0;
  std::string first;

  void add(const std::string& path, Point start) {
    if (games++ == 0) first = place_name(path, start);
  }
};

class Finder {
 public:
  explicit Finder(const Arguments& arguments)
      : batch_(arguments), format_(arguments.find_format), query_(query_of(arguments, batch_)) {
    keeps_headings_ = arguments.unique && query_.positions.empty() && query_.players.empty() && query_.tags.empty();
    // A later copy may be the one with the notes, so all are compared before any is printed.
    if (arguments.unique) batch_.rehearse([this](Input& input) { return job_of_comparing(input); });
  }

  ExitStatus run() {
    batch_.run([this](Input& input) {
      if (held_.contains(input.path)) input.bytes = held_[input.path];
      return Pipeline::Job{[this, path = input.path](GameView& game) { return Pipeline::Outcome{work(path, game)}; }};
    });
    for (const MoveTable& table : tables_) {
      if (format_ == FindFormat::Moves)
        print(fmt::format("{:<24} {:>9} {:>5} {:>7} {:>5}\n",
                          words()(tables_.size() > 1 ? Message(table.dialect->game.name).capitalised() : msg("Move")),
                          words()(msg("Games")), "1-0", "1/2-1/2", "0-1"));
      table.print_rows(format_ == FindFormat::Json);
    }
    if (copies_.left_out() > 0)
      complain(plural(copies_.left_out(), "{count} copy of another game was left out",
                      "{count} copies of other games were left out"));
    if (doubtful_.games > 0)
      complain(plural(
          doubtful_.games, "{count} game was left out since its date can be read in more than one way, at {place}",
          "{count} games were left out since their dates can be read in more than one way, the first at {place}",
          doubtful_.first));
    if (unjudged_.games > 0)
      complain(plural(unjudged_.games,
                      "{count} game could not be judged to its end, at {place}. `arbiter check` says why",
                      "{count} games could not be judged to their ends, the first at {place}. `arbiter check` says why",
                      unjudged_.first));
    if (matches_ == 0) batch_.note_errors();
    return batch_.status();
  }

 private:
  Pipeline::Job job_of_comparing(Input& input) {
    if (!can_be_read_twice(input)) input.bytes = held_[input.path] = read_whole(input);
    return {[this](GameView& game) -> Pipeline::Outcome {
      if (query_.match_whole(game).answer != Match::Yes) return {};
      return {[this, print = Fingerprint(game.record())](std::size_t) { copies_.add(print); }};
    }};
  }

  /// On any thread, as are the next three. They leave little to the one thread that prints.
  Pipeline::Delivery work(const std::string& path, GameView& game) {
    const Match match = query_.match_whole(game);
    if (match.answer == Match::No) return words_around(path, game);
    const Point start = game.start();
    if (match.answer != Match::Yes)
      return [&, start, match](std::size_t) {
        (match.answer == Match::Doubtful ? doubtful_ : unjudged_).add(path, start);
      };
    const Record& record = game.record();
    return [&, start, is_judged = Node::end_of_game(record).is_live(), print_game = printing(path, start, record),
            count_move = counting(match, record)](std::size_t number) {
      if (!is_judged) unjudged_.add(path, start);
      if (!copies_.is_kept(matches_++)) return;
      last_printed_ = {path, number};
      if (print_game) print_game(number);
      if (count_move) count_move();
    };
  }

  /// A remark under a game that is printed stays with it. Cleaning an archive keeps its headings too.
  Pipeline::Delivery words_around(const std::string& path, GameView& game) {
    const bool is_comment = !game.record().tokens.empty() && !game.record().is_game();
    if (format_ != FindFormat::Games || (game.info().kind != SegmentKind::Heading && !is_comment)) return {};
    return [this, &path, is_comment, text = GameExcerpt(game.record())](std::size_t number) {
      if (last_printed_ == std::pair(path, number) && (is_comment || games_.takes_remark())) {
        print(text.text);
      } else if (keeps_headings_) {
        print(games_.separator_before(text) + text.text);
      }
    };
  }

  Pipeline::Delivery printing(const std::string& path, Point start, const Record& record) {
    if (format_ == FindFormat::Moves) return {};
    if (format_ == FindFormat::Games)
      return [this, game = GameExcerpt(record)](std::size_t) { print(games_.separator_before(game) + game.text); };
    if (format_ == FindFormat::List)
      return [line = fmt::format("{}:{}: {}\n", printable(path), start.line + 1, summary_line(record, words()))](
                 std::size_t) { print(line); };
    auto tags = nlohmann::ordered_json::object();
    for (const Token& token : record.tokens) {
      if (token.kind == TokenKind::Tag) tags.emplace(std::string(record.tag_name(token)), record.tag_value(token));
    }
    return [&path, start, tags = std::move(tags), result = marker_of(result_of(record))](std::size_t number) {
      print(json_line({{"type", "game"},
                       {"path", path},
                       {"game", number},
                       {"line", start.line + 1},
                       {"tags", tags},
                       {"result", result}}));
    };
  }

  std::function<void()> counting(const Match& match, const Record& record) {
    if (!match.next || (format_ != FindFormat::Moves && format_ != FindFormat::Json)) return {};
    // The table for people has the piece letters of its first game.
    return [this, match, dialect = record.dialect, board = std::shared_ptr(Node(record, match.move).board()),
            letters = format_ == FindFormat::Moves ? record.dialect->writer.style_with(record.letters) : 0] {
      const auto known =
          std::ranges::find(tables_, &dialect->game, [](const MoveTable& each) { return &each.dialect->game; });
      MoveTable& table = known != tables_.end() ? *known : tables_.emplace_back(MoveTable{dialect, letters});
      table.moves.add(*match.next, match.result);
      std::string& spelling = table.spellings[*match.next];
      if (spelling.empty()) spelling = table.dialect->writer.spell(*board, *match.next, table.letters);
    };
  }

  Batch batch_;
  FindFormat format_;
  Query query_;
  CopyFinder copies_;
  /// The bytes of what cannot be read twice.
  std::map<std::string, std::shared_ptr<const std::string>> held_;
  std::size_t matches_ = 0;
  ExcerptList games_;
  std::pair<std::string, std::size_t> last_printed_;
  bool keeps_headings_ = false;
  std::vector<MoveTable> tables_;
  Count unjudged_;
  Count doubtful_;
};

}  // namespace

ExitStatus run_find(const Arguments& arguments) { return Finder(arguments).run(); }

}  // namespace arbiter::cli
