#include "core/collection/merged_game.hpp"

#include <fmt/core.h>

#include "core/collection/players.hpp"
#include "core/messages/failure.hpp"
#include "core/record/limits.hpp"
#include "core/record/notes/review_notes.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// The ending of a game names these, unless they are long, and the merged game has the others of its own.
bool is_said_otherwise(const Record& record, const Token& tag, std::string_view names) {
  const auto is_named = [&](std::string_view name) { return is_same_name(name, record.tag_name(tag)); };
  return std::ranges::any_of(Setup::kTagNames, is_named) || is_named("SetUp") || is_named("Letters") ||
         is_named("Result") ||
         ((is_named("Event") || is_player_tag(record, tag)) &&
          names.find(trimmed(record.tag_value(tag))) != std::string_view::npos);
}

}  // namespace

MergedGame::MergedGame(const Analysis& first)
    : start_(first.record.start->clone()), style_(HouseStyle::standard(first.record)), score_(score_of(first.record)) {
  const Dialect& dialect = *first.record.dialect;
  style_.uses_numbers = true;
  style_.numbers_both = style_.numbering.in_pairs && !dialect.info.pairs_by_default;
  // English letters need the tag too, in a folder that is set to others.
  if (style_.moves != 0 || dialect.writer.style_with(first.segment->info.letters) != 0)
    letters_ = style_.moves != 0 ? first.record.letters : dialect.info.letters.front();
}

MergedGame::Place MergedGame::reply_to(Place place, MoveCode code) {
  constexpr std::size_t kBytesOfAMove = 6;
  Place* link = &moves_[place].first_reply;
  while (*link != kStart && moves_[*link].code != code) link = &moves_[*link].next_sibling;
  Place reply = *link;
  if (reply == kStart) {
    // A move may have a number, and one that opens a variation has brackets and gives the next move a number.
    tokens_ += link != &moves_[place].first_reply ? 5 : moves_[place].depth % 2 == 0 ? 2 : 1;
    bytes_ += kBytesOfAMove;
    reply = *link = moves_.size();
    moves_.push_back({.code = code, .parent = place, .depth = moves_[place].depth + 1});
  }
  if (std::exchange(moves_[reply].last_game, games_) != games_) ++moves_[reply].games;
  return reply;
}

void MergedGame::note(Note note, std::string_view text) {
  const auto hash_of = std::hash<std::string_view>{};
  text = trimmed(text);
  if (text.empty()) return;
  std::uint64_t key = mix_key(mix_key(note.place, std::uint64_t{note.rival} << 32U), note.kind);
  for (const std::string_view word : split_words(text)) key = mix_key(key, hash_of(word));
  const bool is_personal = note.kind == Note::Mark || text.find("[%") != std::string_view::npos;
  if (is_personal) {
    note.source = sources_.size() - 1;
    key = mix_key(key, hash_of(sources_.back()));
  }
  const auto [known, is_new] = known_notes_.try_emplace(key, notes_.size());
  if (!is_new) return void(++notes_[known->second].times);
  is_source_used_ |= is_personal;
  note.text.begin = texts_.size();
  note.text.end = (texts_ += with_line_ending(text, "\n")).size();
  notes_.push_back(note);
  ++tokens_;
  bytes_ += text.size() + 3;
}

void MergedGame::keep_common_tags(const Record& record) {
  const auto written = [&](const Token& tag) { return tag.get<TagParts>().value.in(record.text); };
  for (const Token& token : record.tokens) {
    if (games_ == 1 && token.kind == TokenKind::Tag && record.find_tag(record.tag_name(token)) == &token)
      tags_.emplace_back(record.tag_name(token), written(token));
  }
  std::erase_if(tags_, [&](const auto& tag) {
    const Token* own = record.find_tag(tag.first);
    return own == nullptr || written(*own) != tag.second;
  });
}

void MergedGame::add(const Record& record) {
  const std::string names = names_of(record);
  moves_[kStart].games = ++games_;
  // A name that no note refers to is not kept.
  if (!std::exchange(is_source_used_, false) && !sources_.empty()) sources_.pop_back();
  sources_.push_back(names.empty() ? fmt::format("#{}", games_) : names);
  // The merged game's own tag has only the position.
  note({Note::Comment, kStart}, fen_with_operations(record));
  std::vector<Place> places(record.tokens.size());
  const auto place_of = [&](TokenIndex move) { return move == kNoToken ? kStart : places[move]; };
  std::vector<bool> is_of_review(record.tokens.size());
  const ReviewParts review = review_parts(record);
  for (const TokenIndex token : review.tokens) is_of_review[token] = true;
  for (const auto& comment : review.words) is_of_review[comment.first] = true;
  std::vector<std::string_view> lead_ins;
  bool awaits_move = false;
  Place rival = kStart;
  std::size_t depth = 0;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    const Place before = place_of(token.previous);
    depth += token.kind == TokenKind::Open ? 1 : token.kind == TokenKind::Close ? -1 : 0;
    if (token.status == MoveStatus::Played) {
      places[index] = reply_to(before, token.move);
      moves_[places[index]].main_lines += depth == 0 ? 1 : 0;
    }
    if (token.kind == TokenKind::Open) rival = place_of(Line(record, index).replaced().index());
    if (token.kind == TokenKind::Open || token.kind == TokenKind::Number) awaits_move = true;
    if (token.kind == TokenKind::Mark)
      note({.kind = Note::Mark, .place = before, .is_of_review = is_of_review[index]}, record.text_of(token));
    if (token.kind == TokenKind::Comment || token.kind == TokenKind::VoidMove ||
        (token.kind == TokenKind::Prose && !token.has(Token::Derived)) ||
        (token.kind == TokenKind::Result && depth > 0)) {
      const std::string_view text =
          token.kind == TokenKind::Comment ? comment_text(record, token) : record.text_of(token);
      awaits_move ? lead_ins.push_back(text)
                  : note({.kind = Note::Comment, .place = before, .is_of_review = is_of_review[index]}, text);
    }
    if (token.status != MoveStatus::Played && token.kind != TokenKind::Close && index + 1 < record.tokens.size())
      continue;
    for (const std::string_view text : std::exchange(lead_ins, {}))
      note(token.is_move() ? Note{Note::LeadIn, places[index], rival} : Note{Note::Comment, before}, text);
    awaits_move = false;
    rival = kStart;
  }

  keep_common_tags(record);
  const std::string score = score_of(record);
  std::string ending = names + (names.empty() || score.empty() ? "" : ", ") + score;
  const Place end = place_of(record.last_main_move);
  if (games_ == 1) only_ending_ = ending;
  if (only_ending_ != ending || (games_ > 1 && end != last_end_)) only_ending_.reset();
  for (const Token& tag : record.tokens) {
    if (tag.kind != TokenKind::Tag || is_said_otherwise(record, tag, names)) continue;
    if (const std::string value = record.tag_value(tag); value.find_first_not_of("?. ") != std::string::npos)
      ending += fmt::format("{}{}: {}", kTagSign, record.tag_name(tag), printable(value));
  }
  note({Note::Ending, last_end_ = end}, ending);
  check_limits();
}

std::vector<MergedGame::Place> MergedGame::graft(MergedGame guest, Place at) {
  ++games_;
  only_ending_.reset();
  std::erase_if(tags_, [&](const auto& tag) { return std::ranges::count(guest.tags_, tag) == 0; });
  std::vector<Place> places{at};
  for (const Move& move : std::span(guest.moves_).subspan(1)) {
    Move& own = moves_[places.emplace_back(reply_to(places[move.parent], move.code))];
    own.games += move.games - 1;
    own.main_lines += move.main_lines;
  }
  for (Note note : guest.notes_) {
    note.place = places[note.place];
    note.rival = note.rival == kStart ? kStart : places[note.rival];
    note.source += sources_.size();
    note.text = {static_cast<Offset>(note.text.begin + texts_.size()),
                 static_cast<Offset>(note.text.end + texts_.size())};
    notes_.push_back(note);
  }
  sources_.insert(sources_.end(), guest.sources_.begin(), guest.sources_.end());
  texts_ += guest.texts_;
  tokens_ += guest.notes_.size();
  bytes_ += guest.texts_.size();
  check_limits();
  return places;
}

bool MergedGame::is_set_up() const {
  Setup usual = start_->setup();
  usual.fields[Setup::Position].reset();
  const std::unique_ptr<Board> usual_start = style_.dialect->reader.board(usual, nullptr);
  return !usual_start || usual_start->position_string() != start_->position_string();
}

void MergedGame::each_position(const std::function<void(Place, const Board&)>& visit) const {
  for (std::vector<std::pair<Place, std::shared_ptr<const Board>>> waiting{{kStart, nullptr}}; !waiting.empty();) {
    const auto [place, before] = std::move(waiting.back());
    waiting.pop_back();
    const Move& move = moves_[place];
    const std::shared_ptr<const Board> board = before ? before->after(move.code) : start_->clone();
    if (move.next_sibling != kStart) waiting.emplace_back(move.next_sibling, before);
    if (move.first_reply != kStart) waiting.emplace_back(move.first_reply, board);
    visit(place, *board);
  }
}

void MergedGame::check_limits() const {
  if (tokens_ > limits::kGameTokens || bytes_ > limits::kGameBytes)
    throw Failure(
        msg("the merged game would be past the limit of one game, which is about a million moves or {limit} MiB. "
            "Choose fewer games with `arbiter find`",
            limits::kGameBytes >> 20U));
}

}  // namespace arbiter
