#include "workspace/files/file_reader.hpp"

#include "grammar/registry.hpp"
#include "workspace/files/inputs.hpp"

namespace arbiter {

FileReader::FileReader(FileSystem& files, SettingsCache& settings, FileStamp stamp, ColumnUnit unit)
    : files_(&files), stamp_(std::move(stamp)) {
  const ProjectSettings& project = settings.for_folder(stamp_.path.parent_path());
  options_ = project.options_for(unpacked_name(stamp_.path));
  options_.unit = unit;
  encoding_ = project.encoding;
}

bool FileReader::step(std::size_t room) {
  if (stamp_.size > room) throw Failure(too_large(room));
  if (document_) {
    document_->read_slice(text_);
  } else {
    text_ = read_text(*files_, stamp_.path, encoding_, room);
    document_.emplace(grammar::notations(), options_, text_, Document::kSliceBytes);
  }
  if (memory() > room) throw Failure(too_large(room));
  if (document_->size_in_bytes() < text_.size()) return false;
  std::string().swap(text_);
  return true;
}

std::size_t FileReader::memory() const {
  constexpr std::size_t kAllocatorBytes = 48;
  return document_->size_in_bytes() +
         document_->entries().size() * (sizeof(Document::Entry) + sizeof(Segment) + kAllocatorBytes);
}

}  // namespace arbiter
