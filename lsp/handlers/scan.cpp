#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {

Scan::~Scan() {
  try {
    if (percentage_) connection_.report_progress(token_, {{"kind", "end"}});
  } catch (const std::exception&) {
    // Only memory can have run out, and the answer matters more than its progress bar.
  }
}

void Scan::reach(std::size_t index, const Document& document) {
  cancellation_.throw_if_requested();
  const std::size_t percentage = index * 10 / document.entries().size() * 10;
  if (token_.is_null() || percentage_ == percentage) return;
  connection_.report_progress(
      token_, {{"kind", percentage_ ? "report" : "begin"}, {"title", "Reading the games"}, {"percentage", percentage}});
  percentage_ = percentage;
}

}  // namespace arbiter::lsp
