#include "core/repair/mend.hpp"

#include "core/record/tags/tags.hpp"
#include "core/repair/mended_game.hpp"
#include "core/repair/other_sheet.hpp"
#include "core/repair/respelling.hpp"
#include "core/repair/tasks.hpp"
#include "core/repair/tidying.hpp"

namespace arbiter {
namespace {

/// Besides the main line. Each is a pass over the whole game.
constexpr std::size_t kMostLines = 100;

/// The game has an error, or a false mark or number that may betray a slip.
bool may_be_damaged(const Block& block) {
  return std::ranges::any_of(block.analysis->diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error || diagnostic.code == Code::WrongCaptureMark ||
           diagnostic.code == Code::WrongCheckMark || diagnostic.code == Code::WrongMoveNumber;
  });
}

/// A false mark or number with no error is only that, unless another game fits as well.
bool casts_doubt_on_the_play(const Search& search) {
  return std::ranges::any_of(search.readings(), [](const Search::Ranked& ranked) {
    return ranked.is_equal && std::ranges::any_of(ranked.reading.changes, &Correction::alters_play);
  });
}

Sheet main_line_of(const Revision& game) { return Sheet::of_main_line(game.source(game.blocks().front())); }

bool has_choice_of_case(const Sheet& sheet) {
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    if (sheet[at].recased) return true;
  }
  return false;
}

/// Some language or other reads a few words of any text.
bool is_mostly_read(const Record& record) {
  return 4 * std::ranges::count(record.tokens, TokenKind::Unreadable, &Token::kind) <=
         std::ranges::count(record.tokens, TokenKind::Move, &Token::kind);
}

/// By variation, in the order of the text: where it opens, and whether a search could mend it.
std::vector<std::pair<TokenIndex, bool>> variations_of(const Analysis& analysis, bool ignores_case) {
  const Record& record = analysis.record;
  std::vector<bool> is_faulty(record.tokens.size());
  for (const Diagnostic& diagnostic : analysis.diagnostics) {
    // Moving the bracket or making a comment of a word is the likelier cure, and a person chooses those.
    const TokenIndex token = token_from(record, diagnostic.span.begin);
    if (diagnostic.severity == Severity::Error && diagnostic.code != Code::MisplacedVariation && token != kNoToken)
      is_faulty[token] = diagnostic.span.in(record.text).find_first_of("0123456789?-") != std::string_view::npos ||
                         record.tokens[token].kind == TokenKind::Move;
  }
  std::vector<std::pair<TokenIndex, bool>> all;
  std::vector<std::size_t> open;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Open) open.push_back(all.size());
    if (token.kind == TokenKind::Open) all.emplace_back(index, false);
    if (token.kind == TokenKind::Close) open.pop_back();
    if (!open.empty() && token.is_move() && token.status != MoveStatus::Unjudged)
      all[open.back()].second |=
          is_faulty[index] || (ignores_case && record.dialect->reader.in_other_case(record, token));
  }
  return all;
}

}  // namespace

Mender::Mender(const Document& document, std::size_t index, const Options& options)
    : options_(options),
      game_(document, index, options.severities),
      had_error_(game_.first_error() != nullptr),
      own_letters_(game_.record().letters),
      is_searched_(game_.blocks().back().index + 1) {}

bool Mender::step() {
  for (const Trial& trial : trials_) {
    if (trial.search->step()) return true;
  }
  if (next_stage_ != nullptr) (this->*std::exchange(next_stage_, nullptr))();
  return next_stage_ != nullptr;
}

void Mender::prepare() {
  remove_old_counts(game_);
  if (order_columns(game_)) result_.deeds.push_back(msg("columns put in order"));
  if (brace_last_words(game_)) result_.deeds.push_back(msg("last words made a comment"));
  if (tidy_header(game_)) result_.deeds.push_back(msg("header put right"));
  for (Revision& other : others_) {
    remove_old_counts(other);
    order_columns(other);
    brace_last_words(other);
    tidy_header(other);
  }
  next_stage_ = &Mender::join_next_sheet;
}

Revision Mender::likeliest_spelling(const Revision& game) const {
  std::vector<Revision> all = respellings_of(game, options_.words->language());
  return all.empty() ? game : all.front();
}

void Mender::join_next_sheet() {
  trials_.clear();
  while (result_.others.size() < others_.size()) {
    const Revision own = likeliest_spelling(game_);
    Revision other = likeliest_spelling(others_[result_.others.size()]);
    result_.others.push_back(Mending::Fate::Apart);
    if (!own.record().start || !other.record().start) continue;
    if (std::optional<Sheet> both = Sheet::together(main_line_of(own), main_line_of(other)))
      add_trial(own, std::move(*both));
    if (trials_.empty()) {
      // The sheet that goes on longer is the one to write in.
      other.take_place_of(own);
      if (std::optional<Sheet> both = Sheet::together(main_line_of(other), main_line_of(own)))
        add_trial(other, std::move(*both));
    }
    next_stage_ = &Mender::write_joined;
    if (!trials_.empty()) return;
    result_.tasks.push_back(
        msg("Another game has the same players and round, but too few of the same moves to be its other sheet"));
  }
  next_stage_ = result_.searched ? &Mender::try_next_line : &Mender::try_spellings;
}

void Mender::write_joined() {
  const Trial& trial = trials_.front();
  const Revision alone = game_;
  const std::size_t changes = changes_;
  next_stage_ = &Mender::join_next_sheet;
  result_.search = trial.search;
  result_.searched = trial.game;
  is_searched_[0] = true;
  if (write(trial) && add_other_sheet(game_, *trial.search, *options_.words)) {
    result_.others.back() = Mending::Fate::Joined;
    result_.deeds.push_back(msg("joined with its other sheet"));
    return;
  }
  result_.others.back() = Mending::Fate::Kept;
  if (withheld_.empty()) withheld_ = doubts_in(game_);
  withheld_.push_back(trial.search->readings().empty()
                          ? msg("No game explains both of its sheets, so both stay as they are")
                          : msg("Its two sheets stay as they are"));
  game_ = alone;
  changes_ = changes;
}

void Mender::try_spellings() {
  next_stage_ = &Mender::conclude;
  if (!game_.record().start || std::ranges::none_of(game_.blocks(), may_be_damaged)) return;
  for (const Revision& game : respellings_of(game_, options_.words->language())) add_trial(game, main_line_of(game));
  is_respelled_ = !trials_.empty();
  if (trials_.empty()) add_trial(game_, main_line_of(game_));
  if (!trials_.front().search->sheet().is_whole()) return trials_.clear();
  next_stage_ = &Mender::choose_spelling;
}

void Mender::choose_spelling() {
  const auto cost_of = [](const Trial& trial) {
    return trial.search->readings().empty() ? INT32_MAX - cost::kTie : trial.search->readings().front().reading.cost;
  };
  const auto moves_in = [](const Trial& trial) {
    return moves_of(trial.search->sheet(), trial.search->readings().front().reading);
  };
  std::ranges::stable_sort(trials_, {}, cost_of);
  const Trial best = trials_.front();
  const bool is_tied = std::any_of(trials_.begin() + 1, trials_.end(), [&](const Trial& other) {
    return cost_of(other) < cost_of(best) + cost::kTie &&
           (other.search->readings().empty() || moves_in(other) != moves_in(best));
  });
  trials_ = {best};
  next_stage_ = &Mender::write_main_line;
  if (is_tied) {
    // As slips, the words that two languages read differently get their rivals named.
    trials_.clear();
    add_trial(game_, main_line_of(game_));
  } else if (is_respelled_ && !has_choice_of_case(best.search->sheet()) &&
             (!best.search->readings().empty() || is_mostly_read(best.game.record()))) {
    game_ = best.game;
  }
}

void Mender::write_main_line() {
  const Trial trial = std::move(std::exchange(trials_, {}).front());
  next_stage_ = &Mender::try_next_line;
  for (const Sheet::Part& part : trial.search->sheet().parts()) is_searched_[part.index] = true;
  if (!had_error_ && !casts_doubt_on_the_play(*trial.search)) return;
  result_.search = trial.search;
  result_.searched = trial.game;
  write(trial);
}

bool Mender::write(Trial trial) {
  const std::optional<MendedLine> line = mended_line(*trial.search, *options_.words, trial.game.typed_words);
  const Sheet& sheet = trial.search->sheet();
  // A short variation fits almost anything, and then its error says more than a count does.
  if (!line || (line->is_undecided && !sheet[0].node().line().is_main())) return false;
  const std::vector<Message> earlier = doubts_in(trial.game);
  if (!line->edits.empty() && !trial.game.apply(line->edits)) return false;
  if ((line->has_guess && !options_.writes_guesses) || (line->is_undecided && has_choice_of_case(sheet))) {
    for (const Message& doubt : doubts_in(trial.game)) {
      if (std::ranges::count(earlier, doubt) == 0) withheld_.push_back(doubt);
    }
    if (line->has_guess) withheld_.push_back(msg("Only --guess writes a guess"));
    return false;
  }
  game_ = std::move(trial.game);
  changes_ += line->changes;
  return !line->is_undecided;
}

std::optional<Sheet> Mender::next_damaged_line() {
  for (; block_ < game_.blocks().size(); ++block_, variations_ = 0) {
    const Block& block = game_.blocks()[block_];
    const Record& record = block.analysis->record;
    if (!record.start || record.is_in_columns || (block.analysis->first_error() == nullptr && !game_.ignores_case))
      continue;
    if (!is_searched_[block.index]) {
      Sheet sideline = Sheet::of_main_line(game_.source(block));
      for (const Sheet::Part& part : sideline.parts()) is_searched_[part.index] = true;
      return sideline;
    }
    for (const auto all = variations_of(*block.analysis, game_.ignores_case); variations_ < all.size();) {
      const auto [open, is_damaged] = all[variations_++];
      if (is_damaged && Line(record, open).is_closed())
        return Sheet::of_variation(game_.source(block), Line(record, open));
    }
  }
  return std::nullopt;
}

void Mender::try_next_line() {
  std::optional<Sheet> line = lines_searched_++ < kMostLines ? next_damaged_line() : std::nullopt;
  if (line) add_trial(game_, std::move(*line));
  next_stage_ = line ? &Mender::write_line : &Mender::conclude;
}

void Mender::write_line() {
  write(std::move(std::exchange(trials_, {}).front()));
  next_stage_ = &Mender::try_next_line;
}

void Mender::conclude() {
  // A sheet that was joined may have brought the result.
  if (!others_.empty()) tidy_header(game_);
  const Record& record = game_.record();
  if (record.letters != own_letters_)
    result_.deeds.push_back(msg("piece letters of {language}", std::string(record.letters)));
  else if (!game_.typed_words.empty())
    result_.deeds.push_back(msg("letters respelled"));
  if (changes_ > 0) result_.deeds.push_back(plural(changes_, "{count} change", "{count} changes"));
  std::vector<Message> doubts = doubts_in(game_);
  std::ranges::move(withheld_, std::back_inserter(doubts));
  const bool is_explained =
      !doubts.empty() && (!others_.empty() ? result_.has_reading() : !withheld_.empty() || stops_only_at_doubts(game_));
  const bool keeps_an_error = game_.first_error() != nullptr && !is_explained;
  const bool has_changed = had_error_ || changes_ > 0 || result_.search;
  result_.are_moves_sound = !keeps_an_error && doubts.empty() && !has_changed;
  result_.verdict = keeps_an_error                                  ? Mending::Unread
                    : !doubts.empty() || has_doubtful_result(game_) ? Mending::Doubtful
                    : has_changed                                   ? Mending::Mended
                                                                    : Mending::Sound;
  result_.tasks.insert(result_.tasks.begin(), doubts.begin(), doubts.end());
  std::ranges::move(faults_in(game_, keeps_an_error), std::back_inserter(result_.tasks));
  // A main line that fits as it is says nothing about an error elsewhere.
  if (keeps_an_error && result_.has_reading() && result_.search->readings().front().reading.changes.empty())
    result_.search = nullptr;
  result_.names = names_of(record);
  result_.edits = game_.edits();
}

}  // namespace arbiter
