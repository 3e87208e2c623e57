#pragma once

#include "core/record/numbering.hpp"
#include "core/record/replay/columns.hpp"
#include "core/record/replay/replay_messages.hpp"
#include "core/record/replay/start_check.hpp"

namespace arbiter {

/// The one walk through a record. It plays each line of play until a move cannot be played, reports what is wrong,
/// and leaves in each token what the features need.
template <Notation N>
class Replay {
 public:
  Replay(Record& record, Findings& findings, PositionSearch* search)
      : record_(record), findings_(findings), search_(search) {}

  void run() {
    record_.numbering.in_pairs = N::kInfo.pairs_by_default;
    header_ = read_header(record_, findings_);
    Opening<Position> opening = header_.start_unknown ? Opening<Position>{} : N::open(record_, header_, findings_);
    if (opening.position && (header_.set_up_tag != nullptr || header_.setup_tags[Setup::Position] != nullptr))
      check_start(opening.position);
    judge_alone_ = opening.judge_alone;
    line_.stopped = line_.stopped_before = !opening.position;
    if (opening.position) {
      line_.positions.fill({*opening.position});
      record_.start = std::make_unique<BoardOf<Game>>(*opening.position);
    }
    if (search_ != nullptr && opening.position && is_goal(*opening.position)) search_->found = kNoToken;
    read_tokens();
    if (has_misfit_) [[unlikely]]
      check_for_columns();
    if (search_ == nullptr) return finish();
    search_->is_stopped = (outer_lines_.empty() ? line_ : outer_lines_.front()).stopped;
  }

 private:
  using Game = typename N::Game;
  using Position = typename N::Position;
  using Move = typename N::Move;
  using Written = typename N::Written;

  /// A size that is a power of two makes for cheaper indexing.
  union Slot {
    Position position{};
    std::array<std::byte, std::bit_ceil(sizeof(Position))> room;
  };

  struct Line {
    /// The position now and the one before the last move, which take turns, so that a move copies only once.
    std::array<Slot, 2> positions{};
    std::size_t now = 0;
    TokenIndex last = kNoToken;
    /// The number that the next move will bear.
    Token* number = nullptr;
    /// The parenthesis that opens this line.
    TokenIndex open = kNoToken;
    bool stopped = false;
    /// The line had stopped before its last move, so alternatives to that move are not judged either.
    bool stopped_before = false;
    bool has_move = false;
    bool inside_unclosed = false;
    NumberCheck numbers;

    [[nodiscard]] const Position& position() const { return positions[now].position; }
    [[nodiscard]] const Position& before() const { return positions[now ^ 1U].position; }
  };

  [[gnu::noinline, gnu::cold]] void check_start(std::optional<Position>& position) {
    const StartCheck<N> check(record_, header_, findings_);
    if (header_.setup_tags[Setup::Position] != nullptr) {
      denies_the_fen_ = check.check_fen(*position);
    } else if (!record_.has(TokenKind::Claim) && check.report_missing_position(*position)) {
      position.reset();
    }
  }

  [[gnu::noinline, gnu::cold]] void check_for_columns() {
    const TokenIndex second_column = stop_at_columns(record_, findings_);
    if (second_column == kNoToken) return;
    (outer_lines_.empty() ? line_ : outer_lines_.front()).stopped = true;
    std::erase_if(stops_, [&](const auto& stop) { return stop.first >= second_column; });
    if (search_ != nullptr && search_->found != kNoToken && search_->found >= second_column) search_->found.reset();
  }

  /// The hot loop. What is rare is marked `noinline`, and all else becomes one function.
  [[gnu::flatten, gnu::noinline, gnu::hot]] void read_tokens() {
    TokenIndex index = 0;
    for (Token& token : record_.tokens) {
      token.previous = line_.last;
      if (token.kind == TokenKind::Number) {
        read_number(token, index);
      } else if (token.kind == TokenKind::Move) {
        take_turn(token, index);
        if (search_ != nullptr && ends_search(index)) [[unlikely]]
          return;
      } else if (token.kind != TokenKind::Tag && (token.kind != TokenKind::Comment || token.flags != 0)) {
        read_other(token, index);
      }
      ++index;
    }
  }

  [[nodiscard]] const Position& goal() const { return BoardOf<Game>::position_of(search_->goal); }

  [[nodiscard]] bool is_goal(const Position& position) const {
    if (search_->precision == PositionSearch::Whole) return position.is_same_as(goal());
    if (search_->precision == PositionSearch::ByTest) return (*search_->test)(BoardOf<Game>(position));
    return position.has_board_of(goal()) &&
           (search_->precision == PositionSearch::BoardAlone || position.side == goal().side);
  }

  [[gnu::noinline]] bool ends_search(TokenIndex move) {
    const bool is_main = outer_lines_.empty();
    if (search_->found) return is_main;
    if (line_.stopped) return is_main && !search_->in_variations;
    if ((is_main || search_->in_variations) && is_goal(line_.position())) search_->found = move;
    // The variations on this move start from the position before it.
    return is_main && search_->precision == PositionSearch::Whole && !line_.before().may_reach(goal());
  }

  void read_number(Token& token, TokenIndex index) {
    const auto number = token.get<MoveNumber>();
    // A number with no dot counts only where it fits: "4" may be what is left of "e4".
    if (number.ending == MoveNumber::Bare && !line_.stopped &&
        (line_.number != nullptr || (line_.has_move && number_offset(number) != 0))) [[unlikely]] {
      token.kind = TokenKind::Unreadable;
      return refuse(token, index);
    }
    if (number.value != MoveNumber::kNone) line_.number = &token;
  }

  void take_turn(Token& token, TokenIndex index) {
    const auto& written = token.view<Written>();
    const Position& before = line_.position();
    Position& after = line_.positions[line_.now ^ 1U].position;
    Move move{};
    if (line_.stopped || index == denies_the_fen_ || (line_.inside_unclosed && resumes_outer_line(written, index)) ||
        !N::play(before, written, move, after)) [[unlikely]] {
      return refuse(token, index);
    }
    token.status = MoveStatus::Played;
    token.move = BoardOf<Game>::encode(move);
    if (const std::int64_t drift = line_.numbers.drift();
        line_.number != nullptr && !line_.numbers.check(record_, *line_.number, before.ply(), findings_)) [[unlikely]]
      weigh_wrong_number(written, drift);
    N::review({before, move, after, record_, token}, written, findings_);
    if (draw_watch_.may_be_drawn(before)) [[unlikely]]
      check_for_draw(index);
    ++record_.moves_played;
    line_.now ^= 1U;
    advance(index);
  }

  [[gnu::noinline]] void check_for_draw(TokenIndex move) {
    if (!is_drawn_ && outer_lines_.empty() && findings_.wants(Code::PlayAfterDraw))
      is_drawn_ = N::report_play_after_draw(line_.position(), Node(record_, move), findings_);
  }

  /// `drift` is that of the numbers before it.
  [[gnu::noinline, gnu::cold]] void weigh_wrong_number(const Written& written, std::int64_t drift) {
    has_misfit_ = true;
    if (drift == line_.numbers.drift() && number_offset() % 2 == 0) return;
    const std::optional<Position> passed = N::passed(line_.position());
    const bool fits_other_side = number_offset() % 2 != 0 && (!passed || can_be_played<N>(*passed, written));
    if (fits_other_side || (!line_.has_move && !outer_lines_.empty())) line_.number->flags |= Token::TellingNumber;
  }

  /// Question marks that stand alone where a move is due.
  [[nodiscard]] bool is_illegible(TokenIndex index) const {
    const std::vector<Token>& tokens = record_.tokens;
    if (!is_question(record_, index)) return false;
    if (record_.number_of(index) != kNoToken || (index > 0 && tokens[index - 1].has(Token::Illegible))) return true;
    if (index > 0 && tokens[index - 1].span.end == tokens[index].span.begin) return false;
    // The mark has a cell of a table to itself.
    if (index > 0 &&
        Span{tokens[index - 1].span.end, tokens[index].span.begin}.in(record_.text).find_first_of("|,\t") !=
            std::string_view::npos)
      return true;
    TokenIndex next = record_.next_in_line(index);
    if (next != kNoToken && tokens[next].is_move()) return tokens[next].span.begin == tokens[index].span.end;
    constexpr int kMostBetween = 8;
    for (int steps = 0; steps < kMostBetween && next != kNoToken && !line_.stopped; ++steps) {
      const auto number = tokens[next].get<MoveNumber>();
      if (tokens[next].kind == TokenKind::Number) return number.value != MoveNumber::kNone && number_offset(number) > 0;
      if (tokens[next].is_move()) break;
      next = record_.next_in_line(next);
    }
    return false;
  }

  void advance(TokenIndex move) {
    line_.last = move;
    line_.number = nullptr;
    line_.has_move = true;
  }

  /// How many half-moves ahead of the position a number is. A number stands for both moves of its pair.
  [[nodiscard]] std::int64_t number_offset(MoveNumber number) const {
    const std::uint32_t ply = line_.position().ply();
    const std::int64_t drift = line_.numbers.drift();
    if (number.ending == MoveNumber::Bare && number.value - drift == record_.numbering.number_at(ply)) return 0;
    return record_.numbering.ply_named_by(number, drift) - ply;
  }
  [[nodiscard]] std::int64_t number_offset() const {
    return line_.number == nullptr ? 0 : number_offset(line_.number->template get<MoveNumber>());
  }

  /// After a forgotten ")", the outer line's moves are read as the variation's. They are no second mistake.
  [[gnu::noinline, gnu::cold]] bool resumes_outer_line(const Written& written, TokenIndex index) {
    const Line& outer = outer_lines_.back();
    if (!line_.has_move || outer.stopped || !can_be_played<N>(outer.position(), written)) return false;
    if (number_offset() == 0 && can_be_played<N>(line_.position(), written)) return false;
    resumed_at_ = index;
    line_.stopped = true;
    return true;
  }

  [[gnu::noinline, gnu::cold]] void refuse(Token& token, TokenIndex index) {
    has_misfit_ = true;
    line_.stopped_before = line_.stopped;
    line_.positions[line_.now ^ 1U] = {line_.position()};
    if (judge_alone_) {
      judge_alone(token, index);
    } else if (!line_.stopped) {
      token.status = MoveStatus::Unplayable;
      report_unplayable(token, index);
    }
    line_.stopped = true;
    advance(index);
  }

  void judge_alone(Token& token, TokenIndex index) {
    if (token.kind == TokenKind::Move) {
      token.status = MoveStatus::Alone;
      return N::judge_alone(record_, token, findings_);
    }
    findings_.add(Code::UnreadableMove, token.span,
                  unplayable_message(object_to_unreadable(record_, index), record_.text_of(token)));
  }

  void report_unplayable(const Token& token, TokenIndex index) {
    const Position& position = line_.position();
    if (index == denies_the_fen_) return;
    const History<Game> history(record_, line_.last);
    std::string_view text = record_.written_span(index).in(record_.text);
    Objection objection;
    if (token.kind == TokenKind::Unreadable) {
      objection = N::object_to_word(position, Node(record_, index)).value_or(object_to_unreadable(record_, index));
    } else {
      text = N::identity(text);
      objection = object_to_move(token.get<Written>(), history);
      if (outer_lines_.empty() && line_.has_move && line_.number != nullptr && record_.text_of(*line_.number) == "1.") {
        objection.why =
            msg("{reason}. If a new game starts here, end the one before it with its result, or with *", objection.why);
      }
    }
    const Token* jump = token.kind == TokenKind::Move ? number_that_jumps(objection) : nullptr;
    if (jump != nullptr)
      objection.why = msg("{reason}. The move numbers jump to {number}, so moves are missing before that one",
                          objection.why, jump->get<MoveNumber>().value);
    Findings::Entry entry =
        history.report(objection, span_of(text, record_.text), unplayable_message(objection, text), findings_);
    stops_.emplace_back(index, objection.code);
    if (jump != nullptr && jump != line_.number) entry.relate(jump->span, msg("The numbers jump here"));
  }

  [[nodiscard]] const Token* number_that_jumps(const Objection& objection) const {
    if (objection.code == Code::GameOver || objection.code == Code::MisplacedVariation) return nullptr;
    // A missing half-move that explains the error by itself has been named already.
    const bool jumps_here = (line_.has_move || (outer_lines_.empty() && record_.inheritance != nullptr)) &&
                            number_offset() > (objection.code == Code::WrongSide ? 1 : 0);
    return jumps_here ? line_.number : line_.numbers.jump();
  }

  [[nodiscard]] Objection object_to_move(const Written& written, const History<Game>& history) const {
    const Position& position = line_.position();
    if (const std::optional<Ending> ending = Game::ending(position)) {
      Objection objection{Code::GameOver, msg("the game is over: {ending}", ending->description)};
      if (!history.steps.empty()) objection.cause = history.steps.size() - 1;
      objection.cause_note = msg("The game ended here");
      return objection;
    }
    Objection objection = N::object(position, written, history.steps);
    Misfit misfit = Misfit::None;
    if (!line_.has_move && !outer_lines_.empty()) {
      const Line& outer = outer_lines_.back();
      if (!history.steps.empty() && can_be_played<N>(history.steps.back().before, written))
        misfit = Misfit::VariationTooLate;
      if (number_offset() >= 0 && !outer.stopped && can_be_played<N>(outer.position(), written))
        misfit = Misfit::VariationTooEarly;
    }
    if (const std::optional<Position> passed = N::passed(position);
        misfit == Misfit::None && passed && can_be_played<N>(*passed, written)) {
      misfit = Misfit::OtherSide;
    }
    const bool confirmed = number_offset() == (misfit == Misfit::VariationTooLate ? -1 : 1);
    // A number that fits the position rules the misfit out, and a pin, an ambiguity or an earlier cause is reason
    // enough.
    const bool ruled_out = !confirmed && misfit != Misfit::OtherSide && line_.number != nullptr;
    if (confirmed || (!ruled_out && objection.code != Code::AmbiguousMove &&
                      (misfit != Misfit::OtherSide || !is_specific(objection)))) {
      explain_misfit(objection, misfit, confirmed, Game::kInfo.sides[index_of(position.side)],
                     Game::kInfo.sides[index_of(opponent(position.side))]);
    }
    return objection;
  }

  static bool is_specific(const Objection& objection) {
    return objection.cause ||
           (!objection.pointers.empty() && objection.pointers.front().from != objection.pointers.front().to);
  }

  void open_variation(Token& token, TokenIndex index) {
    outer_lines_.push_back(line_);
    if (line_.has_move) {
      line_.now ^= 1U;
      line_.last = record_.tokens[line_.last].previous;
      line_.stopped = line_.stopped_before;
    }
    line_.stopped_before = line_.stopped;
    line_.has_move = false;
    line_.number = nullptr;
    line_.open = index;
    if (token.get<Bracket>().partner == kNoToken) {
      line_.inside_unclosed = true;
      if (N::is_part_of_move(record_, index)) line_.stopped = line_.stopped_before = true;
    }
    token.previous = line_.last;
  }

  void close_variation() {
    line_ = outer_lines_.back();
    outer_lines_.pop_back();
  }

  [[gnu::noinline]] void read_other(Token& token, TokenIndex index) {
    switch (token.kind) {
      case TokenKind::Unreadable:
        return refuse(token, index);
      case TokenKind::Mark:
        if (!line_.stopped) N::check_mark(line_.position(), record_, index, findings_);
        if (!is_illegible(index)) return;
        token.kind = TokenKind::Unreadable;
        token.flags |= Token::Illegible;
        return refuse(token, index);
      case TokenKind::Comment:
        comment_unclosed_ |= token.has(Token::Unclosed);
        if (token.has(Token::EndsLine) && !line_.stopped)
          check_line_comment(record_, token, record_.numbering.number_at(line_.position().ply()), findings_);
        return check_comment(record_, token, findings_);
      case TokenKind::Open:
        return open_variation(token, index);
      case TokenKind::Close:
        close_variation();
        token.previous = line_.last;
        return;
      case TokenKind::Stray:
        // Where the opening bracket was forgotten, the word after it has the error already.
        if (!line_.stopped || (record_.text_of(token) == ")" && !ends_unreadable_word(token)))
          report_stray_bracket(record_, index, findings_);
        return;
      case TokenKind::Outcome:
        if (line_.stopped) return;
        return N::review(
            {line_.before(), BoardOf<Game>::decode(record_.tokens[line_.last].move), line_.position(), record_, token},
            token.get<Written>(), findings_);
      case TokenKind::Claim:
        return N::check_claim(line_.stopped ? nullptr : &line_.position(), record_, token, findings_);
      case TokenKind::Result:
        if (outer_lines_.empty()) check_result_of(&token);
        return;
      default:
        return;
    }
  }

  [[nodiscard]] bool ends_unreadable_word(const Token& bracket) const {
    if (line_.last == kNoToken) return false;
    const Token& word = record_.tokens[line_.last];
    return word.kind == TokenKind::Unreadable && word.status == MoveStatus::Unplayable &&
           word.span.end == bracket.span.begin;
  }

  void check_result_of(const Token* marker) {
    if (!findings_.wants_any()) return;
    const std::optional<Ending> ending = line_.stopped ? std::nullopt : Game::ending(line_.position());
    check_result(record_, marker, result_ == nullptr ? header_.result_tag : nullptr, ending, findings_);
    if (result_ != nullptr && !ending) compare_results(record_, *result_, *marker, findings_);
    result_ = marker;
  }

  void finish() {
    while (!outer_lines_.empty()) {
      // An unclosed comment may have swallowed the parenthesis.
      if (!comment_unclosed_)
        report_unclosed_variation(record_, record_.tokens[line_.open], resumed_at_,
                                  N::is_part_of_move(record_, line_.open), findings_);
      close_variation();
    }
    if (result_ == nullptr) check_result_of(nullptr);
    record_.last_main_move = line_.last;
    if (!line_.stopped && line_.has_move && findings_.wants_any()) N::check_end(line_.position(), record_, findings_);
    if (!stops_.empty()) report_silenced_stops(record_, stops_, findings_);
    if (!findings_.empty() && findings_.heeds_ignores()) findings_.drop(ignored_codes(record_, &findings_));
  }

  Record& record_;
  Findings& findings_;
  PositionSearch* search_;
  Header header_;
  Line line_;
  std::vector<Line> outer_lines_;
  std::vector<std::pair<TokenIndex, Code>> stops_;
  const Token* result_ = nullptr;
  TokenIndex resumed_at_ = kNoToken;
  TokenIndex denies_the_fen_ = kNoToken;
  typename N::DrawWatch draw_watch_;
  bool judge_alone_ = false;
  bool is_drawn_ = false;
  bool comment_unclosed_ = false;
  /// A move was refused, or had a wrong number.
  bool has_misfit_ = false;
};

}  // namespace arbiter
