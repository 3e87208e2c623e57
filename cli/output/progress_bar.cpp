#include "cli/output/progress_bar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output/console.hpp"

namespace arbiter::cli {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::size_t total)
    : total_(total),
      enabled_(system::is_terminal(system::Stream::Error)),
      next_draw_(std::chrono::steady_clock::now() + 500ms) {}

ProgressBar::~ProgressBar() { show_status(""); }

void ProgressBar::show(std::size_t done) {
  constexpr std::size_t kWidth = 30;
  constexpr std::size_t kMegabyte = 1'000'000;
  if (!enabled_ || std::chrono::steady_clock::now() < next_draw_) return;
  next_draw_ = std::chrono::steady_clock::now() + 100ms;
  if (total_ == 0) return show_status(words()(msg("{size} MB", done / kMegabyte)));
  done = std::min(done, total_);
  const std::string bar =
      fmt::format("[{:<{}}] {:3}%", std::string(done * kWidth / total_, '#'), kWidth, done * 100 / total_);
  show_status(total_ < kMegabyte ? bar : words()(msg("{progress} of {size} MB", bar, total_ / kMegabyte)));
}

}  // namespace arbiter::cli
