#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "core/publish/html.hpp"
#include "core/publish/web_page.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

struct Request {
  bool is_worksheet = false;
  std::string title;
  Typography typography;
  PictureSource pictures;
  std::vector<std::string>* remarks = nullptr;
};

std::string page_of(std::string_view text, std::string_view kind = "pgn", const Request& request = {}) {
  const Document document = open(text, kind);
  WebPage page(grammar::notations(), request.title, request.is_worksheet, request.typography);
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    for (const auto& [line, remark] : page.add(document, index, analyse(document[index].segment, {}), request.pictures))
      request.remarks->push_back(fmt::format("{}: {}", line + 1, english(remark)));
  }
  return std::move(page).finish();
}

/// Its text, with a @ for each diagram.
std::string shown_by(const std::string& page) {
  std::string text;
  for (std::size_t at = page.find('\n', page.find("<main")) + 1, end = page.rfind("</main>"); at < end; ++at) {
    if (page.compare(at, 4, "<svg") == 0) text += '@';
    if (page.compare(at, 4, "<svg") == 0) at = page.find("</svg>", at);
    page[at] == '<' ? void(at = page.find('>', at)) : text.push_back(page[at]);
  }
  return text;
}

std::string words_of(const std::string& page) { return joined(split_words(shown_by(page)), " "); }
std::string worksheet_of(std::string_view text, std::string_view kind = "pgn") {
  return words_of(page_of(text, kind, {.is_worksheet = true}));
}

/// For each diagram, a "1" where the first player's edge is at the bottom, and a "2" where the second's is.
std::string sides_below(const std::string& page) {
  std::string sides;
  for (std::size_t at = 0; (at = page.find("<figure><div", at + 1)) != std::string::npos;) {
    const std::string svg = page.substr(at, page.find("</svg>", at) - at);
    const auto x_of = [&](std::string_view label) {
      return std::stod(svg.substr(svg.rfind("<text x=\"", svg.find(label)) + 9));
    };
    sides +=
        (svg.find(">S1<") != std::string::npos ? x_of(">S1<") < x_of(">S2<") : x_of(">a<") < x_of(">b<")) ? '1' : '2';
  }
  return sides;
}

std::string game(std::string_view round, std::string_view white, std::string_view black, std::string_view result,
                 std::string_view event = "Cup") {
  return fmt::format("[Event \"{}\"]\n[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n\n1. e4 {}\n\n", event, round,
                     white, black, result);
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

TEST(Page, LetsNothingRawReachAReader) {
  EXPECT_EQ(words_of(page_of("1. e4 $0 e5 $143 2. Nf3 $145 $75 Nc6 $220 3. Bb5 $25 {See @@StartBracket@@1@@EndBracket@@"
                             "@@StartFEN@@8/8@@EndFEN@@. Diagram # Now \uE028d4} a6 {Diagram #3 shows it} *")),
            "1. e4 Worse is 1... e5 The editor adds 2. ♘f3 ♘c6 @White to move 3. ♗b5 ○ See [1]. @Black to move Now ♘d4 "
            "3... a6 Diagram #3 shows it");
}

TEST(Page, KeepsParagraphsAndTheAuthorsSpelling) {
  EXPECT_THAT(page_of("1. e4 {One\nline.\r\n \r\nTwo.} (1. d4 {A.\n\nB.}) *"),
              AllOf(HasSubstr("<p>One line.</p>\n<p>Two.</p>"), HasSubstr("A.</span></p>\n<p class=line1><span>B.")));
  EXPECT_EQ(words_of(page_of("1. [1] b1 + c3 2. [01] c3 ⊕ d1", "aether")), "1. [1] b1 + c3 2. [01] c3 ⊕ d1");
}

TEST(Page, PutsThePlayerAtTheBottomWhomTheAuthorNames) {
  EXPECT_EQ(sides_below(page_of("[Orientation \"Black\"]\n1. e4 $201 *\n\n1. d4 $201 *")), "21");
  EXPECT_EQ(sides_below(page_of("1. e4 $201 *", "pgn", {.typography = {.is_flipped = true}})), "2");
  std::vector<std::string> remarks;
  EXPECT_EQ(sides_below(page_of(
                "> ```pgn\n> orientation: black\n> 1. e4\n> ```\n```toguz\nOrientation: \"north\"\n1. 76(10)\n```\n"
                "```pgn\n1... e5\n```\n```pgn\n1. d4 {\norientation: black}\n```\n"
                "```aether\norientation: player 2\n1. [1] b1 + c3\n```\n```toguz\norientation: up\n1. 98(10)\n```\n",
                "md", {.remarks = &remarks})),
            "222121");
  EXPECT_THAT(remarks, ElementsAre("21: The orientation \"up\" is not known. The choices are south, north"));
}

TEST(Page, TakesItsTitleFromTheText) {
  EXPECT_THAT(page_of(game("1", "A", "B", "1-0"), "pgn", {.title = "<i>"}), HasSubstr("<title>&lt;i&gt;</title>"));
  EXPECT_THAT(page_of(game("1", "A", "B", "1-0") + game("1", "C", "D", "1-0")), HasSubstr("<title>Cup</title>"));
  EXPECT_THAT(page_of("Our best games\n\n" + game("1", "A", "B", "*") + game("1", "C", "D", "*", "Open")),
              HasSubstr("<title>Our best games</title>"));
  EXPECT_THAT(page_of(game("1", "A", "B", "1-0", "?")), HasSubstr("<title>A – B</title>"));
  EXPECT_THAT(page_of("---\ntitle: \"Forks\"\nlang: kk\n---\nWords\n", "md"),
              AllOf(HasSubstr("<h1>Forks</h1>"), HasSubstr("<html lang=\"kk\">")));
}

TEST(Lesson, IsTheMarkdownOfGitHub) {
  const std::string page = page_of(
      "# T\n[x](#план-игры) [y](#b-1) ~~no~~[^n]\n\n| a |\n|--:|\n| <i>1<br>2 |\n\n## План игры!\n## B\n## B\n### "
      "<C>\n\n[^n]: A note.\n",
      "md");
  for (const char* part :
       {"<del>no</del>", "<td align=\"right\">&lt;i&gt;1<br>", "<span id=\"план-игры\">", "<a href=\"#b-1\">y</a>",
        "<span id=\"b-1\">", "<li class=level3><a href=\"#c\">&lt;C&gt;</a>", "href=\"#Lesson1fn-n\"",
        "<li id=\"Lesson1fn-n\">"})
    EXPECT_THAT(page, HasSubstr(part));
  EXPECT_THAT(page_of("# T\n## A\n## B\n", "md"), Not(HasSubstr("Contents")));
}

TEST(Lesson, RunsNothing) {
  const std::string page = page_of(
      "[a](JavaScript:go()) <javascript:go()> ![b](vbscript:go) [c](java&#9;script:go) ![[javascript:go]] "
      "[d](https://a.test/x:y)\n\n"
      "| ==<u>== |\n|-|\n| <svg onload=go()> |\n\n<!-- a --><script>go()</script>\n\n~~~\"><i>\n~~~\n",
      "md");
  const std::string body = page.substr(page.find("<main"), page.find("</main>") - page.find("<main"));
  for (const char* part : {"<u>", "<svg", "<script", "<i>"}) EXPECT_THAT(body, Not(HasSubstr(part)));
  EXPECT_EQ(split(replaced(body, "href=\"\"", "\1"), '\1').size(), 1U + 5U) << body;
  EXPECT_THAT(body, HasSubstr("href=\"https://a.test/x:y\""));
}

TEST(Lesson, IsTheMarkdownOfObsidian) {
  const std::string page = page_of(
      "See [[#The plan|it]], [it](#The%20plan) and [[Other note]]. ==Yes==, a == b == c. %%Tom *is* weak\n\n```pgn\n1. "
      "a4\n```\n- at this%% Ask^[twice]. "
      "100%%\n\n> [!tip] First\n> Look. ^a1b2\n\n## The plan\n",
      "md");
  EXPECT_EQ(words_of(page), "See it, it and Other note. Yes, a == b == c. Ask (twice). 100%% First Look. The plan");
  EXPECT_THAT(page,
              HasSubstr("<a href=\"#the-plan\">it</a>, <a href=\"#the-plan\">it</a> and Other note. <mark>Yes</mark>"));
}

TEST(Lesson, AnEmptyHeadingAndAMissingCellHaveNoText) {
  EXPECT_EQ(words_of(page_of("# Plan\n\n##\n\n| a | b |\n|---|---|\n| c |\n", "md")), "Plan a b c");
}

TEST(Lesson, APrivateGameHasNoSolutionOnAWorksheet) {
  const auto puzzle = [](std::string_view words) {
    return fmt::format("```pgn\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra8# {{{}}} *\n```\n", words);
  };
  EXPECT_THAT(page_of("%%\n\n" + puzzle("Secret") + "%%\n\n" + puzzle("Public"), "md", {.is_worksheet = true}),
              AllOf(HasSubstr("Public"), Not(HasSubstr("Secret"))));
}

TEST(Lesson, HoldsOnlyThePicturesThatItsFolderGives) {
  std::vector<std::string> asked;
  std::vector<std::string> remarks;
  const auto pictures = [&](const std::string& name) {
    return asked.emplace_back(name) == "a b.PNG" ? std::optional<std::string>("abcd") : std::nullopt;
  };
  const std::string page =
      page_of("![\"><b>](a%20b.PNG) ![[a b.PNG|200]] ![](https://a.test/x.png)\n\n![x](gone.png) ![y](key.pem)\n", "md",
              {.pictures = pictures, .remarks = &remarks});
  EXPECT_THAT(
      page,
      HasSubstr("<img src=\"data:image/png;base64,YWJjZA==\" alt=\"&quot;&gt;&lt;b&gt;\"> <img src=\"data:image/png"));
  EXPECT_THAT(page, HasSubstr("<a href=\"https://a.test/x.png\">https://a.test/x.png</a>"));
  EXPECT_THAT(asked, ::testing::UnorderedElementsAre("a b.PNG", "a b.PNG", "gone.png"));
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("3: gone.png stays a link"), HasSubstr("3: key.pem stays a link")));
}

TEST(Lesson, ReadsATableThatWouldFillTheMemoryAsText) {
  std::string text;
  for (int column = 0; column < 150; ++column) text.insert(0, "a|").append(column == 0 ? "\n-|" : "-|");
  EXPECT_THAT(page_of(text + "\nx\n", "md"), HasSubstr("<table>"));
  for (int row = 0; row < 10'000; ++row) text += "\nx";
  EXPECT_THAT(page_of(text, "md"), Not(HasSubstr("<table>")));
}

TEST(Worksheet, KeepsEveryHintForTheSolution) {
  EXPECT_EQ(
      worksheet_of("1. f3 e5 2. g4 $4 {Allows mate. [#] Punish it.} (2. e4) Qh4# 0-1\n\n"
                   "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n{Start with Ra2.} 1. Ra2 {[#]} Kg8 2. Ra8# 1-0\n\n"
                   "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n{Only one.} {A rook to a8!} 1. Ra8# 1-0"),
      "Puzzles @1. Black to movePunish it. @2. White to move @3. White to moveOnly one. Solutions "
      "Solution 1 Allows mate. 2... ♕h4# 0–1 Solution 2 Start with Ra2. 1. ♖a2 @Black to move 1... ♔g8 2. ♖a8# 1–0 "
      "Solution 3 A rook to a8! 1. ♖a8# 1–0");
  const std::string page = page_of("1. f3 e5 2. g4 {[#] [%cal Gd8h4]} Qh4# 0-1", "pgn", {.is_worksheet = true});
  EXPECT_EQ(sides_below(page), "2");
  EXPECT_THAT(page.substr(0, page.find("class=solutions")), Not(HasSubstr("#1b7f3b")));
}

TEST(Worksheet, KnowsTheAnswerInAnySpelling) {
  const std::string rook = "[FEN \"6k1/5ppp/8/8/8/8/8/R3K2R w K - 0 1\"]\n";
  const auto task_of = [](const std::string& text, std::string_view kind = "pgn") {
    const std::string sheet = worksheet_of(text, kind);
    return sheet.substr(0, sheet.find(" Solutions")).substr(sheet.find(" to move") + 8);
  };
  for (const char* game :
       {"{Ла8 мат} 1. Ra8#", "{0-0 first} 1. O-O", "{Wait, then 2. Ra8#} 1. Ke2 Kh8 2. Ra8#", "{1. Ra8# wins} *"})
    EXPECT_EQ(task_of(rook + game), "") << game;
  EXPECT_EQ(task_of("[Event \"Ra8\"]" + rook + "{Oxford 2000, mate in 1} 1. O-O"), "Oxford 2000, mate in 1");
  EXPECT_THAT(worksheet_of("[Event \"Ra8\"]" + rook + "1. Ra8#"), ::testing::StartsWith("Puzzles @1."));
  EXPECT_EQ(worksheet_of(rook + "{[%cal Ga1a8]} *"), "Puzzles @1. White to move Solutions Solution 1 @White to move");
  for (const auto& [task, shown] : {std::pair{"6-8 wins", ""}, {"From S6", ""}, {"Played in 1968", "Played in 1968"}})
    EXPECT_EQ(task_of(fmt::format("1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) {{[#] {}}} 4. 68X", task), "toguz"),
              shown);
}

TEST(Worksheet, MovesALessonsAnswersToTheSolutions) {
  const std::string puzzle = "```pgn\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra8#\n```\n";
  EXPECT_EQ(worksheet_of("## One\nMate.\n" + puzzle + "The rook mates on a8.\n\nTake your time.\n" + puzzle +
                             "> [!success]- Why\n> Back rank.\n\n" +
                             "<details>\n<summary>Hint</summary>\n\nA *rook*.\n\n</details>\n\nThe end.\n",
                         "md"),
            "One Mate. @1. White to move Take your time. @2. White to move The end. Solutions Solution 1 1. ♖a8# The "
            "rook mates on a8. "
            "Solution 2 1. ♖a8# Why Back rank. Hint A rook.");
}

TEST(Worksheet, TakesTheBlocksOfALessonAsOneGame) {
  EXPECT_EQ(worksheet_of("Look.\n```pgn\n1. f3 e5 2. g4\n```\nAnd now?\n```pgn\n2... Nc6\n```\nToo slow. "
                         "Rather:\n```pgn\n2... Qh4#\n```\nThe end.\n",
                         "md"),
            "Look. 1. f3 e5 2. g4 And now? @1. Black to move The end. Solutions Solution 1 2... ♘c6 Too slow. Rather: "
            "2... ♕h4#");
}

TEST(Worksheet, AsksAReviewedGameAtEachFaultThatHasOneAnswer) {
  const std::string reason = "g4?? allows mate in one with Qh4#. Better was Nc3.";
  const auto reviewed = [&](bool is_puzzle) {
    return fmt::format(
        "[White \"Tom\"]\n[Black \"Aida\"]\n1. f3 {{[%eval -0.8]}} e5 {{[%eval -0.7]}} 2. g4 $4 {{[%eval #-1] {}}} (2. "
        "Nc3 d5 {{{}}}) Qh4# 0-1",
        fault_comment(Fault::Blunder, true, is_puzzle, reason), "[%review line 2]");
  };
  EXPECT_EQ(worksheet_of(reviewed(true)), "Puzzles @1. White to moveTom – Aida Solutions Solution 1 2. ♘c3 d5 " +
                                              reason + " In the game: 2. g4?? ♕h4#");
  std::vector<std::string> remarks;
  EXPECT_EQ(words_of(page_of(reviewed(false), "pgn", {.is_worksheet = true, .remarks = &remarks})), "Puzzles");
  EXPECT_THAT(remarks, ::testing::ElementsAre(::testing::HasSubstr("gives no puzzle")));
  EXPECT_EQ(words_of(page_of(reviewed(true))),
            "Tom – Aida1. f3 e5 2. g4?? " + reason + " 2. ♘c3 d5 2... ♕h4# 0–1 @White: chances, move by move");
}

TEST(Bulletin, OpensWithACrosstableWhereAllPlayedAll) {
  const std::string games = game("10", "Marsh", "Orlin, Vera", "1/2-1/2") + game("2.2", "Vera Orlin", "<Bek>", "1-0") +
                            game("2.1", "<Bek>", "Marsh", "0-1");
  const std::string page = page_of(games);
  EXPECT_THAT(page, HasSubstr("<td>3<th scope=row>&lt;Bek&gt;<td><a href=#Game"));
  EXPECT_THAT(
      words_of(page),
      AllOf(
          HasSubstr("Marsh×½ 1 1½1–22110 2Vera Orlin½ ×1 1½1–22110 3&lt;Bek&gt;0 0 ×032002"),
          HasSubstr("Round 2 1. &lt;Bek&gt; – Marsh1. e4 0–1 2. Vera Orlin – &lt;Bek&gt;1. e4 1–0 Round 10 3. Marsh")));
  EXPECT_THAT(page_of(games + game("11", "Marsh", "Kim", "1-0")),
              AllOf(HasSubstr("class=standings"), Not(HasSubstr("class=self"))));
  EXPECT_THAT(words_of(page_of(games + game("1", "Marsh", "Kim", "1-0", "Open"))),
              AllOf(Not(HasSubstr("Standings")), HasSubstr("1. Marsh – Orlin")));
}

TEST(Bulletin, KeepsNamedRoundsAndScoresForfeits) {
  const auto scored = [](std::string_view round, std::string_view score) {
    return fmt::format("[Event \"Cup\"]\n[Round \"{}\"]\n[White \"Ann\"]\n[Black \"Bek\"]\n[Result \"{}\"]\n\n*\n\n",
                       round, score);
  };
  EXPECT_THAT(words_of(page_of(scored("?", "0-0") + scored("Semifinal", "+:-") + scored("Final 1", "-/+") +
                               scored("Тур 2", "2-0") + scored("R2", "1-1"))),
              HasSubstr("1Ann2½15211 2Bek1½25112 Round 2 Ann – Bek 2-0 Ann – Bek 1-1 Semifinal Ann – Bek +:- Final 1 "
                        "Ann – Bek -/+ Other games Ann – Bek 0-0"));
  EXPECT_EQ(words_of(page_of("[Result \"1-0\"]\n1. e4 *")), "1. e4 1–0");
}

TEST(Bulletin, ShowsNoNoteOfTheWorkshop) {
  EXPECT_EQ(
      words_of(page_of(
          "1. e4 {written ?; a guess, or d4} e5+ {[%eval 0.2] [%review]} 2. Nf3 {not written} {written by hand} *")),
      "1. e4† e5 2. ♘f3† written by hand † This move was restored from a damaged score sheet, and may not be the one "
      "that was played.");
  EXPECT_EQ(words_of(page_of("[Variant \"Atomic\"]\n1. e4 *")), "1. e4");
}

}  // namespace
}  // namespace arbiter::testing
