#include "core/document/markdown.hpp"

#include <map>

#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

bool has_own_position(const Record& record) {
  const auto is_position = [&](const Token& token) {
    return token.has(Token::Picture) || (token.kind == TokenKind::Tag && to_lower(record.tag_name(token)) == "fen");
  };
  return std::any_of(record.tokens.begin(), std::ranges::find_if(record.tokens, &Token::is_move), is_position);
}

std::optional<MoveNumber> continuing_number(const Record& record) {
  const auto first = std::ranges::find_if(
      record.tokens, [](const Token& token) { return token.is_move() || token.kind == TokenKind::Number; });
  if (first == record.tokens.end() || first->is_move()) return std::nullopt;
  const auto number = first->get<MoveNumber>();
  // A figure with no dot may be what is left of a move, or the count of a list.
  const bool is_sure =
      number.ending != MoveNumber::Bare || (first + 1 != record.tokens.end() && first[1].kind == TokenKind::Move &&
                                            first[1].span.begin < line_end(record.text, first->span.end));
  return is_sure && Numbering{}.ply_named_by(number) > 0 ? std::optional(number) : std::nullopt;
}

bool first_move_fits(const Record& record, const Board& board) {
  const std::optional<Node> move = Node(record).next();
  return !move || record.dialect->reader.attempt(*board.clone(), record, move->token()).played;
}

/// The positions of a game that runs through several blocks: its main line, and the sidelines that later blocks add.
class ContinuedGame {
 public:
  /// A block with no position of its own goes on where its first number says, or from a block with only a position.
  std::optional<Inheritance> resume(const Record& record) {
    if (has_own_position(record)) return std::nullopt;
    const std::optional<MoveNumber> number = continuing_number(record);
    if (!number && (!is_only_a_position_ || first_move_fits(record, *record.dialect->reader.board({}, nullptr))))
      return std::nullopt;
    const auto named = number ? stop_named(record, numbering_.ply_named_by(*number)) : std::nullopt;
    // The moves between are in the prose, or nowhere.
    if (end_ && number && !named && !is_only_a_position_) return Inheritance{};
    if (named) end_ = named;
    if (!end_) return Inheritance{std::nullopt, has_block_};
    Setup setup = stops_[*end_].board->setup();
    // Nobody can play from a lesson's diagram.
    if (!record.dialect->reader.board(setup, nullptr)) return Inheritance{};
    return Inheritance{std::move(setup), true, *end_, letters_};
  }

  /// A block that goes on from an earlier one has its piece letters too.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  [[nodiscard]] bool is_only_a_position() const { return is_only_a_position_; }

  /// Replays a block's game, which goes on from `resume` if it has an inheritance, and starts a new game otherwise.
  void follow(Record& record) {
    Findings findings(Severities::strict());
    record.dialect->reader.replay(record, findings, nullptr);
    if (record.inheritance == nullptr) *this = {};
    has_block_ = true;
    letters_ = std::string(record.letters);
    is_only_a_position_ = has_own_position(record) && !Node(record).next();
    if (!record.start) return end_.reset();
    numbering_ = record.numbering;
    const std::unique_ptr<Board> board = record.start->clone();
    const auto note = [&] {
      by_ply_[board->ply()].push_back(stops_.size());
      stops_.push_back({board->clone(), std::exchange(end_, stops_.size())});
    };
    if (stops_.empty()) note();
    for (const Node move : Node::end_of_game(record).path()) {
      board->play(move.token().move);
      note();
    }
    if (!Node::end_of_game(record).is_live()) end_.reset();
  }

 private:
  /// Where several lines have that move, the one that was followed last goes first, and then the newest. The first in
  /// which the block's move is legal wins.
  [[nodiscard]] std::optional<std::size_t> stop_named(const Record& record, std::int64_t ply) const {
    constexpr std::size_t kMostLines = 16;
    const auto all = by_ply_.find(ply);
    if (all == by_ply_.end()) return std::nullopt;
    std::vector<std::size_t> stops(all->second.rbegin(),
                                   all->second.rbegin() + std::min(all->second.size(), kMostLines));
    std::optional<std::size_t> own = end_;
    while (own && stops.size() > 1 && stops_[*own].board->ply() > ply) own = stops_[*own].before;
    if (own && stops_[*own].board->ply() == ply) stops.insert(stops.begin(), *own);
    const auto legal =
        std::ranges::find_if(stops, [&](std::size_t stop) { return first_move_fits(record, *stops_[stop].board); });
    return legal == stops.end() ? stops.front() : *legal;
  }

  struct Stop {
    std::unique_ptr<Board> board;
    std::optional<std::size_t> before;
  };
  std::vector<Stop> stops_;
  std::map<std::int64_t, std::vector<std::size_t>> by_ply_;
  /// Where the last block ended; nothing where that is no known position.
  std::optional<std::size_t> end_;
  Numbering numbering_;
  std::string letters_;
  bool has_block_ = false;
  bool is_only_a_position_ = false;
};

}  // namespace

void link_blocks(Segments& segments, const GameInfo& game, std::size_t first, std::size_t last) {
  const auto is_block = [&](std::size_t index) {
    return segments[index]->info.kind == SegmentKind::Game && &segments[index]->info.dialect->game == &game;
  };
  const auto starts_a_game = [&](std::size_t index) {
    return is_block(index) && segments[index]->info.recognised && !segments[index]->embedding->inheritance;
  };
  while (first > 0 && !starts_a_game(--first)) {
  }
  const auto embed = [&](std::size_t index, const Segment::Embedding& embedding) {
    const Segment& old = *segments[index];
    if (embedding != *old.embedding)
      segments[index] = std::make_shared<const Segment>(
          Segment{old.text, old.info, std::make_shared<const Segment::Embedding>(embedding)});
  };
  ContinuedGame continued;
  std::size_t previous = first;
  Record record;
  for (std::size_t index = first; index < segments.size(); ++index) {
    if (!is_block(index)) continue;
    const std::shared_ptr<const Segment> segment = segments[index];
    const auto read_with = [&](std::string_view letters) {
      record.reset(segment->readable(), letters);
      record.dialect = segment->info.dialect;
      RecordBuilder builder(record);
      record.dialect->reader.lex(builder, 0);
    };
    const std::string inherited_letters = continued.letters();
    read_with(inherited_letters.empty() ? segment->info.letters : inherited_letters);
    if (!record.is_game()) continue;
    Segment::Embedding embedding = *segment->embedding;
    embedding.inheritance = embedding.opens_block ? continued.resume(record) : std::nullopt;
    if (!embedding.inheritance && !inherited_letters.empty()) read_with(segment->info.letters);
    if (index >= last && !embedding.inheritance && starts_a_game(index)) break;
    if (embedding.inheritance && continued.is_only_a_position()) {
      Segment::Embedding prelude = *segments[previous]->embedding;
      prelude.is_prelude = true;
      embed(previous, prelude);
    }
    embedding.is_prelude = false;
    record.inheritance = embedding.inheritance ? &*embedding.inheritance : nullptr;
    continued.follow(record);
    embed(previous = index, embedding);
  }
}

}  // namespace arbiter
