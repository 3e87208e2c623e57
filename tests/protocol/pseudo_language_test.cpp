// A language that has no Latin letters shows any English that does not come from the catalogue.

#include <regex>

#include "cli/output/report.hpp"
#include "core/messages/code.hpp"
#include "core/repair/mend.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "tests/protocol/in_process.hpp"

namespace arbiter::client {
namespace {

class Pseudo final : public Catalogue {
  [[nodiscard]] std::string translate(const char* id, const char* plural_id, std::int64_t count) const override {
    const std::string original = Catalogue::translate(id, plural_id, count);
    static const std::regex kWord(R"((\{\w+\}(?!\}))|[A-Za-z]+)");
    return std::regex_replace(original, kWord, "$1ж");
  }
};
const Pseudo kPseudo;

/// Fails on a word that is neither in the record, nor a move, nor a name that is never translated.
void expect_no_english(const std::string& said, const std::string& record) {
  std::string names = record +
                      " pgn coordinate toguz-arena toguz-dash toguz-tournament toguz-squares aether quiet atsyz text "
                      "error warning information hint wrong-result Letters Result";
  for (const std::string_view code : code_names()) names += code;
  // A position string has slashes, and a move has digits.
  static const std::regex kNotProse(R"(\S*[/\d]\S*|KQkq)");
  static const std::regex kWord("[A-Za-z][a-z]{2,}");
  const std::string prose = std::regex_replace(said, kNotProse, " ");
  for (std::sregex_iterator found(prose.begin(), prose.end(), kWord); found != std::sregex_iterator(); ++found)
    EXPECT_THAT(names, HasSubstr(found->str())) << "English in: " << said;
}

/// Checks each field of an answer that an editor shows, and returns how many there were.
int expect_translated(const Json& answer, const std::string& record, bool is_shown = false) {
  static const std::set<std::string> kShown{"message", "title", "caption", "description", "detail",
                                            "value",   "name",  "summary", "text",        "documentation"};
  if (answer.is_string() && is_shown) expect_no_english(answer, record);
  if (!answer.is_structured()) return is_shown ? 1 : 0;
  int fields = 0;
  for (const auto& item : answer.items())
    fields += expect_translated(item.value(), record, answer.is_array() ? is_shown : kShown.contains(item.key()));
  return fields;
}

std::vector<std::string> records() {
  std::vector<std::string> all{"[Event \"?\"]\n1. e4 $14 d5 (1... e5) 2. exd5 *",
                               "[Event \"?\"]\n1. 43(10) $14 98 (1... 11(10)) *",
                               "1. [1] b1 ⊕ c3 $14\n2. [01] c3 ⊕ d1\n", "8-7* 2-4x"};
  for (const CodeInfo& info : all_codes()) {
    if (!info.example.empty()) all.emplace_back(info.example);
  }
  return all;
}

TEST(PseudoLanguage, LeavesNoEnglishInTheEditor) {
  int fields = 0;
  for (const std::string& record : records()) {
    Editor editor(R"({"textDocument": {"completion": {"completionItem": {"labelDetailsSupport": true}}}})", "null",
                  start_server(kPseudo));
    fields += expect_translated(editor.open("a.pgn", record), record);
    fields += expect_translated(editor.request("textDocument/documentSymbol", editor.document()), record);
    for (const Json& hint : editor.request("textDocument/inlayHint", editor.everywhere()))
      expect_no_english(hint["label"], record);
    for (std::size_t at = 0; at != std::string::npos; at = record.find_first_of(" \n", at + 1)) {
      editor.cursor = at;
      for (const char* method : {"textDocument/hover", "textDocument/codeAction", "arbiter/board"})
        fields += expect_translated(editor.ask(method), record);
    }
    editor.cursor = record.size();
    for (const char* method : {"arbiter/evaluate", "textDocument/completion", "textDocument/codeAction"})
      fields += expect_translated(editor.ask(method), record);
  }
  EXPECT_GT(fields, 1000);
}

/// What a reader sees or hears of some HTML.
std::string prose_of(std::string html) {
  for (const auto& [start, end] :
       {std::pair{"<style", "</style"}, {"<script", "</script"}, {" data-twins=", "</div"}}) {
    if (const std::size_t begin = html.find(start); begin != std::string::npos)
      html.erase(begin, html.find(end, begin) - begin);
  }
  std::string prose;
  for (const std::string_view piece : split(html, '<')) {
    const std::string_view tag = piece.substr(0, piece.find('>'));
    for (const std::string_view label : {" title=\"", " aria-label=\"", " placeholder=\""}) {
      const std::string_view value = tag.substr(std::min(tag.find(label), tag.size()));
      if (!value.empty()) prose.append(" ").append(split(value, '"').at(1));
    }
    prose.append(" ").append(piece.substr(tag.size()));
  }
  return std::regex_replace(prose, std::regex("&[a-z]+;"), " ");
}

/// The page of `text` may have the words of `record`, from which Arbiter has made that text.
void expect_translated_page(const std::string& text, const std::string& record) {
  Editor editor("{}", "null", start_server(kPseudo));
  editor.open("a.pgn", text);
  for (const char* options : {"{}", R"({"puzzles": true})"})
    expect_no_english(prose_of(editor.ask("arbiter/page", options)["html"]), record);
}

TEST(PseudoLanguage, LeavesNoEnglishOnAPage) {
  for (const std::string& record : records()) expect_translated_page(record, record);
  std::string bulletin;
  for (int round = 0; round < 12; ++round)
    bulletin +=
        "[Event \"Cup\"][Round \"" + std::to_string(round) + "\"][White \"Ann\"][Black \"Bek\"] 1. e4 $143 1-0\n\n";
  expect_translated_page(bulletin, bulletin);
  expect_translated_page("1. d4 (1. Nf3 d5 2. d4 {Transposes to 1. d4 d5 2. Nf3}) 1... d5 2. Nf3 *", "");
}

TEST(PseudoLanguage, LeavesNoEnglishOnThePageOfAMendedGame) {
  std::string mended;
  for (const std::string record :
       {"1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6 5. O-O *", "1. e4 e5 2. ? Nc6 3. Bb5 a6 4. O-O *",
        "1. e4 e5 2. Nf3 Nc6 3. Nf3 Nc6 4. Bb5 a6 *", "1. e4 e5 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *"}) {
    const Document document(grammar::notations(), {}, record);
    const std::string text = apply_edits(record, Mender(document, 0, {}).finish().edits.at(0).edits);
    expect_translated_page(text, record);
    mended += text + "\n";
  }
  for (const char* note : {"{written Bb6", "{not written", "{written, not played", "; a guess, or "})
    EXPECT_THAT(mended, HasSubstr(note));
}

TEST(PseudoLanguage, LeavesNoEnglishInAReport) {
  for (const std::string& record : records()) {
    cli::Report report(cli::ReportFormat::Text, false, kPseudo);
    const Document document(grammar::notations(), {}, record);
    std::string findings;
    for (const auto& [segment, start] : document.entries())
      findings += report.add({"a.pgn"}, {segment, start, analyse(segment, {}).diagnostics});
    expect_no_english(findings + report.summary(1, 1, 1), record);
    EXPECT_THAT(report.summary(1, 1, 1), HasSubstr("ж"));
  }
}

TEST(PseudoLanguage, MayReorderAndRepeatPlaceholders) {
  struct Backwards final : Catalogue {
    [[nodiscard]] std::string translate(const char*, const char*, std::int64_t) const override {
      return "{to} {count} {from} {to}";
    }
  };
  EXPECT_EQ(
      Backwards()(plural(3, "{count} stone from {from} to {to}", "{count} stones from {from} to {to}", "S1", "{from}")),
      "{from} 3 S1 {from}");
}

}  // namespace
}  // namespace arbiter::client
