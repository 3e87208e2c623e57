#include "cli/positions_given.hpp"

#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {

std::pair<std::unique_ptr<Board>, const Dialect*> position_named(const std::string& text, const Dialect* dialect) {
  if (dialect == nullptr) dialect = grammar::notations().for_position(trimmed(text));
  if (dialect == nullptr)
    throw Failure(msg("\"{text}\" is no position string of {games}", excerpt(text), grammar::notations().game_names()));
  Message why;
  // The string does not name its variant.
  for (const std::string_view variant : dialect->game.variants) {
    Setup setup;
    setup.fields[Setup::Variant] = variant;
    setup.fields[Setup::Position] = trimmed(text);
    if (auto board = dialect->reader.board(setup, why.empty() ? &why : nullptr)) return {std::move(board), dialect};
  }
  throw Failure(why);
}

Query::Position position_after(const std::string& moves, const Input& file) {
  std::vector<Proposal> proposals{file.options.proposal};
  for (const Dialect* dialect : grammar::notations().dialects())
    proposals.push_back({dialect, Proposal::Force::Notation, file.options.proposal.letters});
  Query::Position position;
  std::optional<Message> why;
  for (const Proposal& proposal : proposals) {
    const Document document(grammar::notations(), {proposal}, moves);
    const Analysis line = analyse(document[0].segment, Severities::strict());
    const Diagnostic* error = line.first_error();
    if (error != nullptr && !why) why = error->message;
    if (error != nullptr || document.entries().size() > 1 || !Node::end_of_game(line.record).is_live()) continue;
    if (std::ranges::count(position, &line.record.dialect->game, [](const auto& board) { return &board->game(); }) == 0)
      position.push_back(Node::end_of_game(line.record).board());
  }
  if (position.empty())
    throw Failure(msg("--moves takes a line of play from the start. {error}", why.value_or(Message())));
  return position;
}

}  // namespace arbiter::cli
