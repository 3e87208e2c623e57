#include "workspace/pipeline.hpp"

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>

#include "grammar/registry.hpp"

namespace arbiter {
namespace {

/// How far past a chunk's nominal end a boundary is looked for.
constexpr std::size_t kBoundarySearch = 16U << 10U;

/// One thread reads for all the others, so more would only wait, and each holds chunks and address space.
constexpr std::size_t kMostThreads = 16;

}  // namespace

/// What is known of one file as its chunks come back.
struct FileState {
  Input input;
  FileContext context;
  Point reached;
  std::size_t games = 0;
  /// After a wrong guess: text that no chunk has judged yet, or how much of the next chunk is already judged.
  std::string carried;
  std::size_t skip = 0;
  /// A very long game is tried again only when its text has doubled, which keeps the work linear.
  std::size_t retry_size = 0;
  std::optional<Diagnostic> guess;
};

class Pipeline::Work {
 public:
  Work(Options options, Listener listener)
      : options_(std::move(options)),
        listener_(std::move(listener)),
        threads_(options_.jobs > 1 ? std::min(options_.jobs, kMostThreads) : 0) {
    if (threads_ > 0) pool_.emplace(threads_);
  }

  void add(const Input& input) {
    const auto file = std::make_shared<FileState>(FileState{input});
    Message fault;
    std::string text;
    try {
      if (input.options.is_markdown) {
        LoadedFile loaded = load(input);
        file->guess = loaded.guess;
        return enqueue({file, nullptr, start([this, loaded = std::move(loaded), file] {
                          return judge_document(loaded.document, file->input, options_.sieve);
                        })});
      }
      TextSource source(input);
      cut_into_chunks(source, file, text);
      file->guess = source.guess();
    } catch (const Failure& failure) {
      fault = failure.message;
    }
    // After a fault, the games before it are still judged. The one that it cuts off is not.
    if (!text.empty()) {
      const std::size_t size = text.size();
      submit(file, {std::move(text), size, true}, !fault.empty());
    }
    if (fault.empty()) return;
    drain();
    listener_.on_failure(input, fault);
  }

  void drain() {
    while (!pending_.empty()) hand_over();
  }

 private:
  struct Pending {
    std::shared_ptr<FileState> file;
    /// Null for a file that is judged whole.
    std::shared_ptr<const Chunk> chunk;
    std::future<Tally> tally;
    bool is_cut_off = false;
  };

  /// With no threads, the task runs when its result is asked for.
  std::future<Tally> start(std::function<Tally()> task) {
    return pool_ ? boost::asio::post(*pool_, std::packaged_task<Tally()>(std::move(task)))
                 : std::async(std::launch::deferred, std::move(task));
  }

  /// Leaves the last chunk in `text`.
  void cut_into_chunks(TextSource& source, const std::shared_ptr<FileState>& file, std::string& text) {
    const std::size_t wanted = options_.chunk_bytes + kBoundarySearch + limits::kLookahead;
    for (std::size_t reported = 0;;) {
      const std::size_t needed = file->context.fallback == nullptr ? std::max(wanted, limits::kFileSurvey) : wanted;
      bool more = true;
      while (more && text.size() < needed) more = source.append_to(text);
      listener_.on_read(source.bytes().consumed() - std::exchange(reported, source.bytes().consumed()));
      if (!more) return;
      const std::size_t nominal = options_.chunk_bytes < kBoundarySearch
                                      ? options_.chunk_bytes
                                      : text.size() - kBoundarySearch - limits::kLookahead;
      const std::size_t own = guess_boundary(text, nominal, nominal + std::min(kBoundarySearch, options_.chunk_bytes));
      std::string next = spare_buffer();
      next.assign(text, own);
      submit(file, {std::exchange(text, std::move(next)), own, false}, false);
    }
  }

  /// Fresh memory costs a page fault for every 4 KiB, which is a fifth of the whole job.
  std::string spare_buffer() {
    if (spare_.empty()) return {};
    std::string buffer = std::move(spare_.back());
    spare_.pop_back();
    return buffer;
  }

  void submit(const std::shared_ptr<FileState>& file, Chunk piece, bool is_cut_off) {
    if (file->context.fallback == nullptr)
      file->context = grammar::notations().survey(piece.text, file->input.options.proposal);
    const auto chunk = std::make_shared<Chunk>(std::move(piece));
    enqueue({file, chunk,
             start([this, file, chunk] { return judge_chunk(*chunk, file->context, file->input, options_.sieve); }),
             is_cut_off});
  }

  void enqueue(Pending pending) {
    pending_.push_back(std::move(pending));
    while (pending_.size() > 3 * threads_) hand_over();
  }

  /// Judges from where the file really stands, in place of a chunk whose guess was wrong.
  Tally judge_again(FileState& file, const Chunk& chunk) const {
    if (file.skip >= chunk.own) {
      file.skip -= chunk.own;
      return {};
    }
    const std::size_t skip = std::exchange(file.skip, 0);
    const std::size_t own = file.carried.size() + chunk.own - skip;
    if (own < file.retry_size && !chunk.reaches_end) {
      file.carried.append(chunk.text, skip, chunk.own - skip);
      return {};
    }
    const Chunk joined{std::move(file.carried.append(chunk.text, skip)), own, chunk.reaches_end};
    Tally tally = judge_chunk(joined, file.context, file.input, options_.sieve);
    note_remainder(file, joined, tally);
    return tally;
  }

  static void note_remainder(FileState& file, const Chunk& chunk, const Tally& tally) {
    file.skip = tally.bytes > chunk.own ? tally.bytes - chunk.own : 0;
    file.carried = tally.bytes < chunk.own ? chunk.text.substr(tally.bytes, chunk.own - tally.bytes) : "";
    file.retry_size = 2 * file.carried.size();
  }

  void hand_over() {
    Pending pending = std::move(pending_.front());
    pending_.pop_front();
    FileState& file = *pending.file;
    const bool guessed_right = file.carried.empty() && file.skip == 0;
    Tally tally = guessed_right ? pending.tally.get() : judge_again(file, *pending.chunk);
    if (guessed_right && pending.chunk) {
      note_remainder(file, *pending.chunk, tally);
      if (!pending.chunk->reaches_end) spare_.push_back(std::move(std::const_pointer_cast<Chunk>(pending.chunk)->text));
    }
    const auto ends_the_text = [&](const FaultySegment& last) {
      return advance(last.start, last.segment->text, ColumnUnit::CodePoint) == tally.end;
    };
    if (pending.is_cut_off && !tally.faulty.empty() && ends_the_text(tally.faulty.back())) tally.faulty.pop_back();
    const auto place_in_file = [&](auto& each) {
      each.start = advance(file.reached, each.start);
      if (each.game > 0) each.game += file.games;
    };
    if (pending.is_cut_off && !tally.found.empty() && tally.found.back().game == tally.games) tally.found.pop_back();
    std::ranges::for_each(tally.faulty, place_in_file);
    std::ranges::for_each(tally.found, place_in_file);
    file.games += tally.games;
    file.reached = advance(file.reached, tally.end);
    if (!pending.chunk || pending.chunk->reaches_end) tally.guess = file.guess;
    listener_.on_judged(file.input, tally);
  }

  Options options_;
  Listener listener_;
  std::deque<Pending> pending_;
  std::vector<std::string> spare_;
  std::size_t threads_;
  std::optional<boost::asio::thread_pool> pool_;  // last, so that it stops first
};

Pipeline::Pipeline(Options options, Listener listener)
    : work_(std::make_unique<Work>(std::move(options), std::move(listener))) {}
Pipeline::~Pipeline() = default;
void Pipeline::add(const Input& input) { work_->add(input); }
void Pipeline::drain() { work_->drain(); }

}  // namespace arbiter
