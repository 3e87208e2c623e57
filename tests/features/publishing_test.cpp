#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "core/format/strict_pgn.hpp"
#include "core/publish/web_page.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string page_of(std::string_view text, std::string_view kind = "pgn", bool is_worksheet = false) {
  const Document document = open(text, kind);
  WebPage page("name", is_worksheet, {});
  for (std::size_t index = 0; index < document.entries().size(); ++index)
    page.add(document, index, analyse(document[index].segment, {}));
  return page.finish();
}

/// Its text, with a @ for each diagram.
std::string shown_by(const std::string& page) {
  std::string text;
  for (std::size_t at = page.find("<main>") + std::string_view("<main>\n").size(), end = page.rfind("</main>");
       at < end; ++at) {
    if (page.compare(at, 4, "<svg") == 0) text += '@';
    if (page.compare(at, 4, "<svg") == 0) at = page.find("</svg>", at);
    page[at] == '<' ? void(at = page.find('>', at)) : text.push_back(page[at]);
  }
  return text;
}

std::string strict(std::string_view text) {
  return as_strict_pgn(analyse(open(text)[0].segment, {}).record, notation("pgn"));
}

TEST(Page, SetsAGameAsABookDoes) {
  EXPECT_EQ(shown_by(page_of("1. e4 $1 e5 $14 {[%clk 0:01:00]} 2. Nf3 (2. f4 {Bold [#] but sound}) Nc6 $201 1-0")),
            "\n1. e4! e5 ⩲ 2. ♘f3\n2. f4 Bold\n@Black to move\nbut sound\n2... ♘c6\n@White to move\n1–0\n\n");
  EXPECT_THAT(shown_by(page_of("[Letters \"de\"]\n1. Sf3 *")), HasSubstr("1. Sf3"));
}

TEST(Page, ShowsWhatFollowsAnErrorAsItIsWritten) {
  EXPECT_EQ(shown_by(page_of("1. Nf3 d5 2. Ke3 Nf6 3. N<3 *")),
            "\n1. ♘f3 d5 2. Ke3 Nf6 3. N&lt;3\nKe3 is illegal: the king on e1 cannot reach e3\n");
}

TEST(Page, ALessonHasABoardAfterEachBlockAndLoadsNothing) {
  const std::string page = page_of(
      "# A <b>\n![x](http://a.test/x.png)\n\n<script>\n\n</script>\n\n```pgn\n1. e4\n```\n> ```pgn\n> 1... e5\n> ```\n",
      "md");
  EXPECT_THAT(shown_by(page), HasSubstr("1. e4\n@Black to move\n\n\n\n1... e5\n@White to move"));
  EXPECT_THAT(page, HasSubstr("<title>A &lt;b&gt;</title>"));
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;"));
  EXPECT_THAT(page, Not(HasSubstr("<img")));
  std::set<std::string> ids;
  for (std::size_t at = 0; (at = page.find(" id=\"", at + 1)) != std::string::npos;)
    EXPECT_TRUE(ids.insert(page.substr(at, page.find('"', at + 5) - at)).second);
  EXPECT_GT(ids.size(), 40U);
}

TEST(Page, AWorksheetHasItsSolutionsAtTheEnd) {
  const std::string text = shown_by(page_of(
      "1. f3 e5 2. g4 {[#] Mate} Qh4# 0-1\n\n[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n1. Ra8# 1-0", "pgn", true));
  EXPECT_THAT(
      text,
      HasSubstr("@1. Black to moveMate\n\n@2. White to move\n\n\n\nSolutions\n\n1.2... ♕h4# 0–1\n\n\n2.1. ♖a8# 1–0"));
}

TEST(StrictPgn, HasTheSevenTagsAndOnlyTheStandardsForms) {
  EXPECT_EQ(strict("[Letters \"de\"]\n[ECO \"A04\"]\n[White \"A \\\"B\\\"\"]\n[Date \"1/2/24\"]\n[Result "
                   "\"1-0\"]\n1.Sf3!? ; a } b\nd5 += () 2.Sg1 D"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\"\"]\n[Black "
            "\"?\"]\n[Result \"1-0\"]\n"
            "[DateAsWritten \"1/2/24\"]\n[ECO \"A04\"]\n\n1. Nf3 $5 {a ) b} 1... d5 $14 {()} 2. Ng1 $201 1-0\n\n");
  EXPECT_THAT(strict("1. e4 (1. d4 Ke6 2. c4) e5 2. Ke3 (2. d4) Nc6 0-1"),
              HasSubstr("\n1. e4 (1. d4 {Ke6 2. c4}) 1... e5 {2. Ke3} (1... e5 2. d4) {Nc6} 0-1\n"));
}

TEST(StrictPgn, KeepsWhatIsCertainOfADate) {
  for (const auto& [written, date] : {std::pair{"1858", "1858.??.??"},
                                      {"2026-03-14", "2026.03.14"},
                                      {"14.03.2026", "2026.03.14"},
                                      {"2026.3", "2026.03.??"},
                                      {"19??.??.??", "19??.??.??"}})
    EXPECT_THAT(strict(fmt::format("[Date \"{}\"] *", written)),
                AllOf(HasSubstr(fmt::format("[Date \"{}\"]", date)), Not(HasSubstr("AsWritten"))));
  for (const char* written : {"2024.13.45", "05.03.2024", "May 2024"})
    EXPECT_THAT(strict(fmt::format("[Date \"{}\"] *", written)),
                AllOf(HasSubstr("[Date \"2024.??.??\"]"), HasSubstr(fmt::format("[DateAsWritten \"{}\"]", written))));
}

TEST(StrictPgn, LosesNoTag) {
  EXPECT_EQ(strict("[white \"Ann\"]\n[Annotator \"A\"]\n[Annotator \"B\"]\n[Турнир \"Кубок\"]\n[Партия \"3\"]\n[Result "
                   "\"+:-\"]\n+:-"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ann\"]\n[Black "
            "\"?\"]\n[Result \"1-0\"]\n"
            "[Annotator \"A\"]\n[Annotator_2 \"B\"]\n[ResultAsWritten \"+:-\"]\n[Tag \"Турнир: Кубок\"]\n[Tag_2 "
            "\"Партия: 3\"]\n\n{+:-} 1-0\n\n");
}

TEST(StrictPgn, FalsifiesNoMarkMoveOrWord) {
  EXPECT_THAT(strict("1. e4 ↑ e5 ↑ → ⨀ ⇆ =/∞ ± *"), HasSubstr("\n1. e4 $36 1... e5 $37 $41 $23 $133 $45 $16 *"));
  EXPECT_THAT(strict("1. e4 -- (1... e5 2. Nf3) 2. d4 *"), HasSubstr("\n1. e4 {--} (1. e4 e5 2. Nf3) {2. d4} *"));
  EXPECT_THAT(strict("1. e4 (1. d4) (1. c4) ! e5 ? *"), HasSubstr("\n1. e4 $1 (1. d4) (1. c4) 1... e5 $2 *"));
  EXPECT_THAT(strict("[Date \"2026-03-14T10:00:00Z\"] *"), HasSubstr("[Date \"2026.03.14\"]"));
  const std::string link = "https://a.test/" + std::string(90, 'x');
  EXPECT_THAT(strict("1. e4 {see " + link + " too} *"), HasSubstr("{see\n" + link + "\ntoo} *"));
}

TEST(Page, LeavesOutOnlyWhatIsWrittenForPrograms) {
  EXPECT_EQ(shown_by(page_of(
                "1. e4 {arbiter: the one who judges} e5 {arbiter: ignore wrong-result. As printed} {[% of wins]} *")),
            "\n1. e4 arbiter: the one who judges 1... e5 As printed [% of wins]\n\n");
  EXPECT_THAT(shown_by(page_of("<!-- todo --> words <!-- more -->\n\n<!-- never closed\n\nend\n", "md")),
              AllOf(HasSubstr("words"), HasSubstr("end"), Not(HasSubstr("todo")), Not(HasSubstr("more"))));
}

TEST(Page, ItsFramesAreThePicturesOfItsMoves) {
  /// Puts a picture together again from the parts that it is given, and those that it is told to repeat.
  struct Assembler final : PictureSink {
    bool repeat(std::uint64_t part) override { return parts.contains(part) && (svg += parts[part], true); }
    void add(std::string_view markup, std::uint64_t part) override { svg += parts[part] = markup; }
    std::map<std::uint64_t, std::string> parts;
    std::string svg;
  } assembler;
  std::mt19937 random(3);
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (int game = 0; game < 6; ++game) {
      const std::unique_ptr<Board> board = start_of(*dialect);
      for (const MoveCode move : random_game(*dialect, random).moves) {
        board->play(move);
        PictureOptions options{.flipped = game % 3 == 0, .comments = game == 1 ? "[%cal Ge2e4][%csl Rd5]" : ""};
        const std::string whole = board->view().picture(options);
        options.sink = &assembler;
        ASSERT_EQ(board->view().picture(options), "");
        ASSERT_EQ(std::exchange(assembler.svg, {}), whole);
      }
    }
  }
}

TEST(StrictPgn, KeepsTheMovesInShortLines) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string text =
        "{" + std::string(round * 2 % 76, '%') + " %%% [%%] " + std::string(round, 'x') + "}\n" +
        random_game(notation(round % 2 == 0 ? "pgn" : "coordinate"), random, {.annotated = true}).text;
    const std::string exported = strict(text);
    EXPECT_TRUE(plays_alike(analyse(open(text)[0].segment, {}).record, analyse(open(exported)[0].segment, {}).record))
        << exported;
    for (std::size_t line = 0; line < exported.size(); line = next_line_start(exported, line))
      EXPECT_TRUE(line_end(exported, line) - line < 80 && exported[line] != '%') << exported;
  }
}

}  // namespace
}  // namespace arbiter::testing
