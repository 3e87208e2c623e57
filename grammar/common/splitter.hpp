#pragma once

#include "core/record/catalog.hpp"

namespace arbiter::grammar {

/// Reads a game's tags, looks at what follows to learn its notation, and hands the rest to that notation's grammar.
class Splitter final : public Catalog {
 public:
  explicit Splitter(std::vector<const Dialect*> dialects) : dialects_(std::move(dialects)) {}

  [[nodiscard]] std::span<const Dialect* const> dialects() const override { return dialects_; }
  Cut read(std::string_view text, const FileContext& context, Record& record) const override;

 private:
  std::vector<const Dialect*> dialects_;
};

}  // namespace arbiter::grammar
