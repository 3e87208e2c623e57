#pragma once

#include "lsp/documents/diagnostic_cache.hpp"
#include "lsp/task.hpp"
#include "lsp/wire/protocol.hpp"
#include "workspace/settings.hpp"

namespace arbiter::lsp {

struct RepertoireElsewhere;

/// Typing has paused once there has been no edit for this long.
constexpr std::chrono::milliseconds kTypingPause(1000);

/// A document that the client has opened, and the server's work on it. Only the main thread touches it.
struct OpenDocument {
  /// Splits only the first slice of the text.
  OpenDocument(SettingsCache& settings, std::string document_uri, std::string language_id, ColumnUnit unit,
               std::string_view text);

  std::string uri;
  std::string language;
  std::shared_ptr<Version> version = std::make_shared<Version>();
  ProjectSettings project;
  Document document;
  DiagnosticCache verdicts;

  /// Where the latest edits ended, newest first.
  std::deque<Point> recent_edits;
  /// A place in the game under review, which moves with the text.
  std::optional<Point> bookmark;
  /// The latest edit was less than `kTypingPause` ago.
  bool typing = false;
  /// A malformed change has been reported.
  bool missed_a_change = false;

  /// The diagnostics that a game has only beside others, which repertoire_marks.cpp and archive_marks.cpp find.
  using Marks = std::unordered_map<std::shared_ptr<const Segment>, std::vector<Diagnostic>>;
  Marks marks;
  Marks archive_marks;
  /// The copies that it has of one game, and the edits that give that game their notes.
  struct CopyRemoval {
    std::vector<std::size_t> copies;
    std::string kept_uri;
    protocol::TextEdits kept_edits;
  };
  /// Empty from any change until the collection has been gone through again.
  std::vector<CopyRemoval> removals;
  bool may_hold_repertoire;
  bool repertoire_has_failed = false;
  std::shared_ptr<const RepertoireElsewhere> repertoire_elsewhere;

  OwnedTask mending;

  // For the publisher.
  Timer settle_timer;
  Timer pause_timer;
  Timer hint_timer;
  bool settling = false;
  bool held_something_back = false;
  OwnedTask judging;
  OwnedTask marking;
  Json published;

  void apply(Range range, std::string_view text);
  /// Returns whether the settings have changed.
  bool reload_settings(SettingsCache& settings);

  /// The latest one is cached, since the requests around a keystroke all want the same game.
  std::shared_ptr<const Analysis> analysis_of(std::size_t index);

  struct Unfinished {
    std::size_t index;
    Span span;
  };
  /// The half-written move that is being typed just now.
  std::optional<Unfinished> being_typed();

 private:
  [[nodiscard]] DocumentOptions options(ColumnUnit unit) const;

  std::shared_ptr<const Analysis> cached_;
};

}  // namespace arbiter::lsp
