#include "core/collection/openings.hpp"

#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {

void Openings::add(const std::shared_ptr<const Segment>& game) {
  constexpr std::size_t kLongestName = 120;
  const Analysis analysis = analyse(game, Severities::strict().without_hints());
  std::string name;
  for (const auto& [tag, joint] :
       {std::pair{"ECO", ""}, {"Opening", " "}, {"Variation", ": "}, {"SubVariation", ", "}}) {
    if (const std::string part = tag_text(analysis.record, tag); !part.empty())
      name += (name.empty() ? "" : joint) + part;
  }
  const Node end = Node::end_of_game(analysis.record);
  if (!name.empty() && end.is_live()) names_.try_emplace(end.board()->key(), excerpt(name, kLongestName));
}

std::string Openings::name_at(Node move) const {
  // Further than any book goes.
  constexpr std::size_t kMostMoves = 80;
  if (names_.empty() || !move.record().start) return "";
  const std::unique_ptr<Board> board = move.record().start->clone();
  auto last = names_.find(board->key());
  const std::vector<Node> path = move.path();
  for (const Node step : std::span(path).first(std::min(path.size(), kMostMoves))) {
    board->play(step.token().move);
    if (const auto found = names_.find(board->key()); found != names_.end()) last = found;
  }
  return last == names_.end() ? "" : last->second;
}

}  // namespace arbiter
