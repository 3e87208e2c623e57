// `arbiter mend`: finds what the damaged games of a file were meant to be.

#include <map>
#include <set>

#include "cli/files.hpp"
#include "cli/output/mend_report.hpp"
#include "core/repair/mended_game.hpp"

namespace arbiter::cli {
namespace {

/// A false mark or number with no error is only that, unless another game fits as well.
bool casts_doubt_on_the_play(const Search& search) {
  return std::ranges::any_of(search.readings(), [](const Search::Ranked& ranked) {
    return ranked.is_equal && std::ranges::any_of(ranked.reading.changes, &Change::alters_play);
  });
}

class FileMender {
 public:
  FileMender(const Arguments& arguments, const Input& input, const Document& document)
      : arguments_(arguments), input_(input), document_(document) {}

  /// Reports on each game that is not sound, and returns the mended text.
  std::string run() {
    std::size_t game = 0;
    for (std::size_t index = 0; index < document_.entries().size(); ++index) {
      const auto analysis = std::make_shared<const Analysis>(analyse(document_[index].segment, input_.severities));
      game += analysis->counts_as_game() ? 1 : 0;
      if (!searched_.contains(index) && may_be_damaged(*analysis)) mend({analysis, &document_, index}, game);
    }
    std::string text;
    for (std::size_t index = 0; index < document_.entries().size(); ++index) {
      const auto mended = texts_.find(index);
      text += mended == texts_.end() ? document_[index].segment->text : mended->second;
    }
    return text;
  }

  [[nodiscard]] bool left_a_game_unread() const { return left_a_game_unread_; }

 private:
  void mend(const Sheet::Source& source, std::size_t game) {
    const Analysis& analysis = *source.analysis;
    const auto first = std::ranges::min_element(analysis.diagnostics, {}, &Diagnostic::severity);
    MendedGame report{input_.path, document_, game, document_.points_in(source.index).at(first->span.begin)};
    std::optional<Search> search;
    if (analysis.record.start) {
      search.emplace(Sheet::of_main_line(source), kThorough);
      if (search->sheet().is_whole()) search->finish();
    }
    bool is_sound = analysis.first_error() == nullptr;
    const bool has_misfit = search && search->first_misfit() < search->sheet().size();
    for (std::size_t part = 0; has_misfit && part < search->sheet().parts().size(); ++part) {
      const Sheet::Part& block = search->sheet().parts()[part];
      searched_.insert(block.index);
      is_sound = is_sound && (block.index == source.index || block.analysis->first_error() == nullptr);
    }
    if (is_sound && !(search && casts_doubt_on_the_play(*search))) return;

    const std::optional<Texts> texts = search ? texts_of(*search) : std::nullopt;
    report.search = texts ? &*search : nullptr;
    report.error = texts ? nullptr : analysis.first_error();
    report.is_about_moves = has_misfit;
    report.is_withheld = texts && arguments_.write && !arguments_.guess && !search->is_unique();
    const bool has_other_errors = texts && !texts->empty() && keeps_an_error(*texts, source);
    left_a_game_unread_ |= (!texts && !is_sound) || has_other_errors;
    if (texts && !report.is_withheld) texts_.insert(texts->begin(), texts->end());
    if (arguments_.mend_format == MendFormat::Json) print(report.as_json(arguments_.top));
    if (arguments_.mend_format == MendFormat::Text) print(report.as_text(arguments_.top));
    if (arguments_.mend_format == MendFormat::Record) print_error(report.headline());
    if (has_other_errors) print_error(MendedGame{input_.path, document_, game, report.place}.headline());
  }

  /// By segment.
  using Texts = std::map<std::size_t, std::string>;

  /// As in a variation, which is not mended. Where an earlier block of a lesson has changed, this cannot be told.
  [[nodiscard]] static bool keeps_an_error(const Texts& texts, const Sheet::Source& source) {
    const Segment& segment = *source.analysis->segment;
    return texts.begin()->first == source.index && segment.stands_alone() &&
           analyse_instead(segment, texts.begin()->second, *segment.info.dialect, Severities()).first_error() !=
               nullptr;
  }

  /// Nothing unless the file, read afresh, would hold the mended game as one.
  [[nodiscard]] std::optional<Texts> texts_of(const Search& search) const {
    const std::optional<std::vector<SegmentEdits>> edits = mended_game(search);
    if (!edits) return std::nullopt;
    Texts texts;
    for (const SegmentEdits& each : *edits) {
      const Segment& segment = *document_[each.index].segment;
      const std::string& text = texts[each.index] = apply_edits(segment.text, each.edits);
      if (!document_.would_read(each.index, text, *segment.info.dialect)) return std::nullopt;
    }
    return texts;
  }

  const Arguments& arguments_;
  const Input& input_;
  const Document& document_;
  /// The segments of the games that have been searched, which in Markdown may be several each.
  std::set<std::size_t> searched_;
  Texts texts_;
  bool left_a_game_unread_ = false;
};

}  // namespace

ExitStatus run_mend(const Arguments& arguments) {
  return for_each_file(arguments, [&](const Input& input, const LoadedFile& file) {
    FileMender mender(arguments, input, file.document);
    const std::string text = mender.run();
    if (arguments.write || arguments.mend_format == MendFormat::Record) deliver(arguments, input, file, text);
    return mender.left_a_game_unread() ? kErrorsFound : kClean;
  });
}

}  // namespace arbiter::cli
