#pragma once

#include "core/document/game_view.hpp"
#include "workspace/files/inputs.hpp"

namespace arbiter {

/// Takes the games of files through some work on several threads, and delivers the results in order.
///
/// A file is cut into chunks, on the guess that a game starts at each cut. The guess is checked against where the chunk
/// before really ended, and the work on a wrong one is done again, so the results never depend on the threads.
class Pipeline {
 public:
  /// What is left to do with a result, on the caller's thread and in the order of the text. It gets the number of the
  /// game in its file, from 1. It owns whatever the work has found, which so needs no type that the pipeline knows.
  using Delivery = std::function<void(std::size_t game)>;
  /// Says that a further share of one game's work, from 0 to 1, is done.
  using Progress = std::function<void(double share)>;

  /// Both are empty for a segment of no interest.
  struct Outcome {
    Delivery deliver;
    /// In its place: work that takes so long that the game should have a thread to itself.
    std::function<Delivery(const Progress&)> slow_work;
  };

  struct FileSummary {
    std::size_t games = 0;
    /// Those that the work has replayed in the views' own records.
    std::size_t moves = 0;
    /// Why the file could not be read to its end, or what its work or a delivery has thrown.
    std::optional<Message> failure;
  };

  /// What to do with one file. A `Failure` that any part throws ends that file.
  struct Job {
    /// On any thread, for each segment. It changes nothing, since it may be called for text that is no segment after
    /// all.
    std::function<Outcome(GameView&)> work;
    /// These two are delivered in order too. The first gets the information that names a guessed encoding.
    std::function<void(const Diagnostic&)> on_guess;
    std::function<void(const FileSummary&)> on_end;
  };

  /// `on_progress` gets how many bytes on disk are done with so far. It may be called on any thread, but never during a
  /// delivery.
  Pipeline(std::size_t jobs, std::function<void(std::size_t)> on_progress);
  ~Pipeline();

  void add(const Input& input, Job job);
  /// Delivers all that is outstanding.
  void drain();

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace arbiter
