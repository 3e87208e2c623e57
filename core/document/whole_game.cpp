#include "core/document/whole_game.hpp"

#include <fmt/core.h>

#include <map>

namespace arbiter {
namespace {

/// Where a block starts with just the bare moves from `move` to the end of their line: the last of them. Else
/// `kNoToken`.
TokenIndex last_repeat(std::optional<Node> move, const Record& block) {
  for (TokenIndex index = 0; move && index < block.tokens.size(); ++index) {
    const Token& token = block.tokens[index];
    if (token.kind == TokenKind::Number || token.kind == TokenKind::Tag) continue;
    if (token.status != MoveStatus::Played || !move->is_live() || token.move != move->token().move) break;
    if (!(move = move->next())) return index;
  }
  return kNoToken;
}

class BlockJoiner {
 public:
  explicit BlockJoiner(const std::vector<Block>& blocks) : blocks_(blocks), places_(blocks.size()) {
    std::map<const Record*, std::size_t> block_of;
    std::map<const Token*, Node> originals;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
      block_of[&record(block)] = block;
      if (dialect_ == nullptr && Node(record(block)).next()) dialect_ = record(block).dialect;
      if (block == 0) continue;
      std::optional<Node> parent = blocks[block].parent;
      // A move that is only repeated stands for the one that it repeats.
      if (parent && !parent->is_start() && originals.contains(&parent->token()))
        parent = originals.at(&parent->token());
      const std::size_t host = parent ? block_of.at(&parent->record()) : block - 1;
      std::optional<Node> rival = parent ? parent->next() : std::nullopt;
      for (const std::size_t sequel : places_[host].sequels) {
        if (parent && !rival) rival = Node(record(sequel), places_[sequel].repeated).next();
      }
      const std::size_t rivals_block = rival ? block_of.at(&rival->record()) : host;
      if (rival && places_[rivals_block].sequels.empty()) places_[block].repeated = last_repeat(*rival, record(block));
      for (Node own(record(block)); places_[block].repeated != kNoToken && rival; rival = rival->next())
        originals.emplace(&(own = *own.next()).token(), *rival);
      places_[block].is_main = !rival && places_[rivals_block].is_main;
      (rival ? places_[rivals_block].variations[rival->end_of_variations()] : places_[rivals_block].sequels)
          .push_back(block);
    }
  }

  JoinedGame join() && {
    write_tags();
    for (tasks_ = {{0, 0}}; !tasks_.empty();) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      task.bracket != nullptr ? void(text_ += task.bracket) : write_tokens(task.block, task.token);
    }
    text_ += (result_.empty() || text_.ends_with('\n') ? "" : result_gap_) + result_ + "\n";
    const Segment& first = *blocks_.front().analysis->segment;
    Segment joined{std::move(text_), first.info};
    joined.info.size = joined.text.size();
    if (dialect_ != nullptr) joined.info.dialect = dialect_;
    if (first.embedding->inheritance)
      joined.embedding = std::make_shared<Segment::Embedding>(Segment::Embedding{first.embedding->inheritance});
    return {std::make_shared<const Segment>(std::move(joined)), std::move(origins_)};
  }

 private:
  /// The later blocks that go into one: after a token as variations, or at its end.
  struct Place {
    std::map<TokenIndex, std::vector<std::size_t>> variations;
    std::vector<std::size_t> sequels;
    bool is_main = true;
    /// The last of the moves with which it only repeats the end of the block before.
    TokenIndex repeated = kNoToken;
  };
  /// A block from some token on, or a bracket. A stack of them spares recursion.
  struct Task {
    std::size_t block;
    TokenIndex token;
    const char* bracket = nullptr;
  };

  [[nodiscard]] const Record& record(std::size_t block) const { return blocks_[block].analysis->record; }

  void copy(std::size_t block, const Token& token) {
    origins_.emplace_back(text_.size(), Document::Place{blocks_[block].index, token.span.begin});
    text_ += record(block).text_of(token);
  }

  /// A tag that a later block gives another value becomes a comment.
  void write_tags() {
    std::map<std::string_view, std::string> values;
    std::string others;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      for (const Token& token : record(block).tokens) {
        if (token.kind != TokenKind::Tag) continue;
        const std::string value = record(block).tag_value(token);
        const auto [known, is_new] = values.try_emplace(record(block).tag_name(token), value);
        if (!is_new && known->second != value) others += fmt::format("; {}\n", record(block).text_of(token));
        if (!is_new) continue;
        const bool is_bare = token.get<TagParts>().name_size == 0 && !token.has(Token::HeaderLine);
        text_ += is_bare ? "[FEN \"" : "";
        copy(block, token);
        text_ += is_bare ? "\"]\n" : "\n";
      }
    }
    text_ += (text_.empty() ? "" : "\n") + others;
  }

  /// Goes as far as the next variation that another block holds.
  void write_tokens(std::size_t block, TokenIndex from) {
    const std::vector<Token>& tokens = record(block).tokens;
    const Place& place = places_[block];
    const auto fork = place.variations.lower_bound(from);
    const TokenIndex end = fork == place.variations.end() ? tokens.size() : fork->first + 1;
    const bool follows_bracket = text_.ends_with('(');
    for (TokenIndex index = from; index < end; ++index) {
      const Token& token = tokens[index];
      if (token.kind == TokenKind::Tag || (token.has(Token::Derived) && token.kind != TokenKind::Move)) continue;
      if (token.kind == TokenKind::Result && place.is_main && Line::around(record(block), index).is_main()) {
        if (result_.empty() || result_ == "*") {
          result_ = record(block).text_of(token);
          result_gap_ = token.has(Token::OwnLine) ? "\n" : " ";
          continue;
        }
      }
      const bool is_first = index == from || tokens[index - 1].kind == TokenKind::Tag;
      if (!is_first)
        text_ += Span{std::min(tokens[index - 1].span.end, token.span.begin), token.span.begin}.in(record(block).text);
      if (is_first && !follows_bracket && !text_.empty() && !text_.ends_with('\n')) text_ += '\n';
      write_token(block, token);
    }
    if (end > from && (tokens[end - 1].has(Token::EndsLine) || tokens[end - 1].has(Token::OwnLine))) text_ += '\n';
    const bool has_fork = fork != place.variations.end();
    if (has_fork) tasks_.push_back({block, end});
    const std::vector<std::size_t>& later = has_fork ? fork->second : place.sequels;
    for (std::size_t left = later.size(); left-- > 0;) {
      if (has_fork) tasks_.push_back({.bracket = ")"});
      tasks_.push_back({later[left], places_[later[left]].repeated + 1});
      if (has_fork) tasks_.push_back({.bracket = " ("});
    }
  }

  void write_token(std::size_t block, const Token& token) {
    const Record& own = record(block);
    if (token.kind == TokenKind::Result) {
      if (own.text_of(token) != "*") text_ += fmt::format("{{{}}}", own.text_of(token));
    } else if (own.dialect == dialect_ || (token.status != MoveStatus::Played && token.kind != TokenKind::Outcome)) {
      copy(block, token);
    } else if (token.status == MoveStatus::Played) {
      // A block in another notation of the game is spelled anew.
      std::vector<std::string>& spellings = respelled_[block];
      if (spellings.empty()) {
        walk(own, [&](TokenIndex index, const Board* board) {
          const Token& each = own.tokens[index];
          spellings.push_back(
              each.status != MoveStatus::Played
                  ? ""
                  : dialect_->writer.spell(*board, each.move, dialect_->writer.style_with(own.letters)));
        });
      }
      text_ += (token.has(Token::SecondHalf) ? " " : "") + spellings[&token - own.tokens.data()];
    }
  }

  const std::vector<Block>& blocks_;
  std::vector<Place> places_;
  /// That of the first move.
  const Dialect* dialect_ = nullptr;
  std::map<std::size_t, std::vector<std::string>> respelled_;
  std::vector<Task> tasks_;
  std::string text_;
  std::string result_;
  const char* result_gap_ = "";
  std::vector<std::pair<Offset, Document::Place>> origins_;
};

}  // namespace

std::vector<Block> blocks_of_game(const Document& document, std::size_t first,
                                  const std::shared_ptr<const Analysis>& known) {
  const Segment& opening = *document[first].segment;
  std::vector<Block> blocks;
  // The start and each main move, which a later block may go on from.
  std::vector<Node> stops;
  bool belongs = true;
  for (std::size_t index = first; index < (opening.embedding ? document.entries().size() : first + 1); ++index) {
    const std::shared_ptr<const Segment>& segment = document[index].segment;
    if (segment->info.kind != SegmentKind::Game || &segment->info.dialect->game != &opening.info.dialect->game)
      continue;
    const auto block = known && known->segment == segment
                           ? known
                           : std::make_shared<const Analysis>(analyse(segment, Severities::strict()));
    const Record& record = block->record;
    std::optional<Node> parent;
    if (index > first) {
      if (!record.is_game()) continue;
      if (record.inheritance == nullptr) break;
      // A block whose position no earlier one gives is a game of its own, with those that follow on from it.
      belongs = record.inheritance->setup ? !stops.empty() : belongs && segment->continues_a_game();
      if (!belongs && stops.empty()) break;
      if (!belongs) continue;
      if (record.start) parent = stops[std::min(record.inheritance->stop, stops.size() - 1)];
    } else if (record.start) {
      stops.emplace_back(record);
    }
    for (const Node move : Node::end_of_game(record).path()) stops.push_back(move);
    blocks.push_back({block, index, parent});
  }
  return blocks;
}

std::size_t first_block_of(const Document& document, std::size_t index) {
  const GameInfo& game = document[index].segment->info.dialect->game;
  const auto opens_the_game = [&](const Segment& segment) {
    Record record;
    return segment.info.kind == SegmentKind::Game && &segment.info.dialect->game == &game &&
           !segment.embedding->inheritance && (read_tokens(segment, record), record.is_game());
  };
  if (!document[index].segment->continues_a_game()) return index;
  while (index > 0 && !opens_the_game(*document[index].segment)) --index;
  return index;
}

JoinedGame join_blocks(const std::vector<Block>& blocks) { return BlockJoiner(blocks).join(); }

}  // namespace arbiter
