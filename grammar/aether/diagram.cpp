
#include "core/games/aether/rules.hpp"
#include "core/text/lines.hpp"
#include "grammar/aether/parts.hpp"

namespace arbiter::grammar::aether {
namespace {

struct Flaw {
  std::string_view text;
  Message message;
};

/// Fills in the board, or says why the diagram is none.
std::optional<Flaw> read_cells(const Diagram& diagram, rules::Position& position) {
  position.size = static_cast<std::uint8_t>(diagram.size);
  if (std::ssize(diagram.rows) != diagram.size) {
    return Flaw{diagram.header, plural(diagram.rows.size(), "The diagram has {files} files, but {count} rank",
                                       "The diagram has {files} files, but {count} ranks", diagram.size)};
  }
  for (int rank = 0; rank < diagram.size; ++rank) {
    const Diagram::Row& row = diagram.rows[rank];
    if (row.text.front() != '1' + rank)
      return Flaw{row.text.substr(0, 1), msg("This row is rank {rank}: a diagram has rank 1 on top", rank + 1)};
    if (std::ssize(row.cells) != diagram.size) {
      return Flaw{row.text, plural(row.cells.size(), "Rank {rank} has {count} cell, not {size}",
                                   "Rank {rank} has {count} cells, not {size}", rank + 1, diagram.size)};
    }
    for (int file = 0; file < diagram.size; ++file) {
      const Diagram::Cell& cell = row.cells[file];
      if (!cell.mask || meant_by(*cell.mask, position) > position.full_mask()) {
        return Flaw{cell.text, msg("{cell} must be a dot or a mask of types from 0 to {size}",
                                   rules::name_of_cell(file, rank), diagram.size - 1)};
      }
      position.cells[position.cell_at(file, rank)] = meant_by(*cell.mask, position);
      position.won |= meant_by(*cell.mask, position) == position.full_mask();
    }
  }
  return std::nullopt;
}

std::optional<Flaw> first_difference(const Diagram& diagram, const rules::Position& position) {
  rules::Position shown;
  if (std::optional<Flaw> flaw = read_cells(diagram, shown)) return flaw;
  if (shown.size != position.size)
    return Flaw{diagram.header, msg("The diagram is {size}×{size}, and the game is {other_size}×{other_size}",
                                    shown.size, position.size)};
  const auto content = [](rules::Mask mask) {
    return mask == 0 ? msg("nothing") : Message::of(rules::name_of_mask(mask));
  };
  for (rules::Cell cell = 0; cell < position.cell_count(); ++cell) {
    if (shown.cells[cell] == position.cells[cell]) continue;
    return Flaw{diagram.rows[cell / position.size].cells[cell % position.size].text,
                msg("The diagram shows {shown} on {cell}, where the game has {actual}", content(shown.cells[cell]),
                    position.name_of(cell), content(position.cells[cell]))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<rules::Position> position_shown(const Record& record, const Token& diagram, Findings& findings) {
  const Diagram written = read_diagram(record.text_of(diagram));
  rules::Position position;
  std::optional<Flaw> flaw = read_cells(written, position);
  if (!flaw && position.cells == rules::Position{}.cells) flaw = Flaw{written.header, msg("The diagram has no piece")};
  if (!flaw) return position;
  findings.add(Code::BadPosition, span_of(flaw->text, record.text), flaw->message);
  return std::nullopt;
}

void compare_diagram(const rules::Position& position, const Record& record, const Token& diagram, Findings& findings) {
  const std::optional<Flaw> flaw = first_difference(read_diagram(record.text_of(diagram)), position);
  if (!flaw) return;
  Findings::Entry entry = findings.add(Code::DiagramDiffers, span_of(flaw->text, record.text), flaw->message);
  if (diagram.previous != kNoToken)
    entry.relate(record.tokens[diagram.previous].span, msg("It is checked against the position after this move"));
  if (!findings.wants_fixes()) return;
  const std::string drawn = rules::Aether::grid(position);
  const Span span{static_cast<Offset>(line_start(record.text, diagram.span.begin)), diagram.span.end};
  entry.fix(msg("Redraw the diagram"),
            {{span, with_line_ending(drawn.substr(0, drawn.size() - 1), line_ending_of(record.text))}});
}

}  // namespace arbiter::grammar::aether
