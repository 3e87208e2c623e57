#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "core/format/line_wrapper.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

std::string wrapped(std::string_view text, std::size_t width) {
  LineWrapper lines(width);
  for (const std::string_view word : split_words(text)) lines.word(word);
  return lines.finish();
}

std::string indented(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) lines += fmt::format("    {}\n", line);
  return lines;
}

/// The entry reads as plain text and as Markdown.
std::string entry(const CodeInfo& info, std::size_t width) {
  std::string text = wrapped(fmt::format("{}. {}", capitalised(name_of(info.severity)), info.explanation), width);
  if (!info.example.empty()) text += "\nExample:\n\n" + indented(info.example);
  if (!info.mended.empty()) text += "\nAfter the first quick fix:\n\n" + indented(info.mended);
  return text;
}

std::string reference_page() {
  std::string page =
      "# Diagnostics\n\n"
      "Every code, with its default severity. [Settings](settings.md) shows how to change or silence one.\n"
      "`arbiter explain --format markdown` writes this page from the table in `core/messages/code.cpp`.\n";
  for (const CodeInfo& info : all_codes()) page += fmt::format("\n## {}\n\n{}", info.name, entry(info, 120));
  return page;
}

}  // namespace

ExitStatus run_explain(const Arguments& arguments) {
  if (arguments.reference != "text") {
    print(arguments.reference == "schema" ? settings_schema() : reference_page());
  } else if (arguments.code.empty()) {
    for (const CodeInfo& info : all_codes()) print(fmt::format("{:<22} {}\n", info.name, name_of(info.severity)));
  } else if (const std::optional<Code> code = code_named(arguments.code)) {
    print(fmt::format("{}\n\n{}", arguments.code, entry(info_of(*code), 80)));
  } else {
    const std::optional<std::string_view> near = nearest_word(arguments.code, code_names());
    throw Failure(near ? msg("there is no code \"{name}\". Did you mean {code}?", arguments.code, *near)
                       : msg("there is no code \"{name}\". `arbiter explain` lists them", arguments.code));
  }
  return kClean;
}

}  // namespace arbiter::cli
