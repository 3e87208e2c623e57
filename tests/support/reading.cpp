#include "tests/support/reading.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/document/game_view.hpp"
#include "grammar/registry.hpp"
#include "workspace/files/encoding.hpp"

namespace arbiter::testing {

Document open(std::string_view text, std::string_view kind) {
  const Notations& notations = grammar::notations();
  return {notations, {{notations.for_extension("." + std::string(kind))}, kind == "md"}, text};
}

const Dialect& notation(std::string_view name) {
  const auto dialects = grammar::notations().dialects();
  const auto found = std::ranges::find_if(dialects, [&](const Dialect* each) { return each->info.name == name; });
  if (found == dialects.end()) throw std::invalid_argument("no notation " + std::string(name));
  return **found;
}

std::string_view kind_of(const Dialect& dialect) {
  const NotationInfo& info = dialect.info;
  return info.extensions.empty() ? info.language : info.extensions.front().substr(1);
}

std::vector<Found> diagnose(const Document& document, Severity mildest) {
  std::vector<Found> found;
  Offset base = 0;
  for (const Document::Entry& entry : document.entries()) {
    const auto analysis = std::make_shared<const Analysis>(analyse(entry.segment, {}, Findings::Fixes::Collect));
    for (const Diagnostic& diagnostic : analysis->diagnostics) {
      if (diagnostic.severity <= mildest) found.push_back({analysis, &diagnostic, base});
    }
    base += static_cast<Offset>(entry.segment->text.size());
  }
  return found;
}

std::string edited(std::string_view text, Offset base, std::vector<Edit> edits) {
  for (Edit& edit : edits) edit.span = {edit.span.begin + base, edit.span.end + base};
  return apply_edits(text, std::move(edits));
}

std::vector<std::string> final_positions(const Document& document) {
  std::vector<std::string> positions;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    GameView game(document, index);
    if (!game.starts_a_game()) continue;
    game.join_blocks();
    const Analysis analysis = game.analyse({});
    const std::unique_ptr<Board> board = Node::end_of_game(analysis.record).board();
    positions.push_back(board ? board->position_string() : "-");
  }
  return positions;
}

std::string read_text(const std::filesystem::path& path, const std::string& encoding) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  std::string text = bytes.str();
  Decoder(encoding).decode(text, 0, true);
  return text;
}

std::optional<std::filesystem::path> data_folder() {
  const char* folder = std::getenv("ARBITER_DATA");
  return folder == nullptr || *folder == '\0' ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

std::vector<std::filesystem::path> example_files() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(ARBITER_SOURCE_DIR "/examples")) files.push_back(entry);
  std::ranges::sort(files);
  return files;
}

}  // namespace arbiter::testing
