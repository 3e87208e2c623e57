#include "workspace/books.hpp"

#include "core/messages/failure.hpp"

namespace arbiter {

BookReader::BookReader(FileSystem& files, SettingsCache& settings, const std::vector<FileStamp>& books) {
  for (const FileStamp& book : books) books_.emplace_back(files, settings, book);
}

bool BookReader::step() {
  constexpr std::size_t kGamesInSlice = 500;
  if (books_.empty()) return true;
  FileReader& book = books_.front();
  try {
    if (!is_split_) {
      is_split_ = book.step(room_);
      return false;
    }
    const std::vector<Document::Entry>& games = book.document().entries();
    for (const std::size_t end = std::min(games.size(), next_game_ + kGamesInSlice); next_game_ < end; ++next_game_)
      openings.add(games[next_game_].segment);
    if (next_game_ < games.size()) return false;
    room_ -= book.memory();
  } catch (const Failure& failure) {
    failures.emplace_back(book.stamp().path, failure.message);
  }
  books_.pop_front();
  is_split_ = false;
  next_game_ = 0;
  return books_.empty();
}

}  // namespace arbiter
