#include "core/ide/completion.hpp"

#include <fmt/core.h>

#include "core/format/house_style.hpp"
#include "core/ide/glossary.hpp"
#include "core/record/stated_result.hpp"
#include "core/repair/search/fitting_moves.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A move holds at most this many words, as `[0] a1 ⊕ c2 → [0` does while it is typed.
constexpr int kMostTokensTyped = 4;
constexpr std::size_t kLongestTyped = 64;

/// How loosely typed text may match a move. A looser way is tried only where the stricter finds nothing.
enum class Likeness : std::uint8_t { HouseStyle, OtherSpelling, WithNumber };

/// One guess at where the move under the cursor begins.
struct Slot {
  Span span;
  /// The token before it.
  TokenIndex before;
  /// The move before it in its line.
  Node previous;
};

bool could_start_a_move(const Token& token) {
  return token.is_move() || token.kind == TokenKind::Mark || token.kind == TokenKind::VoidMove ||
         token.kind == TokenKind::Outcome ||
         (token.kind == TokenKind::Number && token.get<MoveNumber>().ending == MoveNumber::Bare) ||
         token.has(Token::Derived);
}

/// Finds what can be written at the cursor, reading the game in one notation.
class Completer {
 public:
  Completer(const Record& record, const HouseStyle& style, Offset cursor)
      : record_(record), style_(style), cursor_(cursor) {}

  [[nodiscard]] Completion complete(Likeness match) const {
    for (const Slot& slot : slots()) {
      if (!slot.previous.is_live()) continue;
      Completion completion{slot.span, std::string(Span{slot.span.begin, cursor_}.in(record_.text)),
                            slot.previous.board()};
      add_moves(slot, match, completion);
      add_words(slot, completion);
      if (completion.suggestions.empty()) continue;
      if (Line::around(record_, slot.before).is_main())
        completion.recount = recount(record_, record_.main_line_length() + (slot.span.empty() ? 1 : 0));
      if (completion.recount && completion.recount->span.end >= slot.span.begin) completion.recount.reset();
      return completion;
    }
    return {};
  }

 private:
  [[nodiscard]] Offset end_of_move_under_cursor(TokenIndex index) const {
    const auto& tokens = record_.tokens;
    Offset end = cursor_;
    if (tokens[index].span.end < cursor_ || runs_into_number_or_result(tokens[index])) return end;
    const bool awaits_bracket = tokens[index].kind == TokenKind::Open;
    if (!awaits_bracket) end = tokens[index].span.end;
    for (++index; index < tokens.size(); ++index) {
      if (tokens[index].kind != TokenKind::Outcome &&
          !(awaits_bracket && tokens[index].kind == TokenKind::Close && tokens[index].span.begin == cursor_))
        break;
      if (!std::ranges::all_of(Span{end, tokens[index].span.begin}.in(record_.text), is_blank)) break;
      end = tokens[index].span.end;
    }
    // The protocol keeps a completion on one line.
    return static_cast<Offset>(line_end(record_.text.substr(0, end), cursor_));
  }

  /// A move that is typed right in front of "2." or "1-0" is one word with it for now.
  [[nodiscard]] bool runs_into_number_or_result(const Token& token) const {
    const std::string_view rest = Span{cursor_, token.span.end}.in(record_.text);
    const std::size_t digits = rest.find_first_not_of("0123456789");
    return token.kind == TokenKind::Unreadable &&
           (rest == "*" || rest == "1-0" || rest == "0-1" || rest == "1/2-1/2" ||
            (digits > 0 && digits != std::string_view::npos && rest[digits] == '.'));
  }

  /// The longest guess first.
  [[nodiscard]] std::vector<Slot> slots() const {
    const auto& tokens = record_.tokens;
    TokenIndex last = token_from(record_, cursor_);
    if (last != kNoToken && tokens[last].span.begin == cursor_) {
      const bool continues_word = last > 0 && tokens[last - 1].span.end == cursor_ && tokens[last - 1].is_move();
      if (!tokens[last].is_move() || continues_word) --last;
    }
    if (last == kNoToken) return {{{cursor_, cursor_}, kNoToken, Node(record_)}};

    const Token& token = tokens[last];
    const bool touches = token.span.touches(cursor_);
    std::vector<Slot> slots;
    // After a space, only an unfinished move goes on.
    for (TokenIndex first = last;
         (touches || token.kind == TokenKind::Unreadable) && first != kNoToken && last - first < kMostTokensTyped;
         --first) {
      const std::string_view typed = Span{tokens[first].span.begin, cursor_}.in(record_.text);
      if (typed.size() > kLongestTyped || std::ranges::any_of(typed, is_line_end)) break;
      if (could_start_a_move(tokens[first]) && !tokens[first].has(Token::SecondHalf)) {
        slots.push_back(
            {{tokens[first].span.begin, end_of_move_under_cursor(last)}, first - 1, Node::before(record_, first)});
      }
      if (typed.empty()) break;  // at the start of a move, the one before it is finished
    }
    std::reverse(slots.begin(), slots.end());
    const bool in_word =
        touches && (cursor_ < token.span.end || token.kind == TokenKind::BadTag ||
                    (could_start_a_move(token) && !is_judgement(token)) || token.kind == TokenKind::Result);
    if (!in_word)
      slots.push_back({{cursor_, cursor_}, last, token.is_move() ? Node(record_, last) : Node::before(record_, last)});
    return slots;
  }

  [[nodiscard]] bool is_judgement(const Token& token) const {
    return token.kind == TokenKind::Mark &&
           std::string_view("!?$").find(record_.text[token.span.begin]) != std::string_view::npos;
  }

  [[nodiscard]] bool number_is_due(const Slot& slot, const Board& board) const {
    TokenIndex at = slot.before;
    bool interrupted = slot.previous.is_start();
    for (; at != kNoToken &&
           (record_.tokens[at].kind == TokenKind::Comment || record_.tokens[at].kind == TokenKind::VoidMove);
         --at) {
      interrupted |= !style_.dialect->info.one_move_a_line;
    }
    const TokenKind kind = at == kNoToken ? TokenKind::Tag : record_.tokens[at].kind;
    if (kind == TokenKind::Number) return false;
    if (kind == TokenKind::Open && style_.dialect->info.numbers_variations) return true;
    return style_.number_is_due(board, interrupted || kind == TokenKind::Open || kind == TokenKind::Close);
  }

  /// New text, with what keeps it apart from its neighbours.
  [[nodiscard]] std::string set_apart(const Slot& slot, std::string text) const {
    const std::string_view after = record_.text.substr(slot.span.end, 1);
    if (!after.empty() && (is_digit(after[0]) || after == "*" || after == "{" || after == "(")) text += ' ';
    if (slot.before == kNoToken || !slot.span.empty()) return text;
    const Token& token = record_.tokens[slot.before];
    const bool may_touch =
        token.kind == TokenKind::Open || (token.kind == TokenKind::Number && !style_.space_after_number);
    if (token.span.end != slot.span.begin || may_touch) return text;
    return text.insert(0, token.has(Token::OwnLine) ? line_ending_of(record_.text) : " ");
  }

  void add_moves(const Slot& slot, Likeness match, Completion& completion) const {
    const Board& board = *completion.board;
    const Dialect& dialect = *style_.dialect;
    const std::string typed = dialect.typing.fold(completion.typed);
    const bool numbered = number_is_due(slot, board);
    const auto fits = [&](const std::string& spelling) { return dialect.typing.fold(spelling).starts_with(typed); };
    for (const MoveCode move : board.legal_moves()) {
      const std::string label = style_.spell(board, move);
      const std::string text = numbered ? style_.with_number(board, label) : label;
      const bool matches = match == Likeness::HouseStyle ? fits(label)
                           : match == Likeness::OtherSpelling
                               ? std::ranges::any_of(dialect.typing.other_spellings(board, move), fits)
                               : fits(text);
      if (matches)
        completion.suggestions.push_back(
            {Suggestion::Kind::Move, Message::of(label), set_apart(slot, text), board.view().describe(move), move});
    }
  }

  void add_words(const Slot& slot, Completion& completion) const {
    const Board& board = *completion.board;
    const std::optional<Ending> ending = board.ending();
    const std::string& typed = completion.typed;
    if (!Line::around(record_, slot.before).is_main()) return;
    const auto offer = [&](std::string_view word, Message detail) {
      if (!to_lower(word).starts_with(to_lower(typed))) return;
      completion.suggestions.push_back(
          {Suggestion::Kind::Word, Message::of(word), set_apart(slot, std::string(word)), std::move(detail)});
    };
    if (ending) {
      const bool has_result = record_.next_move(slot.before) == kNoToken && record_.has(TokenKind::Result);
      if (has_result) return;
      offer(marker_of(ending->result), ending->description.capitalised());
      for (const std::string& phrase : style_.dialect->typing.phrases(board))
        offer(phrase, ending->description.capitalised());
    } else if (typed.size() > 1 && completion.suggestions.empty()) {
      // A game may be resigned or agreed drawn anywhere, but only someone who starts to type that is offered it.
      for (const Result result : {Result::FirstWins, Result::SecondWins, Result::Draw})
        offer(marker_of(result), msg("The result"));
    }
  }

  const Record& record_;
  const HouseStyle& style_;
  Offset cursor_;
};

bool has_settled_moves(const Record& record, Offset cursor) {
  return std::ranges::any_of(
      record.tokens, [&](const Token& token) { return token.kind == TokenKind::Move && !token.span.touches(cursor); });
}

/// The style of the nearest game with moves before a segment.
std::optional<HouseStyle> earlier_style(const Document& document, std::size_t index) {
  constexpr std::size_t kFurthest = 8;
  for (std::size_t back = 1; back <= std::min(index, kFurthest); ++back) {
    const std::shared_ptr<const Segment>& segment = document[index - back].segment;
    if (segment->info.kind == SegmentKind::Markdown) break;
    if (segment->info.recognised) return HouseStyle::of(analyse(segment, Severities::strict()).record);
  }
  return std::nullopt;
}

/// The first move decides a game's notation, so each one that could be meant is tried.
Completion complete_first_move(const Document& document, const Segment& segment, std::string_view text, Offset cursor,
                               const std::optional<HouseStyle>& earlier) {
  const Dialect& likeliest = earlier && !segment.info.recognised ? *earlier->dialect : *segment.info.dialect;
  std::vector<const Dialect*> dialects{&likeliest};
  for (const Dialect* dialect : document.notations().dialects()) {
    const bool allowed = document.options().proposal.force != Proposal::Force::Notation &&
                         dialect->info.language == likeliest.info.language;
    if (allowed && dialect != &likeliest) dialects.push_back(dialect);
  }
  // "1. 8" is more likely a notation that has numbers.
  if (!segment.info.recognised && text.find('.') < cursor) {
    std::stable_partition(dialects.begin() + 1, dialects.end(),
                          [](const Dialect* dialect) { return dialect->info.numbers != Numbers::Optional; });
  }
  std::vector<Analysis> readings;
  readings.reserve(dialects.size());
  for (const Dialect* dialect : dialects)
    readings.push_back(analyse_instead(segment, std::string(text), *dialect, Severities::strict()));
  for (const Likeness match : {Likeness::HouseStyle, Likeness::OtherSpelling, Likeness::WithNumber}) {
    for (const Analysis& reading : readings) {
      const Record& record = reading.record;
      const bool numbered = std::ranges::any_of(record.tokens, [&](const Token& token) {
        return token.kind == TokenKind::Number && token.get<MoveNumber>().ending != MoveNumber::Bare;
      });
      HouseStyle style = HouseStyle::of(record);
      if (earlier && earlier->dialect == record.dialect && !numbered) style = *earlier;
      Completion completion = Completer(record, style, cursor).complete(match);
      if (completion.suggestions.empty()) continue;
      // A spelling is no use if the game would then be read in another notation.
      const std::string sample = english(completion.suggestions.front().label);
      if (record.dialect == &likeliest ||
          record.dialect->reader.recognise(sample, numbered) >= likeliest.reader.recognise(sample, numbered))
        return completion;
    }
  }
  return {};
}

void add_tag_block(const GameInfo& game, std::string_view line_ending, Completion& completion) {
  std::string block;
  for (const KnownTag& tag : known_tags(game)) {
    if (!tag.blank_value.empty()) block += fmt::format("[{} \"{}\"]{}", tag.name, tag.blank_value, line_ending);
  }
  completion.suggestions.push_back(
      {Suggestion::Kind::TagBlock, msg("New game"), block.append(line_ending), msg("The seven usual tags")});
}

/// Adds tag names where a line starts with "[" and a name is being typed.
void add_tag_names(const Record& record, std::string_view text, Offset cursor, std::string_view line_ending,
                   Completion& completion) {
  const std::string_view typed = trimmed(text.substr(0, cursor).substr(line_start(text, cursor)));
  if (!typed.starts_with('[') || typed.find_first_of(" \"]") != std::string_view::npos ||
      span_of(typed, text).end != cursor)
    return;
  Span span{span_of(typed, text).begin, static_cast<Offset>(line_end(text, cursor))};
  const std::string_view rest = Span{cursor, span.end}.in(text);
  const bool has_value = rest.find('"') != std::string_view::npos;
  if (has_value) span.end = cursor + static_cast<Offset>(rest.find_first_of(" \t\""));
  if (!completion.suggestions.empty()) span = completion.span;
  completion.span = span;
  completion.typed = typed;
  if (typed == "[" && !record.has(TokenKind::Tag)) add_tag_block(record.dialect->game, line_ending, completion);
  for (const KnownTag& tag : known_tags(record.dialect->game)) {
    if (!to_lower(tag.name).starts_with(to_lower(typed.substr(1))) ||

        (!has_value && record.find_tag(tag.name) != nullptr))
      continue;
    completion.suggestions.push_back({Suggestion::Kind::TagName, Message::of(tag.name),
                                      fmt::format("[{}{}", tag.name, has_value ? "" : " \"\"]"), tag.meaning});
  }
}

/// On an illegible move, offers every legal one in its place, and first those that fit what follows.
std::optional<Completion> complete_illegible(const Document& document, Document::Place place,
                                             const Analysis& analysis) {
  const Record& record = analysis.record;
  const TokenIndex index = token_from(record, place.offset);
  if (index == kNoToken || !record.tokens[index].span.touches(place.offset)) return std::nullopt;
  const std::optional<FittingMoves> fitting =
      fitting_moves(Sheet::Source::borrowed(analysis, &document, place.index), index);
  if (!fitting) return std::nullopt;
  const Span span = record.tokens[index].span;
  Completion completion{span, std::string(Span{span.begin, place.offset}.in(record.text)),
                        Node::before(record, index).board()};
  completion.is_ranked = fitting->run > 0;
  std::vector<MoveCode> moves = fitting->moves;
  for (const MoveCode move : completion.board->legal_moves()) {
    if (std::ranges::count(fitting->moves, move) == 0) moves.push_back(move);
  }
  const HouseStyle style = HouseStyle::of(record);
  const bool touches_a_move = index + 1 < record.tokens.size() && record.tokens[index + 1].is_move() &&
                              record.tokens[index + 1].span.begin == span.end;
  for (const MoveCode move : moves) {
    const std::string label = style.spell(*completion.board, move);
    Message detail = completion.board->view().describe(move);
    if (completion.is_ranked && completion.suggestions.size() < fitting->moves.size()) {
      detail = plural(fitting->run, "{change}: the next move is then legal",
                      "{change}: the next {count} moves are then legal", detail);
    }
    completion.suggestions.push_back(
        {Suggestion::Kind::Move, Message::of(label), label + (touches_a_move ? " " : ""), std::move(detail), move});
  }
  return completion;
}

bool is_in_comment(const Record& record, Offset cursor) {
  const TokenIndex index = cursor == 0 ? kNoToken : token_from(record, cursor - 1);
  if (index == kNoToken || record.tokens[index].kind != TokenKind::Comment) return false;
  const Token& comment = record.tokens[index];
  return cursor < comment.span.end || comment.has(Token::Unclosed) ||
         (cursor == comment.span.end && comment.has(Token::EndsLine));
}

}  // namespace

void put_best_moves_first(Completion& completion, const ExactValues& values) {
  const Evaluation* known =
      completion.board && values.covers(*completion.board) ? values.look_up(*completion.board) : nullptr;
  if (known == nullptr || completion.is_ranked) return;
  std::ranges::stable_sort(completion.suggestions, std::greater{}, [&](const Suggestion& suggestion) {
    if (suggestion.kind != Suggestion::Kind::Move) return -1;
    const bool leads_the_line =
        known->value == Value::Win && !known->line.empty() && known->line.front() == suggestion.move;
    return static_cast<int>(known->value_of(suggestion.move).value_or(Value::Draw)) + (leads_the_line ? 1 : 0);
  });
  for (Suggestion& suggestion : completion.suggestions) {
    const std::optional<Value> value = known->value_of(suggestion.move);
    if (suggestion.kind != Suggestion::Kind::Move || !value) continue;
    suggestion.value = name_of(*value);
    suggestion.detail = msg("{value}: {move}", name_of(*value), suggestion.detail);
  }
}

void put_most_played_first(Completion& completion, const std::function<std::size_t(MoveCode)>& games_of) {
  const auto games_with = [&](const Suggestion& suggestion) {
    return suggestion.kind == Suggestion::Kind::Move ? games_of(suggestion.move) : 0;
  };
  if (!completion.is_ranked) std::ranges::stable_sort(completion.suggestions, std::greater{}, games_with);
  for (Suggestion& suggestion : completion.suggestions) {
    if (const std::size_t games = games_with(suggestion))
      suggestion.detail = msg("{value}: {move}", plural(games, "{count} game", "{count} games"), suggestion.detail);
  }
}

Completion complete(const Document& document, Document::Place place, const Analysis& analysis) {
  const Segment& segment = *analysis.segment;
  const Record& record = analysis.record;
  const Offset cursor = place.offset;
  const bool is_prose = segment.info.kind == SegmentKind::Heading || segment.info.kind == SegmentKind::NoNotation;
  if ((segment.info.kind != SegmentKind::Game && !is_prose) || is_in_comment(record, cursor)) return {};
  const std::string_view line_ending = document.line_ending_near(place.index);
  const bool starts_line = line_start(record.text, cursor) == cursor;

  if (std::optional<Completion> illegible = complete_illegible(document, place, analysis)) return std::move(*illegible);
  if (is_after_result(record, cursor)) {
    Completion completion =
        complete_first_move(document, Segment{"", {0, SegmentKind::Game, record.dialect}}, "", 0,
                            segment.info.recognised ? HouseStyle::of(record) : earlier_style(document, place.index));
    completion.span = {cursor, cursor};
    completion.recount.reset();
    if (starts_line) add_tag_block(record.dialect->game, line_ending, completion);
    return completion;
  }
  if (has_settled_moves(record, cursor)) {
    const HouseStyle style = HouseStyle::of(record);
    Completion completion;
    for (const Likeness match : {Likeness::HouseStyle, Likeness::OtherSpelling, Likeness::WithNumber}) {
      if (completion.suggestions.empty()) completion = Completer(record, style, cursor).complete(match);
    }
    const std::optional<Node> first_move = Node(record).next();
    const bool above_moves = !first_move || cursor <= first_move->span().end;
    if (above_moves || completion.suggestions.empty())
      add_tag_names(record, record.text, cursor, line_ending, completion);
    return completion;
  }
  Completion completion =
      complete_first_move(document, segment, record.text, cursor, earlier_style(document, place.index));
  add_tag_names(record, record.text, cursor, line_ending, completion);
  if (!is_prose && !record.is_game() && starts_line) add_tag_block(record.dialect->game, line_ending, completion);
  return completion;
}

}  // namespace arbiter
