// `arbiter find`: the games that meet some conditions, without their copies and in order.

#include "cli/batch.hpp"
#include "cli/output/found_games.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "workspace/pipeline/split.hpp"

namespace arbiter::cli {
namespace {

Query query_of(const Arguments& arguments, Batch& batch) {
  Query query{.in_variations = arguments.variations};
  if (arguments.material) query.positions.push_back(filter_by_material(grammar::notations(), *arguments.material));
  if (arguments.position)
    query.positions.push_back(
        filter_by_position(grammar::notations(), *arguments.position,
                           arguments.notation.empty() ? nullptr : notation_named(arguments.notation).dialect));
  if (arguments.line)
    query.positions.push_back(
        filter_by_moves(grammar::notations(), *arguments.line,
                        batch.inputs.resolve(batch.files().empty() ? "-" : batch.files().front()).options.proposal));
  for (const std::string& name : arguments.players) query.add_player(name, std::nullopt);
  query.add_player(arguments.white, Side::First);
  query.add_player(arguments.black, Side::Second);
  for (const std::string& text : arguments.tag_tests) query.tags.emplace_back(text);
  return query;
}

/// Zero where `--split` names a tag.
std::size_t games_in_a_file(const Arguments& arguments) {
  return parse_count(arguments.split.value_or(""), INT32_MAX).value_or(0);
}

HeldGames::Plan plan_of(const Arguments& arguments) {
  const auto check_tag = [](std::string_view name) {
    if (name.empty() || is_digit(name[0]) || name.find_first_of(" -=<>,\"") != std::string_view::npos)
      throw Failure(msg("\"{text}\" is not the name of a tag", excerpt(name)));
  };
  HeldGames::Plan plan{arguments.unique || arguments.duplicates, arguments.sort};
  for (const std::string_view tag : arguments.sort) check_tag(tag.substr(tag.starts_with('-') ? 1 : 0));
  if (!arguments.split) return plan;
  if (arguments.find_format != FindFormat::Games)
    throw Failure(msg("{mistake}. See --help", "--split excludes --format"));
  if (*arguments.split == "0") throw Failure(msg("{mistake}. See --help", "--split takes a tag, or 1 or more games"));
  if (games_in_a_file(arguments) == 0) check_tag(*arguments.split);
  plan.split_tag = games_in_a_file(arguments) == 0 ? *arguments.split : "";
  return plan;
}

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
      : arguments_(arguments), batch_(arguments), query_(query_of(arguments, batch_)), found_(arguments.find_format) {
    if (arguments.unique || arguments.duplicates || arguments.split || !arguments.sort.empty())
      held_.emplace(plan_of(arguments));
    keeps_headings_ = held_ && query_.is_empty() && !arguments.duplicates;
  }

  ExitStatus run() {
    batch_.run([this](const Input& input) {
      const auto file = static_cast<std::uint32_t>(found_.paths.size());
      found_.paths.push_back(input.path);
      if (held_) held_->add_file(input.file());
      return Pipeline::Job{[this, file](GameView& game) { return Pipeline::Outcome{work(file, game)}; }};
    });
    if (held_) {
      release();
      held_->finish();
    }
    found_.finish();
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
  using Origin = HeldGames::Origin;

  /// On any thread, as is the next.
  Pipeline::Delivery work(std::uint32_t file, GameView& game) {
    // Standings need only the tags.
    const bool replays = held_ || arguments_.find_format != FindFormat::Players;
    const Match match = query_.match_whole(game, replays);
    if (match.answer == Match::No) return words_around(file, game);
    if (match.answer != Match::Yes)
      return [=, this, start = game.start()](std::size_t) {
        (match.answer == Match::Doubtful ? doubtful_ : unjudged_).add(found_.paths[file], start);
      };
    const Record& record = game.record();
    const bool is_judged = !replays || Node::end_of_game(record).is_live();
    // Lines are counted only where one is named.
    const bool names_lines = arguments_.find_format == FindFormat::List || arguments_.find_format == FindFormat::Json;
    const Point start = names_lines || !is_judged ? game.start() : Point{};
    const auto delivery = [&](auto take) -> Pipeline::Delivery {
      return [=, this, take = std::move(take), takes_remark = touches_what_follows(record)](std::size_t number) {
        if (!is_judged) unjudged_.add(found_.paths[file], start);
        ++matches_;
        last_ = {file, start.line + 1, static_cast<std::uint32_t>(number)};
        takes_remark_ = takes_remark;
        take(last_);
      };
    };
    if (!held_) return delivery(printing(record, match));
    return delivery(
        [this, game = held_->prepare(game, file)](Origin origin) { or_abort([&] { held_->add(game, origin); }); });
  }

  std::function<void(Origin)> printing(const Record& record, const Match& match,
                                       const FoundGames::Duplicate* duplicate = nullptr) {
    const bool has_table = arguments_.find_format == FindFormat::Moves || arguments_.find_format == FindFormat::Json;
    return found_.printing(record, has_table ? query_.with_next_move(match, record) : match, duplicate);
  }

  /// A remark under a game that is printed stays with it. Tidying a whole archive keeps its headings too.
  Pipeline::Delivery words_around(std::uint32_t file, GameView& game) {
    const bool is_comment = !game.record().tokens.empty() && !game.record().is_game();
    if (arguments_.find_format != FindFormat::Games || (game.info().kind != SegmentKind::Heading && !is_comment))
      return {};
    return [=, this, text = GameExcerpt(game.record())](std::size_t number) {
      if (matches_ > 0 && last_.file == file && last_.number == number && (is_comment || takes_remark_)) {
        held_ ? held_->add_remark(text.text) : print(text.text);
      } else if (keeps_headings_) {
        held_->add_heading(text);
        last_ = {UINT32_MAX};
      }
    };
  }

  void print_held(std::uint32_t game, const FoundGames::Duplicate* duplicate) {
    if (arguments_.find_format == FindFormat::Games)
      return held_->write(game, found_.games, print, duplicate != nullptr);
    if (held_->is_left_out(game) && duplicate == nullptr) return;
    const Document alone(grammar::notations(), {}, {}, {held_->segment(game)}, {});
    GameView view(alone, 0);
    // The tags that a copy has given it do not take a game out of the list.
    const Match match =
        Query{query_.positions, query_.in_variations}.match_whole(view, arguments_.find_format != FindFormat::Players);
    printing(view.record(), match, duplicate)(held_->origin(game));
  }

  void release() {
    std::size_t left_out = 0;
    std::map<std::uint32_t, FoundGames::Duplicate> duplicates;
    for (const Copies& copies : held_->leave_out_copies()) {
      left_out += copies.others.size();
      for (const Copy& copy : arguments_.duplicates ? std::span(copies.others) : std::span<const Copy>())
        duplicates.insert({copy.game, {copy, held_->origin(copies.kept)}});
    }
    const std::vector<std::uint32_t> order = held_->in_order();
    if (arguments_.duplicates) {
      matches_ = left_out;
      for (const std::uint32_t game : order) {
        if (held_->is_left_out(game)) print_held(game, &duplicates.at(game));
      }
      return;
    }
    if (arguments_.split) {
      const std::size_t files =
          split_into_files(*held_, order, games_in_a_file(arguments_), system::to_path(arguments_.output));
      complain(plural(files, "{count} file was written to {folder}", "{count} files were written to {folder}",
                      arguments_.output));
    } else {
      for (const std::uint32_t game : order) print_held(game, nullptr);
    }
    if (left_out > 0)
      complain(
          plural(left_out, "{count} copy of another game was left out", "{count} copies of other games were left out"));
  }

  const Arguments& arguments_;
  Batch batch_;
  Query query_;
  FoundGames found_;
  std::optional<HeldGames> held_;
  bool keeps_headings_ = false;
  std::size_t matches_ = 0;
  /// The latest game that has matched.
  Origin last_;
  bool takes_remark_ = false;
  Count unjudged_;
  Count doubtful_;
};

}  // namespace

ExitStatus run_find(const Arguments& arguments) { return Finder(arguments).run(); }

}  // namespace arbiter::cli
