// The commands that print games anew: fmt and convert.

#include "cli/files.hpp"
#include "core/format/format.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {

ExitStatus run_format(const Arguments& arguments) {
  return for_each_file(arguments, [&](const Input& input, const LoadedFile& file) {
    FormatOptions layout = arguments.layout;
    layout.ascii = (arguments.write || arguments.check_only) && !is_unicode(input);
    layout.severities = input.severities;
    std::string text;
    for (std::size_t index = 0; index < file.document.entries().size(); ++index)
      text += format_segment(file.document, index, layout);
    if (!arguments.check_only) deliver(arguments, input, file, text);
    if (!arguments.check_only || text == file.document.text()) return kClean;
    print(words()(msg("{path} is not formatted", printable(input.path))) + "\n");
    return kErrorsFound;
  });
}

ExitStatus run_encoding(const Arguments& arguments) {
  const std::string& path = arguments.paths.front();
  return attempt(path, [&] {
    const Input input = inputs_of(arguments).resolve(path);
    TextSource source(input);
    for (std::string block; arguments.as_text && source.append_to(block); block.clear()) print(block);
    if (!arguments.as_text) print(source.skip_all().encoding() + "\n");
    report_guess(input, source.guess());
    return kClean;
  });
}

ExitStatus run_convert(const Arguments& arguments) {
  if (arguments.target.empty() && arguments.target_letters.empty())
    throw Failure(msg("{mistake}. See --help", "--to is required"));
  // Letters alone mean the first notation, which is the one that has them.
  const Dialect& target =
      arguments.target.empty() ? *grammar::notations().dialects().front() : *notation_named(arguments.target).dialect;
  const std::string& path = arguments.paths.front();
  return attempt(path, [&] {
    const Input input = inputs_of(arguments).resolve(path);
    const LoadedFile file = load_aloud(input);
    FormatOptions layout = arguments.layout;
    layout.severities = input.severities;
    layout.letters = arguments.target_letters;
    Conversion conversion;
    bool refused = false;
    for (std::size_t index = 0; index < file.document.entries().size(); ++index) {
      conversion = convert_segment(file.document, index, target, layout, conversion.text);
      PointFinder points = file.document.points_in(index);
      for (const Remark& each : conversion.remarks) remark(path, points.at(each.span.begin), each.message);
      print(conversion.text);
      refused |= conversion.refused;
    }
    return refused ? kErrorsFound : kClean;
  });
}

}  // namespace arbiter::cli
