#pragma once

#include <list>

#include "lsp/engines.hpp"
#include "lsp/search/workspace.hpp"

namespace arbiter::lsp {

/// Decides when documents are judged, and when their diagnostics go out.
class Publisher {
 public:
  Publisher(const Client& client, const Documents& documents, Workspace& workspace, Engines& engines)
      : client_(client), documents_(documents), workspace_(workspace), engines_(engines) {}

  /// Judges what is new and publishes: at once for little, in the background for much.
  void update(OpenDocument& open);
  /// Waits for the typing to settle first.
  void update_after_edit(OpenDocument& open);
  /// For when a file on disk may have changed the settings, or what the repertoire says of a document.
  void update_for_files();
  void update_for_language();
  /// Publishes again wherever the solver's new answers make a difference.
  void update_for_solver();
  /// Publishes at once what waits for the typing to settle.
  void flush();
  /// For a document that has been closed.
  void withdraw(const std::string& uri);

 private:
  enum class Repeat : bool { IfChanged, Always };

  void publish(OpenDocument& open, Repeat repeat = Repeat::Always);
  void publish_if_settled(OpenDocument& open);
  void publish_settings_faults();
  void judge_the_rest(OpenDocument& open);

  // repertoire_marks.cpp
  /// Brings the repertoire's diagnostics on a document up to date: at once where it is small, with the other files as
  /// they were last seen. Soon afterwards all files are searched again.
  void mark_repertoire(OpenDocument& open);
  void search_repertoire(OpenDocument& open);

  void report_missing_repertoire(const Workspace::Paths& named, const Files& files,
                                 const std::set<std::string>& with_tags);

  // archive_marks.cpp
  /// For any change: the hints on copies and spellings are worked out again after a pause.
  void mark_archives();
  void search_archive(const std::vector<const OpenDocument*>& group, const Workspace::Paths& paths);

  const Client& client_;
  const Documents& documents_;
  Workspace& workspace_;
  Engines& engines_;
  Timer repertoire_timer_;
  /// The paths that give no repertoire, of which the user has been told.
  std::set<std::filesystem::path> missing_repertoire_;
  Timer archive_timer_;
  std::list<OwnedTask> archive_searches_;
  /// The settings files whose faults are showing.
  std::map<std::filesystem::path, std::vector<ProjectSettings::Fault>> settings_faults_;
};

/// The text from which a document's marks have the repertoire in the file `uri`. Null where that cannot be edited now.
const Document* repertoire_document(const OpenDocument& open, const std::string& uri);

// diagnostic_list.cpp
/// The diagnostics to publish for a document, from the verdicts so far.
Json diagnostic_list(OpenDocument& open, const ExactValues& values, const Catalogue& words);

protocol::Diagnostic to_protocol(const Catalogue& words, const Diagnostic& diagnostic, const OpenDocument& open,
                                 std::size_t index, PointFinder& points);

}  // namespace arbiter::lsp
