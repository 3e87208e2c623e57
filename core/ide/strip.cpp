#include "core/ide/strip.hpp"

#include "core/format/evidence.hpp"
#include "core/record/notes/own_notes.hpp"
#include "core/record/tags/header.hpp"
#include "core/review/notes.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

/// A directive holds for the whole game, so one inside the variation moves to the start.
void remove_variation(const Record& record, TokenIndex open, GameEditor& editor) {
  editor.remove(open);
  for (TokenIndex index = open; index < Line(record, open).close(); ++index) {
    if (record.tokens[index].kind != TokenKind::Comment) continue;
    if (const std::string_view directive = read_directive(comment_text(record, record.tokens[index])).whole;
        !directive.empty())
      editor.add_comment(Node(record), directive);
  }
}

}  // namespace

void strip(const Record& record, NoteKinds kinds, GameEditor& editor) {
  const auto takes = [&](NoteKind kind) { return kinds[static_cast<std::size_t>(kind)]; };
  if (takes(NoteKind::Review)) remove_review(record, editor);
  const std::vector<Evidence> evidence = evidence_in(record, false);
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Open && takes(NoteKind::Variations) && Line(record, index).is_closed()) {
      remove_variation(record, index, editor);
      index = Line(record, index).close();
    }
    if (token.kind == TokenKind::Mark && takes(NoteKind::Marks) && evidence[index] != Evidence::Everything)
      editor.remove(index);
    // One that is never closed may have swallowed moves.
    if (token.kind != TokenKind::Comment || token.has(Token::Unclosed) || token.has(Token::HoldsMoves)) continue;
    const std::string_view text = comment_text(record, token);
    // Without its directive, a game would have errors again, and mending would change what was played.
    if (const std::string_view directive = read_directive(text).whole;
        takes(NoteKind::Comments) && !directive.empty()) {
      const Span all = span_of(text, record.text);
      const Span kept = span_of(directive, record.text);
      for (const Span part : {Span{all.begin, kept.begin}, Span{kept.end, all.end}}) {
        if (!part.empty()) editor.rewrite({part, ""});
      }
    } else if (takes(NoteKind::Comments) || (takes(NoteKind::Mending) && mending_note(text)) ||
               (takes(NoteKind::Clocks) && token.has(Token::Clock))) {
      editor.remove(index);
    } else if (takes(NoteKind::Clocks)) {
      std::vector<Span> clocks;
      for (const CommentCommand& command : commands_in(text)) {
        if (is_clock(command)) clocks.push_back(span_of(command.whole, record.text));
      }
      editor.remove_words(index, clocks);
    }
  }
}

}  // namespace arbiter
