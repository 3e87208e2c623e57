// `arbiter mend`: finds what the damaged games of a file were meant to be.

#include <map>

#include "cli/files.hpp"
#include "cli/output/mend_report.hpp"

namespace arbiter::cli {

ExitStatus run_mend(const Arguments& arguments) {
  return for_each_file(arguments, [&](const Input& input, const LoadedFile& file) {
    const Document& document = file.document;
    ExitStatus status = kClean;
    std::map<std::size_t, std::vector<Edit>> edits;
    std::size_t game = 0;
    for (std::size_t index = 0; index < document.entries().size(); ++index) {
      const auto analysis = std::make_shared<const Analysis>(analyse(document[index].segment, input.severities));
      game += analysis->counts_as_game() ? 1 : 0;
      const std::optional<Mending> mending = mend({analysis, &document, index, input.severities});
      if (!mending) continue;
      const bool is_withheld = mending->search && arguments.write && !arguments.guess && !mending->search->is_unique();
      for (const SegmentEdits& each : mending->edits) {
        if (!is_withheld) edits.emplace(each.index, each.edits);
      }
      const MendedGame report{input.path, document,   game, document.points_in(index).at(mending->place),
                              *mending,   is_withheld};
      if (arguments.mend_format == MendFormat::Json) print(report.as_json(arguments.top));
      if (arguments.mend_format == MendFormat::Text) print(report.as_text(arguments.top));
      if (arguments.mend_format == MendFormat::Record) print_error(report.headline());
      if (mending->leaves_an_error) status = kErrorsFound;
      if (mending->leaves_an_error && mending->search)
        print_error(MendedGame{input.path, document, game, report.place, {}}.headline());
    }
    std::string text;
    for (std::size_t index = 0; index < document.entries().size(); ++index)
      text += apply_edits(document[index].segment->text, edits[index]);
    if (arguments.write || arguments.mend_format == MendFormat::Record) deliver(arguments, input, file, text);
    return status;
  });
}

}  // namespace arbiter::cli
