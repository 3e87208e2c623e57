#include "workspace/pipeline/pipeline.hpp"

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>
#include <map>
#include <mutex>

#include "core/messages/failure.hpp"
#include "grammar/registry.hpp"
#include "workspace/pipeline/chunk.hpp"

namespace arbiter {
namespace {

/// A chunk is small enough for a core's cache, and all that are under way share a fixed amount of text.
constexpr std::size_t kLargestChunk = 384U << 10U;
constexpr std::size_t kAllChunks = 2U << 20U;
/// A game that waits for slow work holds several times its text, so chunks grow only while there is none.
constexpr std::size_t kSmallestChunk = 16U << 10U;
/// How far past a chunk's nominal end a boundary is looked for, and how long a game may be that starts there.
constexpr std::size_t kBoundarySearch = 16U << 10U;
constexpr std::size_t kOverlap = 3 * kBoundarySearch + limits::kLookahead;
/// One thread reads for all the others, so more would only wait, and each holds chunks and address space.
constexpr std::size_t kMostThreads = 16;
/// Results that wait for slow work on an earlier game.
constexpr std::size_t kMostWaiting = 2'000;

}  // namespace

/// What is known of one file as its chunks come back.
struct FileState {
  Input input;
  Pipeline::Job job;
  FileContext context;
  /// Markdown is held whole.
  std::optional<Document> document;
  Pipeline::FileSummary summary;
  /// A delivery or some work has failed, so nothing more is delivered.
  bool is_abandoned = false;
  /// After a wrong guess: the text from the last segment that was read on, or how far into the next chunk that starts.
  std::optional<Chunk> carried;
  std::size_t skip = 0;
  /// A very long game is tried again only when its text has doubled, which keeps the work linear.
  std::size_t retry_size = 0;
  /// Set where there are no threads. No visit then rests on a guess, so a result can go out while it is in the cache.
  std::function<void(Pipeline::Delivery, std::size_t game)> deliver_at_once;
};

/// The outcomes of one chunk, each with the number of its game in that chunk.
struct Visited {
  std::vector<std::pair<Pipeline::Outcome, std::size_t>> outcomes;
  std::size_t games = 0;
  std::size_t moves = 0;
  std::optional<std::size_t> last_segment;

  void visit(GameView& game, const FileState& file) {
    games += game.starts_a_game() ? 1 : 0;
    Pipeline::Outcome outcome = file.job.work(game);
    if (outcome.deliver && outcomes.empty() && file.deliver_at_once) {
      file.deliver_at_once(std::move(outcome.deliver), games);
    } else if (outcome.deliver || outcome.slow_work) {
      outcomes.emplace_back(std::move(outcome), games);
    }
    moves += game.record().moves_played;
  }
};

static Visited visit(const FileState& file, const Chunk& chunk) {
  Visited visited;
  visited.last_segment =
      visit_chunk(chunk, file.input.options, file.context, [&](GameView& game) { visited.visit(game, file); });
  return visited;
}

static Visited visit(const FileState& file, const Document& document) {
  Visited visited;
  // A lesson may go back and forth between board games.
  std::map<const GameInfo*, std::size_t> current;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    GameView game(document, index);
    const std::size_t before = visited.outcomes.size();
    visited.visit(game, file);
    if (game.starts_a_game()) current[&game.info().dialect->game] = visited.games;
    if (game.continues_a_game() && visited.outcomes.size() > before)
      visited.outcomes.back().second = current[&game.info().dialect->game];
  }
  return visited;
}

/// Two queues, both in the order of the text: chunks that are being visited, and deliveries that wait for slow work.
class Pipeline::Stages {
 public:
  Stages(std::size_t jobs, std::function<void(std::size_t)> on_progress)
      : on_progress_(std::move(on_progress)), threads_(jobs > 1 ? std::min(jobs, kMostThreads) : 0) {
    if (threads_ > 0) pool_.emplace(threads_);
  }

  void add(const Input& input, Job job) {
    const auto file = std::make_shared<FileState>(FileState{input, std::move(job)});
    Pending last{file};
    Chunk rest{.opens_file = true};
    try {
      if (input.options.is_markdown) {
        LoadedFile loaded = load(input);
        last.guess = loaded.guess;
        last.bytes = file->document.emplace(std::move(loaded.document)).size_in_bytes();
        last.visited = start([file] { return visit(*file, *file->document); });
      } else {
        if (!pool_)
          file->deliver_at_once = [this, weak = std::weak_ptr(file)](Delivery deliver, std::size_t game) {
            std::shared_ptr<FileState> own = weak.lock();
            game += own->summary.games;
            wait({std::move(own), std::move(deliver), game});
          };
        cut_into_chunks(file, rest, last);
      }
    } catch (const Failure& failure) {
      // The games before a fault are still visited.
      last.fault = failure.message;
    }
    if (!rest.text.empty()) {
      rest.own = rest.text.size();
      rest.reaches_end = true;
      rest.is_cut_off = last.fault.has_value();
      begin_visit(last, std::move(rest));
    }
    last.ends_file = true;
    enqueue(std::move(last));
  }

  void drain() {
    while (!pending_.empty()) finish_visit();
    while (!waiting_.empty()) deliver_next();
  }

 private:
  struct Pending {
    std::shared_ptr<FileState> file;
    /// Null for a file that is held whole.
    std::shared_ptr<Chunk> chunk;
    std::future<Visited> visited;
    /// On disk.
    std::size_t bytes = 0;
    bool ends_file = false;
    std::optional<Diagnostic> guess;
    std::optional<Message> fault;
  };

  struct Waiting {
    std::shared_ptr<FileState> file;
    Delivery deliver;
    std::size_t game = 0;
    std::future<Delivery> slow_work;
    bool ends_file = false;
  };

  /// With no threads, the task runs when its result is asked for.
  template <class Task, class Value = std::invoke_result_t<Task>>
  std::future<Value> start(Task task) {
    return pool_ ? boost::asio::post(*pool_, std::packaged_task<Value()>(std::move(task)))
                 : std::async(std::launch::deferred, std::move(task));
  }

  /// Leaves the last chunk in `rest`.
  void cut_into_chunks(const std::shared_ptr<FileState>& file, Chunk& rest, Pending& last) {
    TextSource source(file->input);
    for (std::size_t counted = 0; !file->is_abandoned;) {
      const std::size_t needed = std::max(chunk_bytes_ + kOverlap, rest.opens_file ? limits::kFileSurvey : 0);
      bool more = true;
      while (more && rest.text.size() < needed) more = source.append_to(rest.text);
      rest.place = source.place_of_last(rest.text.size());
      last.bytes = source.bytes().consumed() - counted;
      if (!more) break;
      const std::size_t nominal = rest.text.size() - kOverlap;
      rest.own = guess_boundary(rest.text, nominal, nominal + kBoundarySearch);
      Chunk next{spare_buffer()};
      next.text.assign(rest.text, rest.own);
      next.start = advance(rest.start, std::string_view(rest.text).substr(0, rest.own), file->input.options.unit);
      Pending pending{.file = file, .bytes = std::exchange(last.bytes, 0)};
      counted += pending.bytes;
      begin_visit(pending, std::exchange(rest, std::move(next)));
      enqueue(std::move(pending));
    }
    last.guess = source.guess();
  }

  /// Fresh memory costs a page fault for every 4 KiB, which is a fifth of the whole job.
  std::string spare_buffer() {
    if (spare_.empty()) return {};
    std::string buffer = std::move(spare_.back());
    spare_.pop_back();
    return buffer;
  }

  void begin_visit(Pending& pending, Chunk chunk) {
    FileState& file = *pending.file;
    if (chunk.opens_file) file.context = grammar::notations().survey(chunk.text, file.input.options.proposal);
    pending.chunk = std::make_shared<Chunk>(std::move(chunk));
    pending.visited = start([file = pending.file, chunk = pending.chunk] { return visit(*file, *chunk); });
  }

  [[nodiscard]] std::size_t most_pending() const { return threads_ + std::min<std::size_t>(threads_, 4); }

  void enqueue(Pending pending) {
    pending_.push_back(std::move(pending));
    while (pending_.size() > most_pending()) finish_visit();
  }

  /// Visits from where the file really stands, in place of a chunk whose guess was wrong.
  static Visited visit_again(FileState& file, const Chunk& chunk) {
    if (file.skip >= chunk.own) {
      file.skip -= chunk.own;
      return {};
    }
    const std::size_t skip = std::exchange(file.skip, 0);
    if (!file.carried)
      file.carried = {.start =
                          advance(chunk.start, std::string_view(chunk.text).substr(0, skip), file.input.options.unit)};
    file.carried->own = file.carried->text.append(chunk.text, skip, chunk.own - skip).size();
    if (file.carried->own < file.retry_size && !chunk.reaches_end) return {};
    Chunk joined = *std::exchange(file.carried, std::nullopt);
    joined.text.append(chunk.text, chunk.own);
    if (chunk.place) joined.place = *chunk.place + chunk.own - joined.own;
    joined.reaches_end = chunk.reaches_end;
    joined.is_cut_off = chunk.is_cut_off;
    Visited visited = visit(file, joined);
    note_remainder(file, joined, visited);
    return visited;
  }

  static void note_remainder(FileState& file, const Chunk& chunk, const Visited& visited) {
    const std::size_t last = visited.last_segment.value_or(0);
    file.skip = last > chunk.own ? last - chunk.own : 0;
    if (last >= chunk.own || chunk.reaches_end) return;
    file.carried = {
        .text = chunk.text.substr(last, chunk.own - last),
        .start = advance(chunk.start, std::string_view(chunk.text).substr(0, last), file.input.options.unit),
        .opens_file = chunk.opens_file && !visited.last_segment};
    file.retry_size = 2 * file.carried->text.size();
  }

  Visited outcomes_of(Pending& pending) {
    FileState& file = *pending.file;
    if (!pending.visited.valid() || file.is_abandoned) return {};
    if (file.carried || file.skip > 0) return visit_again(file, *pending.chunk);
    Visited visited = pending.visited.get();
    if (pending.chunk) note_remainder(file, *pending.chunk, visited);
    if (!pending.ends_file) spare_.push_back(std::move(pending.chunk->text));
    return visited;
  }

  void finish_visit() {
    Pending pending = std::move(pending_.front());
    pending_.pop_front();
    const std::shared_ptr<FileState>& file = pending.file;
    if (pending.guess) wait({file, [&job = file->job, guess = *pending.guess](std::size_t) { job.on_guess(guess); }});
    Visited visited;
    try {
      visited = outcomes_of(pending);
    } catch (const Failure& failure) {
      wait({file, [failure](std::size_t) { throw Failure(failure.message); }});
    }
    const auto slow = std::ranges::count_if(visited.outcomes, [](const auto& each) { return !each.first.deliver; });
    const double bytes_of_each =
        static_cast<double>(pending.bytes) / static_cast<double>(std::max<std::ptrdiff_t>(slow, 1));
    if (slow == 0) report(bytes_of_each);
    chunk_bytes_ =
        slow > 0 ? kSmallestChunk : std::min({4 * chunk_bytes_, kLargestChunk, kAllChunks / (most_pending() + 1)});
    for (auto& [outcome, game] : visited.outcomes) {
      Waiting next{file, std::move(outcome.deliver), file->summary.games + game};
      if (outcome.slow_work && !file->is_abandoned)
        next.slow_work = start([this, file, bytes_of_each, work = std::move(outcome.slow_work)] {
          double done = 0;
          Delivery deliver = work([&](double share) { done += share, report(share * bytes_of_each); });
          report((1 - done) * bytes_of_each);
          return deliver;
        });
      wait(std::move(next));
    }
    file->summary.games += visited.games;
    file->summary.moves += visited.moves;
    if (!pending.ends_file) return;
    if (pending.fault) wait({file, [fault = *pending.fault](std::size_t) { throw Failure(fault); }});
    wait({.file = file, .ends_file = true});
  }

  void wait(Waiting next) {
    if (waiting_.empty() && !next.slow_work.valid()) return deliver(next);
    slow_ += next.slow_work.valid() ? 1 : 0;
    waiting_.push_back(std::move(next));
    while (!waiting_.empty() &&
           (slow_ > 2 * threads_ || waiting_.size() > kMostWaiting || !waiting_.front().slow_work.valid()))
      deliver_next();
  }

  void deliver_next() {
    Waiting next = std::move(waiting_.front());
    waiting_.pop_front();
    slow_ -= next.slow_work.valid() ? 1 : 0;
    deliver(next);
  }

  void deliver(Waiting& next) {
    FileState& file = *next.file;
    try {
      if (next.slow_work.valid() && !file.is_abandoned) next.deliver = next.slow_work.get();
      const std::lock_guard lock(output_);
      if (next.deliver && !file.is_abandoned) next.deliver(next.game);
    } catch (const Failure& failure) {
      file.summary.failure = failure.message;
      file.is_abandoned = true;
    }
    if (!next.ends_file) return;
    const std::lock_guard lock(output_);
    file.job.on_end(file.summary);
  }

  void report(double bytes) {
    const std::lock_guard lock(output_);
    on_progress_(static_cast<std::size_t>(done_ += bytes));
  }

  std::function<void(std::size_t)> on_progress_;
  std::mutex output_;
  double done_ = 0;
  std::deque<Pending> pending_;
  std::deque<Waiting> waiting_;
  /// How many of those have slow work.
  std::size_t slow_ = 0;
  std::size_t chunk_bytes_ = kSmallestChunk;
  std::vector<std::string> spare_;
  std::size_t threads_;
  std::optional<boost::asio::thread_pool> pool_;  // last, so that it stops first
};

Pipeline::Pipeline(std::size_t jobs, std::function<void(std::size_t)> on_progress)
    : stages_(std::make_unique<Stages>(jobs, std::move(on_progress))) {}
Pipeline::~Pipeline() = default;
void Pipeline::add(const Input& input, Job job) { stages_->add(input, std::move(job)); }
void Pipeline::drain() { stages_->drain(); }

}  // namespace arbiter
