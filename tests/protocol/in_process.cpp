#include "tests/protocol/in_process.hpp"

#include "lsp/server.hpp"

namespace arbiter::client {
namespace {

class MemoryFolder final : public Folder, public FileSystem {
 public:
  MemoryFolder() : Folder(std::filesystem::absolute("/in/memory")) {}

  std::filesystem::path write(const std::string& name, std::string_view bytes) const override {
    files_[path().relative_path() / name] = bytes;
    ++times_[path().relative_path() / name];
    return path() / name;
  }
  [[nodiscard]] std::string read(const std::string& name) const override {
    return files_.at(path().relative_path() / name);
  }

  std::optional<std::string> read(const std::filesystem::path& file, std::size_t most) override {
    if (file.stem() == kTooLargeForMemory) throw std::bad_alloc();
    const auto found = files_.find(file.relative_path());
    return found == files_.end() ? std::nullopt : std::optional(found->second.substr(0, most));
  }
  std::vector<FileStamp> list(const std::filesystem::path& place) override {
    std::vector<FileStamp> stamps;
    for (const auto& [file, bytes] : files_) {
      if (file.extension() != ".json" && is_named(file, {place.relative_path()}))
        stamps.push_back({place.root_path() / file, bytes.size(), times_[file]});
    }
    return stamps;
  }

  bool create(const std::filesystem::path& file, std::string_view bytes) override {
    return files_.emplace(file.relative_path(), bytes).second;
  }

 private:
  /// By their paths from the root, whatever the drive.
  mutable std::map<std::filesystem::path, std::string> files_;
  mutable std::map<std::filesystem::path, std::int64_t> times_;
};

class InProcess final : public Peer, lsp::Transport {
 public:
  InProcess(std::shared_ptr<MemoryFolder> files, const Catalogue& words)
      : files_(std::move(files)), server_({connection_, executor_, *files_, words}) {}

  void write(std::string_view bytes) override {
    lsp::FrameReader reader([&](char* into, std::size_t most) {
      const std::size_t size = bytes.copy(into, most);
      bytes.remove_prefix(size);
      return size;
    });
    while (std::optional<lsp::Frame> frame = reader.next()) server_.receive(std::move(*frame));
  }

  bool read_more() override {
    const std::size_t before = out.size();
    while (out.size() == before && !server_.exit_status()) {
      if (executor_.run_one()) continue;
      if (!executor_.next_due()) break;
      // Time passes only when nothing else is left to do.
      executor_.advance_to(*executor_.next_due());
    }
    return out.size() > before;
  }

  Outcome wait() override {
    while (read_more()) {
    }
    return {server_.exit_status().value_or(-1), out};
  }

 private:
  void send(const std::string& body) override { out += framed(body); }

  std::shared_ptr<MemoryFolder> files_;
  lsp::Connection connection_{*this};
  lsp::InlineExecutor executor_;
  lsp::Server server_;
};

}  // namespace

Site start_server(const Catalogue& words) {
  const auto files = std::make_shared<MemoryFolder>();
  return {files, std::make_unique<InProcess>(files, words)};
}

Site start_server() { return start_server(english); }

}  // namespace arbiter::client
