// The commands that print games anew: fmt and convert.

#include <atomic>

#include "cli/rewriting.hpp"
#include "core/collection/players.hpp"
#include "core/format/format.hpp"
#include "core/ide/strip.hpp"
#include "core/messages/failure.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {

ExitStatus run_format(const Arguments& arguments) {
  NoteKinds stripped;
  for (std::size_t kind = 0; kind < stripped.size(); ++kind)
    stripped[kind] =
        std::ranges::count(arguments.strip, kNoteKindNames[kind]) + std::ranges::count(arguments.strip, "all") > 0;
  std::vector<Renaming> renamings;
  for (const std::string_view pair : arguments.renamings) {
    const std::size_t sign = pair.find('=');
    if (sign == std::string_view::npos) throw Failure(msg("{mistake}. See --help", "--rename takes OLD=NEW"));
    renamings.emplace_back(pair.substr(0, sign), pair.substr(sign + 1));
  }
  std::atomic<bool> has_renamed = false;
  std::function<void(const Record&, GameEditor&)> change;
  if (stripped.any() || !renamings.empty())
    change = [&](const Record& record, GameEditor& editor) {
      strip(record, stripped, editor);
      for (Edit& edit : renamed(record, renamings)) {
        editor.rewrite(std::move(edit));
        has_renamed = true;
      }
    };
  Batch batch(arguments);
  const Destination destination = arguments.check_only ? Destination::Nowhere : arguments.destination();
  rewrite_files(batch, destination, [&](const Input& input) {
    FormatOptions layout = arguments.layout;
    layout.ascii = destination != Destination::Output && !is_unicode(input);
    layout.severities = input.severities;
    Rewriter rewriter{[&, layout, path = input.path](GameView& game, const Pipeline::Progress&) {
      Rewritten rewritten;
      if (std::optional<std::string> text = format_changed(game, layout, change)) {
        rewritten.texts.emplace(game.index(), std::move(*text));
      } else {
        rewritten.report = [&, start = game.start()](std::size_t) {
          remark(path, start,
                 msg("This game is left as it is: {reason}", msg("its text would not read back the same")));
          batch.note_errors();
        };
      }
      return rewritten;
    }};
    rewriter.on_changed = [&, path = printable(input.path)](std::size_t) {
      if (!arguments.check_only) return;
      print(words()(msg("{path} is not formatted", path)) + "\n");
      batch.note_errors();
    };
    return rewriter;
  });
  if (!renamings.empty() && !has_renamed) complain(msg("no game has a player of that name, so nobody was renamed"));
  return batch.status();
}

ExitStatus run_convert(const Arguments& arguments) {
  if (arguments.target.empty() && arguments.target_letters.empty())
    throw Failure(msg("{mistake}. See --help", "--to is required"));
  // Letters alone mean the first notation, which is the one that has them.
  const Dialect& target =
      arguments.target.empty() ? *grammar::notations().dialects().front() : *notation_named(arguments.target).dialect;
  Batch batch(arguments);
  rewrite_files(batch, arguments.destination(), [&](const Input& input) {
    FormatOptions layout = arguments.layout;
    layout.ascii = arguments.write && !is_unicode(input);
    layout.severities = input.severities;
    layout.letters = arguments.target_letters;
    layout.usual_letters = batch.inputs.settings_of(input.path).letters;
    return Rewriter{[&, layout, path = input.path](GameView& game, const Pipeline::Progress&) {
      Rewritten rewritten;
      std::vector<std::pair<Point, Message>> remarks;
      bool is_refused = false;
      for (auto& [index, conversion] : convert_whole_game(game, target, layout)) {
        rewritten.texts.emplace(index, std::move(conversion.text));
        is_refused |= conversion.refused;
        if (conversion.remarks.empty()) continue;
        PointFinder points = game.document()->points_in(index);
        for (const Remark& each : conversion.remarks) remarks.emplace_back(points.at(each.span.begin), each.message);
      }
      if (!remarks.empty())
        rewritten.report = [&, remarks, is_refused](std::size_t) {
          for (const auto& [place, message] : remarks) remark(path, place, message);
          if (is_refused) batch.note_errors();
        };
      return rewritten;
    }};
  });
  return batch.status();
}

ExitStatus run_encoding(const Arguments& arguments) {
  const std::string& path = arguments.paths.front();
  return attempt(path, [&] {
    TextSource source(inputs_of(arguments).resolve(path));
    for (std::string block; arguments.as_text && source.append_to(block); block.clear()) print(block);
    if (!arguments.as_text) print(source.skip_all().encoding() + "\n");
    if (const std::optional<Diagnostic> guess = source.guess()) report_guess(path, *guess);
    return kClean;
  });
}

}  // namespace arbiter::cli
