#include "core/collection/position_filter.hpp"

#include "core/document/document.hpp"
#include "core/messages/failure.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

const Dialect& dialect_of_position(const Notations& notations, std::string_view text, const Dialect* named) {
  const Dialect* dialect = named != nullptr ? named : notations.for_position(trimmed(text));
  if (dialect == nullptr)
    throw Failure(msg("\"{text}\" is no position string of {games}", excerpt(text), notations.game_names()));
  return *dialect;
}

/// The string does not name its variant, so each is tried. `why` gets the first reason for a failure.
std::unique_ptr<Board> board_in_any_variant(const Dialect& dialect, std::string_view text, Message& why) {
  for (const std::string_view variant : dialect.game.variants) {
    Setup setup;
    setup.fields[Setup::Variant] = variant;
    setup.fields[Setup::Position] = text;
    if (auto board = dialect.reader.board(setup, why.empty() ? &why : nullptr)) return board;
  }
  return nullptr;
}

}  // namespace

std::pair<std::unique_ptr<Board>, const Dialect*> position_named(const Notations& notations, std::string_view text,
                                                                 const Dialect* dialect) {
  dialect = &dialect_of_position(notations, text, dialect);
  Message why;
  std::unique_ptr<Board> board = board_in_any_variant(*dialect, trimmed(text), why);
  if (!board) throw Failure(why);
  return {std::move(board), dialect};
}

PositionFilter filter_by_position(const Notations& notations, std::string_view text, const Dialect* dialect) {
  const std::size_t fields = split_words(text).size();
  if (fields != 1)
    return {{position_named(notations, text, dialect).first},
            fields == 2 ? PositionSearch::BoardAndSide : PositionSearch::Whole};
  dialect = &dialect_of_position(notations, text, dialect);
  Message why;
  for (const std::string_view ending : dialect->game.board_endings) {
    if (auto board = board_in_any_variant(*dialect, std::string(trimmed(text)).append(ending), why))
      return {{std::move(board)}, PositionSearch::BoardAlone};
  }
  throw Failure(why);
}

PositionFilter filter_by_moves(const Notations& notations, std::string_view moves, Proposal proposal) {
  std::vector<Proposal> proposals{proposal};
  for (const Dialect* dialect : notations.dialects())
    proposals.push_back({dialect, Proposal::Force::Notation, proposal.letters});
  PositionFilter filter;
  std::optional<Message> why;
  for (const Proposal& each : proposals) {
    const Document document(notations, {each}, moves);
    const Analysis line = analyse(document[0].segment, Severities::strict());
    const Diagnostic* error = line.first_error();
    if (error != nullptr && !why) why = error->message;
    if (error != nullptr || document.entries().size() > 1 || !Node::end_of_game(line.record).is_live()) continue;
    if (std::ranges::count(filter.boards, &line.record.dialect->game,
                           [](const auto& board) { return &board->game(); }) == 0)
      filter.boards.push_back(Node::end_of_game(line.record).board());
  }
  if (filter.boards.empty())
    throw Failure(msg("--moves takes a line of play from the start. {error}", why.value_or(Message())));
  return filter;
}

PositionFilter filter_by_material(const Notations& notations, std::string_view text) {
  PositionFilter filter{.precision = PositionSearch::ByTest};
  for (const Dialect* dialect : notations.dialects()) {
    const auto read = dialect->game.material_test;
    BoardTest test = read != nullptr ? read(trimmed(text)) : nullptr;
    if (!test) continue;
    filter.boards.push_back(dialect->reader.board({}, nullptr));
    filter.tests.push_back(std::move(test));
  }
  if (filter.tests.empty())
    throw Failure(
        msg("\"{text}\" names no material. Write it as in {examples}", excerpt(text), "KRP-KR, N3-S7, 012-3"));
  return filter;
}

}  // namespace arbiter
