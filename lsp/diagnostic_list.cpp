#include "lsp/diagnostic_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter::lsp {
namespace {

/// VS Code shows no more than this for a file.
constexpr std::size_t kMostShown = 1000;
/// How much text around the latest edit the solver works on.
constexpr std::size_t kSolverReach = 16U << 10U;

class Selection {
 public:
  Selection(Session& session, OpenDocument& open)
      : session_(session), open_(open), document_(open.document), typed_(open.being_typed()) {}

  Json list() {
    std::vector<std::size_t> recent;
    for (const Point point : open_.recent_edits) recent.push_back(document_.place_of(point).index);
    std::vector<std::size_t> faulty;
    for (std::size_t index = 0; !open_.ledger.is_clean() && index < document_.entries().size(); ++index) {
      const Verdict* verdict = open_.ledger.verdict_on(*document_[index].segment);
      if (verdict == nullptr) continue;
      faulty.push_back(index);
      total_ += verdict->errors + verdict->others;
    }
    room_ = total_ <= kMostShown && open_.ledger.abandoned() == 0 ? kMostShown : kMostShown - 1;
    for (const std::vector<std::size_t>* group : {&recent, &faulty}) {
      for (const bool errors : {true, false}) {
        for (const std::size_t index : *group) take(index, errors);
      }
    }
    const std::size_t left_out = total_ - taken_;
    add_solver_hints(recent.empty() ? 0 : recent.front());
    return to_list(left_out);
  }

 private:
  void take(std::size_t index, bool errors) {
    const Verdict* verdict = open_.ledger.verdict_on(*document_[index].segment);
    if (verdict == nullptr || taken_ >= room_ || (errors ? verdict->errors : verdict->others) == 0 ||
        !done_.emplace(index, errors).second)
      return;
    const std::shared_ptr<const Analysis> again = verdict->diagnostics.empty() ? open_.analysis_of(index) : nullptr;
    for (const Diagnostic& diagnostic : again ? again->diagnostics : verdict->diagnostics) {
      if ((diagnostic.severity == Severity::Error) != errors || taken_ >= room_) continue;
      ++taken_;
      if (typed_ && typed_->index == index && typed_->span.overlaps(diagnostic.span)) {
        open_.held_something_back = true;
      } else {
        chosen_[index].push_back(diagnostic);
      }
    }
  }

  void add_solver_hints(std::size_t focus) {
    if (!session_.settings.solver) return;
    std::size_t reach = 0;
    const auto visit = [&](std::size_t index) {
      const Segment& segment = *document_[index].segment;
      if (segment.cut.kind == SegmentKind::Markdown) return;
      reach += segment.text.size();
      if (segment.cut.kind != SegmentKind::Game || !segment.cut.dialect->game().has_solver ||
          segment.text.size() > kSolverReach)
        return;
      for (Diagnostic& hint : solver_hints(session_, open_, open_.analysis_of(index)->record)) {
        if (taken_++ < room_) chosen_[index].push_back(std::move(hint));
      }
    };
    const std::size_t count = document_.entries().size();
    for (std::size_t distance = 0; reach < kSolverReach && distance < count; ++distance) {
      if (focus + distance < count) visit(focus + distance);
      if (distance > 0 && distance <= focus) visit(focus - distance);
    }
  }

  Json to_list(std::size_t left_out) {
    Json list = Json::array();
    for (auto& entry : chosen_) {
      std::stable_sort(entry.second.begin(), entry.second.end(),
                       [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
      PointFinder points = document_.points_in(entry.first);
      for (const Diagnostic& diagnostic : entry.second) list.push_back(to_json(diagnostic, open_, entry.first, points));
    }
    const Severity severity = open_.project.severities.of(Code::DiagnosticsLeftOut);
    const std::size_t abandoned = open_.ledger.abandoned();
    if ((left_out == 0 && abandoned == 0) || severity == Severity::Off) return list;
    const std::string message =
        abandoned > 0 ? fmt::format("The check was cancelled with {} left. Open the file again to check them",
                                    counted(abandoned, "game"))
                      : fmt::format("{} more diagnostics are left out. `arbiter check` lists them all", left_out);
    PointFinder points = document_.points_in(0);
    list.push_back(to_json({Code::DiagnosticsLeftOut, severity, {}, message}, open_, 0, points));
    return list;
  }

  Session& session_;
  OpenDocument& open_;
  const Document& document_;
  std::optional<OpenDocument::Unfinished> typed_;
  std::map<std::size_t, std::vector<Diagnostic>> chosen_;
  std::set<std::pair<std::size_t, bool>> done_;
  std::size_t total_ = 0;
  std::size_t taken_ = 0;
  std::size_t room_ = 0;
};

}  // namespace

Json diagnostic_list(Session& session, OpenDocument& open) { return Selection(session, open).list(); }

std::vector<Diagnostic> solver_hints(Session& session, const OpenDocument& open, const Record& record) {
  if (!record.start || !session.solves(*record.start)) return {};
  // The end of the game goes first: it is where the next move is written, and the cheapest to solve.
  if (const std::unique_ptr<Board> last = record.board_after(record.last_main_move); session.solves(*last)) {
    session.appraiser.look_up(*last, Appraiser::Urgency::Later);
  }
  return better_move_hints(record, open.project.severities, [&](const Board& board) {
    return session.appraiser.look_up(board, Appraiser::Urgency::Later);
  });
}

Json to_json(const Diagnostic& diagnostic, const OpenDocument& open, std::size_t index, PointFinder& points) {
  Json json{{"range", to_json(points.range(diagnostic.span))},
            {"severity", static_cast<int>(diagnostic.severity)},
            {"code", info_of(diagnostic.code).name},
            {"source", "arbiter"},
            {"message", diagnostic.message}};
  if (diagnostic.related) {
    const Json location{{"uri", open.uri},
                        {"range", to_json(open.document.points_in(index).range(diagnostic.related->span))}};
    json["relatedInformation"] = Json::array({{{"location", location}, {"message", diagnostic.related->message}}});
  }
  return json;
}

}  // namespace arbiter::lsp
