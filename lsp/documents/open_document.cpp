#include "lsp/documents/open_document.hpp"

#include "core/collection/repertoire.hpp"
#include "core/ide/completion.hpp"
#include "grammar/registry.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

ProjectSettings settings_for(SettingsCache& settings, std::string_view uri) {
  return is_file_uri(uri) ? settings.for_folder(path_of(uri).parent_path()) : ProjectSettings{};
}

}  // namespace

OpenDocument::OpenDocument(SettingsCache& settings, std::string document_uri, std::string language_id, ColumnUnit unit,
                           std::string_view text)
    : uri(std::move(document_uri)),
      language(std::move(language_id)),
      project(settings_for(settings, uri)),
      document(grammar::notations(), options(unit), text, Document::kSliceBytes),
      may_hold_repertoire(arbiter::may_hold_repertoire(text)) {}

DocumentOptions OpenDocument::options(ColumnUnit unit) const {
  DocumentOptions result = project.options_for(path_of(uri), language);
  result.unit = unit;
  return result;
}

void OpenDocument::apply(Range range, std::string_view text) {
  constexpr std::size_t kEditsRemembered = 8;
  const Document::Place begin = document.place_of(range.begin);
  const Point end = advance(document.points_in(begin.index).at(begin.offset), text, document.options().unit);
  const Point old_end = range.end;
  const Document::Change change = document.edit(range, text);
  verdicts.note(change);
  for (const auto& segment : change.added) may_hold_repertoire |= arbiter::may_hold_repertoire(segment->text);
  std::erase_if(recent_edits,
                [&](Point point) { return point.line >= range.begin.line && point.line <= old_end.line; });
  for (Point& point : recent_edits) point.line += point.line > old_end.line ? end.line - old_end.line : 0;
  recent_edits.push_front(end);
  if (recent_edits.size() > kEditsRemembered) recent_edits.pop_back();
  if (bookmark && *bookmark >= old_end)
    bookmark = {bookmark->line - old_end.line + end.line,
                bookmark->line == old_end.line ? bookmark->column - old_end.column + end.column : bookmark->column};
}

bool OpenDocument::reload_settings(SettingsCache& settings) {
  ProjectSettings fresh = settings_for(settings, uri);
  if (fresh == project) return false;
  project = std::move(fresh);
  const DocumentOptions wanted = options(document.options().unit);
  if (wanted.proposal != document.options().proposal)
    document = Document(grammar::notations(), wanted, document.text());
  cached_.reset();
  verdicts.start_over(document);
  judging.reset();
  return true;
}

std::shared_ptr<const Analysis> OpenDocument::analysis_of(std::size_t index) {
  if (!cached_ || cached_->segment != document[index].segment) {
    cached_.reset();  // first, so that a large game's memory is used again
    cached_ = std::make_shared<const Analysis>(analyse(document[index].segment, project.severities));
  }
  return cached_;
}

std::optional<OpenDocument::Unfinished> OpenDocument::being_typed() {
  if (!typing || recent_edits.empty()) return std::nullopt;
  const Document::Place place = document.place_of(recent_edits.front());
  const std::shared_ptr<const Analysis> analysis = analysis_of(place.index);
  if (analysis->diagnostics.empty()) return std::nullopt;
  const std::optional<Span> span = unfinished_text(document, place, *analysis);
  return span ? std::optional(Unfinished{place.index, *span}) : std::nullopt;
}

}  // namespace arbiter::lsp
