#include "lsp/documents/publisher.hpp"

#include "core/ide/highlights.hpp"

namespace arbiter::lsp {
namespace {

/// VS Code shows no more than this for a file.
constexpr std::size_t kMostShown = 1000;
/// How much text around the latest edit the solver works on.
constexpr std::size_t kSolverReach = 16U << 10U;

class Selection {
 public:
  Selection(OpenDocument& open, const ExactValues& values, const Catalogue& words)
      : values_(values), words_(words), open_(open), document_(open.document), typed_(open.being_typed()) {}

  Json list() {
    std::vector<std::size_t> recent;
    for (const Point point : open_.recent_edits) recent.push_back(document_.place_of(point).index);
    std::vector<std::size_t> faulty;
    for (std::size_t index = 0; !open_.verdicts.is_clean() && index < document_.entries().size(); ++index) {
      const Verdict* verdict = open_.verdicts.verdict_on(*document_[index].segment);
      if (verdict == nullptr) continue;
      faulty.push_back(index);
      total_ += verdict->errors + verdict->others;
    }
    room_ = total_ <= kMostShown && open_.verdicts.abandoned() == 0 ? kMostShown : kMostShown - 1;
    for (const std::vector<std::size_t>* group : {&recent, &faulty}) {
      for (const bool errors : {true, false}) {
        for (const std::size_t index : *group) take(index, errors);
      }
    }
    const std::size_t left_out = total_ - taken_;
    add_marks(open_.marks);
    add_solver_hints(recent.empty() ? 0 : recent.front());
    add_marks(open_.archive_marks);
    return to_list(left_out);
  }

 private:
  void take(std::size_t index, bool errors) {
    const Verdict* verdict = open_.verdicts.verdict_on(*document_[index].segment);
    if (verdict == nullptr || taken_ >= room_ || (errors ? verdict->errors : verdict->others) == 0 ||
        !done_.emplace(index, errors).second)
      return;
    const std::shared_ptr<const Analysis> again = verdict->diagnostics.empty() ? open_.analysis_of(index) : nullptr;
    for (const Diagnostic& diagnostic : again ? with_one_hint_of_a_kind(again->diagnostics) : verdict->diagnostics) {
      if ((diagnostic.severity == Severity::Error) != errors || taken_ >= room_) continue;
      ++taken_;
      if (typed_ && typed_->index == index && typed_->span.overlaps(diagnostic.span)) {
        open_.held_something_back = true;
      } else {
        chosen_[index].push_back(diagnostic);
      }
    }
  }

  void add_marks(const OpenDocument::Marks& marks) {
    for (std::size_t index = 0; !marks.empty() && index < document_.entries().size(); ++index) {
      const auto own = marks.find(document_[index].segment);
      for (const Diagnostic& mark : own == marks.end() ? std::span<const Diagnostic>() : own->second) {
        if (taken_++ < room_) chosen_[index].push_back(mark);
      }
    }
  }

  void add_solver_hints(std::size_t focus) {
    if (!values_.look_up) return;
    std::size_t reach = 0;
    const auto visit = [&](std::size_t index) {
      const Segment& segment = *document_[index].segment;
      if (segment.info.kind == SegmentKind::Markdown) return;
      reach += segment.text.size();
      if (segment.info.kind != SegmentKind::Game || segment.info.dialect->game.make_solver == nullptr ||
          segment.text.size() > kSolverReach)
        return;
      for (Diagnostic& hint : better_move_hints(open_.analysis_of(index)->record, open_.project.severities, values_)) {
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
      for (const Diagnostic& diagnostic : entry.second)
        list.push_back(to_protocol(words_, diagnostic, open_, entry.first, points));
    }
    const Severity severity = open_.project.severities.of(Code::DiagnosticsLeftOut);
    const std::size_t abandoned = open_.verdicts.abandoned();
    if ((left_out == 0 && abandoned == 0) || severity == Severity::Off) return list;
    const Message message =
        abandoned > 0
            ? plural(abandoned, "The check was cancelled with {count} game left. Open the file again to check them",
                     "The check was cancelled with {count} games left. Open the file again to check them")
            : plural(left_out, "{count} more diagnostic is left out. `arbiter check` lists them all",
                     "{count} more diagnostics are left out. `arbiter check` lists them all");
    PointFinder points = document_.points_in(0);
    list.push_back(to_protocol(words_, {Code::DiagnosticsLeftOut, severity, {}, message}, open_, 0, points));
    return list;
  }

  const ExactValues& values_;
  const Catalogue& words_;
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

Json diagnostic_list(OpenDocument& open, const ExactValues& values, const Catalogue& words) {
  return Selection(open, values, words).list();
}

protocol::Diagnostic to_protocol(const Catalogue& words, const Diagnostic& diagnostic, const OpenDocument& open,
                                 std::size_t index, PointFinder& points) {
  protocol::Diagnostic result{points.range(diagnostic.span), diagnostic.severity, words(diagnostic.message),
                              info_of(diagnostic.code).name};
  if (const std::optional<Related>& cause = diagnostic.related)
    result.relatedInformation.emplace().push_back(
        {cause->file.empty() ? protocol::Location{open.uri, open.document.points_in(index).range(cause->span)}
                             : protocol::Location{cause->file, cause->range},
         words(cause->message)});
  return result;
}

}  // namespace arbiter::lsp
