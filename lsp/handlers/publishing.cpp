#include "core/publish/web_page.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {

Job<protocol::PageResult> page(const OpenDocument& open, const Json& params, const Client& client) {
  const auto page = std::make_shared<WebPage>(path_of(open.uri).stem().string(), find(params, {"puzzles"}) == true,
                                              Typography{.words = &client.words});
  return [page, severities = open.project.severities, errors = std::size_t{0}](
             const Document& document, Scan& scan) mutable -> std::optional<protocol::PageResult> {
    const bool is_done = scan.each_segment(document, protocol::kWholeDocument, [&](std::size_t index, Span) {
      const Analysis analysis = analyse(document[index].segment, severities);
      errors += std::ranges::count(analysis.diagnostics, Severity::Error, &Diagnostic::severity);
      page->add(document, index, analysis);
      return true;
    });
    if (!is_done) return std::nullopt;
    return protocol::PageResult{page->finish(), errors};
  };
}

Job<std::vector<protocol::PreviewBlock>> preview_blocks(const OpenDocument& open, const Client& client) {
  const auto visit = [typesetter = Typesetter({.theme = client.settings.theme, .words = &client.words}),
                      severities = open.project.severities](const Document& document, std::size_t index, Span,
                                                            auto& blocks) mutable {
    const auto& [segment, start] = document[index];
    if (segment->embedding && segment->embedding->opens_block) blocks.push_back({start.line});
    if (segment->embedding) blocks.back().html += typesetter.game(document, analyse(segment, severities));
    return true;
  };
  return gathering<std::vector<protocol::PreviewBlock>>(protocol::kWholeDocument, visit);
}

}  // namespace arbiter::lsp
