#include "lsp/search/file_cache.hpp"

#include "core/messages/failure.hpp"
#include "core/text/words.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/files/discovery.hpp"

namespace arbiter::lsp {

Message files_left_out(const PassedOver& files) {
  return plural(files.size(), "{count} file is left out. {file}: {reason}",
                "{count} files are left out. {file}: {reason}", printable(files.front().first.filename().string()),
                files.front().second);
}

void FileCache::gather(Order order) {
  if (order.paths.empty()) return order.task->guard([&] { order.then({}); });
  orders_.push_back(std::move(order));
  if (!reading_) start_order();
}

void FileCache::start_order() {
  for (; !orders_.empty() && orders_.front().task->is_stopped(); orders_.pop_front()) orders_.front().task->guard({});
  if (orders_.empty()) return;
  reading_.reset(client_.start_task());
  reading_->on_stop = [this](const Message* failure) { end_order(failure); };
  reading_->run(Executor::Lane::Requests, [this, paths = orders_.front().paths] {
    PassedOver links;
    const std::vector<FileStamp> stamps = files_named(files_, paths, &links);
    return [this, stamps, links] {
      links_ = links;
      look_up(stamps);
    };
  });
}

void FileCache::look_up(const std::vector<FileStamp>& stamps) {
  constexpr std::size_t kWorthReporting = 8U << 20U;
  const Order& order = orders_.front();
  std::uintmax_t bytes = 0;
  // Records pack to about a seventh.
  for (const FileStamp& stamp : stamps) bytes += stamp.size * (unpacked_name(stamp.path) == stamp.path ? 1 : 7);
  if (bytes > order.most_bytes) return end_order(nullptr);
  bytes_read_ = bytes_wanted_ = memory_ = 0;
  for (const FileStamp& stamp : stamps) {
    if (order.skipped.contains(stamp.path)) continue;
    FileReader reader(files_, settings_, stamp, client_.capabilities.unit);
    auto file = known_.find(stamp.path);
    if (file == known_.end() || !file->second.reader.reads_like(reader))
      file = known_.insert_or_assign(stamp.path, File{std::move(reader)}).first;
    wanted_.push_back(&file->second);
    if (file->second.games || !file->second.failure.empty()) continue;
    unread_.push_back(&file->second);
    bytes_wanted_ += stamp.size;
  }
  // What is gone from these folders, or is open now, gives back its memory.
  std::erase_if(known_, [&, kept = std::set<const File*>(wanted_.begin(), wanted_.end())](const auto& entry) {
    return !kept.contains(&entry.second) && is_named(entry.first, order.paths);
  });
  for (const auto& entry : known_) memory_ += entry.second.memory;
  if (bytes_wanted_ >= kWorthReporting) client_.show_progress(*reading_.get(), msg("Reading the games"));
  read_next();
}

void FileCache::read_next() {
  constexpr std::size_t kMostMemory = 512U << 20U;
  if (unread_.empty()) return end_order(nullptr);
  auto slice = [this, task = reading_.get(), file = *unread_.front(), reader = unread_.front()->reader,
                room = kMostMemory - memory_, before = bytes_read_, total = bytes_wanted_]() mutable -> Task::Step {
    const FileStamp& stamp = reader.stamp();
    try {
      const bool is_done = reader.step(room);
      task->report(before + reader.document().size_in_bytes(), total);
      if (!is_done) return nullptr;
      constexpr std::size_t kByteOrderMark = 3;
      const std::size_t size = reader.document().size_in_bytes();
      const bool is_plain =
          unpacked_name(stamp.path) == stamp.path && (stamp.size == size || stamp.size == size + kByteOrderMark);
      file.games = std::make_shared<const SearchedFile>(
          SearchedFile{uri_of(stamp.path), stamp.path, reader.document(), nullptr, is_plain});
      file.memory = reader.memory();
    } catch (const Failure& failure) {
      file.failure = failure.message;
    }
    return [this, file] {
      memory_ += file.memory;
      bytes_read_ += file.reader.stamp().size;
      *unread_.front() = file;
      unread_.pop_front();
      read_next();
    };
  };
  reading_->run(Executor::Lane::Requests, std::move(slice));
}

void FileCache::end_order(const Message* failure) {
  if (failure == nullptr) {
    for (File* file : unread_) file->failure = msg("the reading was cancelled");
  } else if (!unread_.empty()) {
    unread_.front()->failure = *failure;
  }
  unread_.clear();
  const std::vector<File*> files = std::exchange(wanted_, {});
  const PassedOver links = std::exchange(links_, {});
  const Order order = std::move(orders_.front());
  orders_.pop_front();
  reading_.reset();
  start_order();
  order.task->guard([&] {
    if (failure != nullptr) throw Failure(*failure);
    Collection collection{.left_out = links};
    for (const File* file : files)
      file->games ? collection.files.push_back(file->games)
                  : void(collection.left_out.emplace_back(file->reader.stamp().path, file->failure));
    order.then(std::move(collection));
  });
}

}  // namespace arbiter::lsp
