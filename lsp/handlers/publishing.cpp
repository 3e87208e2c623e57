#include "core/publish/web_page.hpp"
#include "grammar/registry.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/files/pictures.hpp"

namespace arbiter::lsp {

Job<protocol::PageResult> page(const OpenDocument& open, const Json& params, const Client& client, FileSystem& files) {
  const Json title = find(params, {"title"});
  const auto page = std::make_shared<WebPage>(
      grammar::notations(), title.is_string() ? title.get<std::string>() : "", find(params, {"puzzles"}) == true,
      Typography{.words = &client.words, .is_flipped = find(params, {"flip"}) == true});
  return [page, pictures = is_file_uri(open.uri) ? pictures_beside(files, path_of(open.uri)) : PictureSource(),
          severities = open.project.severities, result = protocol::PageResult()](
             const Document& document, Scan& scan) mutable -> std::optional<protocol::PageResult> {
    const bool is_done = scan.each_segment(document, protocol::kWholeDocument, [&](std::size_t index, Span) {
      const Analysis analysis = analyse(document[index].segment, severities);
      result.errors += std::ranges::count(analysis.diagnostics, Severity::Error, &Diagnostic::severity);
      for (const auto& [line, message] : page->add(document, index, analysis, pictures))
        result.remarks.push_back(scan.words(message));
      return true;
    });
    if (!is_done) return std::nullopt;
    result.html = std::move(*page).finish();
    return std::move(result);
  };
}

Job<std::vector<protocol::PreviewBlock>> preview_blocks(const OpenDocument& open, const Client& client) {
  const auto visit =
      [typesetter = Typesetter(grammar::notations(), {.theme = client.settings.theme, .words = &client.words}),
       severities = open.project.severities](const Document& document, std::size_t index, Span, auto& blocks) mutable {
        const auto& [segment, start] = document[index];
        if (segment->embedding && segment->embedding->opens_block) blocks.push_back({start.line});
        if (segment->embedding) blocks.back().html += typesetter.game(analyse(segment, severities)).html();
        return true;
      };
  return gathering<std::vector<protocol::PreviewBlock>>(protocol::kWholeDocument, visit);
}

}  // namespace arbiter::lsp
