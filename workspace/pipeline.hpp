#pragma once

#include "workspace/chunk.hpp"
#include "workspace/inputs.hpp"

namespace arbiter {

/// Judges files in chunks on several threads, and hands over the results in order.
///
/// Each chunk is judged on the guess that a game starts at its first byte. The guess is checked against where the chunk
/// before really ended, and a wrong one is judged again, so the results never depend on threads or chunk sizes.
class Pipeline {
 public:
  struct Options {
    std::size_t jobs = 1;
    /// Small enough for a core's cache.
    std::size_t chunk_bytes = 512U << 10U;
    /// Empty for judging.
    Sieve sieve;
  };
  /// These are called on the caller's thread, in the order of the files and their text.
  struct Listener {
    /// Points count from the start of the file.
    std::function<void(const Input&, const Tally&)> on_judged;
    std::function<void(const Input&, const Message& why)> on_failure;
    /// More bytes have been read from disk.
    std::function<void(std::size_t)> on_read = [](std::size_t) {};
  };

  Pipeline(Options options, Listener listener);
  ~Pipeline();

  void add(const Input& input);
  /// Hands over all that is outstanding.
  void drain();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace arbiter
