#include "core/repair/wording.hpp"

#include "core/text/words.hpp"

namespace arbiter {

Message Wording::title(const Sheet& sheet) const {
  if (change.kind == Correction::Swap)
    return msg("Swap {move} and {other_move}", excerpt(sheet[change.at].text()), excerpt(sheet[change.at + 1].text()));
  if (change.kind == Correction::Recount) return msg("Renumber the moves from here");
  if (meant == written) return msg("{move}, as written", numbered);
  if (meant.empty()) return msg("Remove {moves}", excerpt(written));
  if (written.empty()) return msg("Insert {moves}", numbered);
  return msg("{move} in place of {written}", numbered, excerpt(written));
}

std::vector<Wording> wordings_of(const Sheet& sheet, std::span<const Correction> changes) {
  const auto add_word = [](std::string& text, std::string_view word) {
    text.append(text.empty() || word.empty() ? "" : " ").append(word);
  };
  std::vector<Wording> wordings;
  Playthrough play(sheet, changes);
  do {
    const Correction* change = play.change();
    if (change == nullptr) continue;
    const Sheet::Place& place = sheet[change->at];
    const Sheet::Part& part = sheet.parts()[place.part];
    Wording& wording = wordings.emplace_back(Wording{*change, part.index, place.token->span.begin});
    for (std::size_t at = change->at; at < change->end(); ++at) add_word(wording.written, sheet[at].text());
    std::unique_ptr<Board> board = play.board().clone();
    for (const MoveCode move : change->played()) {
      const std::string spelling =
          change->places == 1 ? sheet.spell(change->at, *board, move) : part.style.spell(*board, move);
      const bool is_numbered = wording.meant.empty() || part.style.number_is_due(*board, false);
      add_word(wording.meant, spelling);
      add_word(wording.numbered, is_numbered ? part.style.with_number(*board, spelling) : spelling);
      board->play(move);
    }
    wording.board = std::move(board);
  } while (play.step());
  return wordings;
}

}  // namespace arbiter
