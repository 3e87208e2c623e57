// The games of a document, for a client that lists them.

#include "core/record/notes/own_notes.hpp"
#include "core/record/people/names.hpp"
#include "core/record/tags/tags.hpp"
#include "grammar/registry.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// The moves that mending has guessed or left open.
std::ptrdiff_t guesses_in(const Record& record) {
  return std::ranges::count_if(record.tokens, [&](const Token& token) {
    const auto note = token.kind == TokenKind::Comment ? mending_note(comment_text(record, token)) : std::nullopt;
    return note && (note->is_guess || note->kind == MendingNote::Undecided);
  });
}

/// A notation with no extension of its own shares that of its game.
std::string extension_of(const Dialect& dialect) {
  if (!dialect.info.extensions.empty()) return std::string(dialect.info.extensions.front());
  for (const Dialect* other : grammar::notations().dialects()) {
    if (&other->game == &dialect.game && !other->info.extensions.empty()) return extension_of(*other);
  }
  return "";
}

bool is_played_by(const Record& record, const Name& typed) {
  return typed.words().empty() || std::ranges::any_of(players_of(record), [&](const std::string& player) {
           return typed.completes_to(Name(player));
         });
}

}  // namespace

Job<std::vector<Json>> game_list(const OpenDocument& open, const Json& params, const Client& client) {
  const Json& player = find(params, {"player"});
  const auto visit = [typed = Name(player.is_string() ? player.get<std::string>() : ""), &words = client.words,
                      severities = open.project.severities.without_hints(),
                      number = std::size_t{0}](const Document& document, std::size_t index, Span, auto& list) mutable {
    const Analysis analysis = analyse(document[index].segment, severities);
    const Record& record = analysis.record;
    if (!record.is_game()) return true;
    ++number;
    if (!is_played_by(record, typed)) return true;
    const auto count = [&](Severity severity) {
      return std::ranges::count(analysis.diagnostics, severity, &Diagnostic::severity);
    };
    const Span span{record.tokens.front().span.begin, record.tokens.back().span.end};
    list.push_back(Json{{"number", number},
                        {"range", document.points_in(index).range(span)},
                        {"title", words(title_of(record))},
                        {"score", score_of(record)},
                        {"extension", extension_of(*record.dialect)},
                        {"errors", count(Severity::Error)},
                        {"doubts", count(Severity::Warning) + guesses_in(record)}});
    return true;
  };
  return gathering<std::vector<Json>>(protocol::kWholeDocument, visit);
}

}  // namespace arbiter::lsp
