#include "workspace/files/output_file.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "workspace/files/inputs.hpp"

namespace arbiter {
namespace {

/// Whether the text starts as a record does, with a tag or a legal move. A page has moves too, but starts with markup.
bool starts_with_a_game(const std::filesystem::path& path) {
  std::string text;
  try {
    TextSource(Input{path.string()}).append_to(text);
  } catch (const Failure&) {
    return false;
  }
  if (trimmed(text).starts_with('<')) return false;
  const Document document(grammar::notations(), {}, text);
  return std::ranges::any_of(document.entries(), [](const auto& entry) {
    const Analysis analysis = analyse(entry.segment, Severities());
    const std::optional<Node> first = Node(analysis.record).next();
    return analysis.record.has(TokenKind::Tag) || (first && first->is_live());
  });
}

bool holds_a_record(const std::filesystem::path& path) {
  return stamp_of(path).size > 0 &&
         (has_record_name(path) || has_record_name(system::real_path(path)) || starts_with_a_game(path));
}

}  // namespace

OutputFile::OutputFile(const std::string& path, const std::vector<std::string>& inputs, Kind kind)
    : path_(system::to_path(path)) {
  for (const std::string& input : inputs) {
    if (std::error_code ignored; input == "-" ? system::is_redirected(system::Stream::Input, path_)
                                              : std::filesystem::equivalent(system::to_path(input), path_, ignored))
      throw Failure(msg("{path} is one of the files to export, so it is not written", path));
  }
  if (kind == Kind::Page && holds_a_record(path_))
    throw Failure(msg("{path} is a record, so a page is not written over it", path));
  if (kind == Kind::Records && has_record_name(path_) && to_lower(path_.extension().string()) != ".pgn" &&
      stamp_of(path_).size > 0)
    throw Failure(msg("{path} is a record of another kind, so PGN is not written over it", path));
}

OutputFile::~OutputFile() {
  if (!stream_.is_open()) return;
  stream_.close();
  if (std::error_code ignored; is_new_) std::filesystem::remove(path_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (std::error_code ignored; !replacement_ && !stream_.is_open()) {
    is_new_ = !std::filesystem::exists(std::filesystem::symlink_status(path_, ignored));
    std::filesystem::is_regular_file(path_, ignored) ? void(replacement_.emplace(path_))
                                                     : stream_.open(path_, std::ios::binary);
  }
  if (replacement_) return replacement_->append(bytes);
  if (!(stream_ << bytes << std::flush)) throw Failure(msg("Cannot write {path}", path_.string()));
}

bool OutputFile::commit() {
  is_new_ = false;
  if (replacement_) replacement_->commit();
  return replacement_ || stream_.is_open();
}

}  // namespace arbiter
