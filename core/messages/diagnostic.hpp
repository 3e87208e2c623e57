#pragma once

#include "core/messages/code.hpp"
#include "core/messages/message.hpp"
#include "core/text/lines.hpp"
#include "core/text/span.hpp"

namespace arbiter {

struct Fix {
  Message title;
  std::vector<Edit> edits;
  /// The fix cannot change the play, so "fix all" may apply it.
  bool safe = false;
};

/// The earlier text that is the cause.
struct Related {
  Span span;
  Message message;
  /// For text in another game, in the place of `span`: the name of its file, and where it stands there.
  std::string file;
  Range range;
};

/// Points at the cause of an illegal move: an arrow between two cells, or one cell where both are the same.
/// Cells are the game's own numbers (squares, pits).
struct Pointer {
  std::uint8_t from;
  std::uint8_t to;
};

struct Diagnostic {
  Code code;
  Severity severity;
  Span span;
  Message message;
  std::optional<Related> related;
  std::vector<Pointer> pointers;
  /// Empty unless fixes were asked for.
  std::vector<Fix> fixes;
};

/// The severity of each code, as the user has set them.
class Severities {
 public:
  Severities() {
    for (const CodeInfo& info : all_codes()) set(info.code, info.severity);
  }
  [[nodiscard]] Severity of(Code code) const { return by_code_[static_cast<std::size_t>(code)]; }
  void set(Code code, Severity severity) { by_code_[static_cast<std::size_t>(code)] = severity; }
  [[nodiscard]] Severities without_hints() const {
    Severities copy = *this;
    for (Severity& severity : copy.by_code_) severity = severity == Severity::Hint ? Severity::Off : severity;
    return copy;
  }
  /// The standard severities, which no comment in the record can silence. For code that must know the truth.
  static const Severities& strict() {
    static const Severities severities = [] {
      Severities standard;
      standard.heeds_ignores_ = false;
      return standard;
    }();
    return severities;
  }
  /// For a replay whose diagnostics nobody reads.
  static const Severities& none() {
    static const Severities severities = [] {
      Severities silent;
      silent.by_code_.fill(Severity::Off);
      return silent;
    }();
    return severities;
  }
  [[nodiscard]] bool heeds_ignores() const { return heeds_ignores_; }
  bool operator==(const Severities&) const = default;

 private:
  std::array<Severity, kCodeCount> by_code_{};
  bool heeds_ignores_ = true;
};

}  // namespace arbiter
