#include <fmt/core.h>

#include "core/ide/quick_fixes.hpp"
#include "core/repair/mend.hpp"
#include "core/repair/mended_game.hpp"
#include "core/repair/search/handwriting.hpp"
#include "core/repair/wording.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

/// A finished search on the first game of a text.
struct Searched {
  explicit Searched(std::string_view text, std::string_view kind = "pgn", Effort effort = kThorough)
      : document(open(text, kind)), search(first_sheet(), effort) {
    while (search.step()) ++steps;
  }

  [[nodiscard]] Sheet first_sheet() const {
    std::size_t index = 0;
    while (document[index].segment->info.kind != SegmentKind::Game) ++index;
    return Sheet::of_main_line(
        {std::make_shared<const Analysis>(analyse(document[index].segment, {})), &document, index});
  }

  /// The changes of each reading that is equal to the best.
  [[nodiscard]] Texts equals() const {
    Texts all;
    for (const Search::Ranked& ranked : search.readings()) {
      std::string titles;
      for (const Wording& wording : wordings_of(search.sheet(), ranked.reading.changes))
        titles += (titles.empty() ? "" : "; ") + english(wording.title(search.sheet()));
      if (ranked.is_equal) all.push_back(titles);
    }
    return all;
  }

  /// Empty where there is no reading.
  [[nodiscard]] std::string text() const {
    const std::optional<MendedLine> line = mended_line(search, english);
    std::string all;
    for (std::size_t index = 0; line && index < document.entries().size(); ++index)
      all += apply_edits(document[index].segment->text, Change{{}, line->edits}.edits_in(index));
    return all;
  }

  Document document;
  Search search;
  int steps = 0;
};

/// What `arbiter mend` prints.
std::string mended(std::string_view text, std::string_view kind = "pgn") {
  const Document document = open(text, kind);
  return apply_edits(text, Change{{}, Mender(document, 0, {}).finish().edits}.edits_in(0));
}

/// The text after a quick fix.
struct Offered {
  std::string title, text;
  bool is_preferred;
};
/// For the first error, or else the first warning.
std::vector<Offered> quick_fixes(std::string_view text, std::string_view kind = "pgn") {
  const Document document = open(text, kind);
  std::size_t budget = 1;
  QuickFixes fixes(0, analyse(document[0].segment, {}), {0, UINT32_MAX}, {}, {}, budget);
  while (fixes.step(document)) {
  }
  std::vector<Offered> offered;
  for (const auto& [diagnostic, fix] : fixes.found())
    offered.push_back({english(fix.title), apply_edits(text, fix.edits_in(0)), !fix.is_guess});
  return offered;
}

const std::string kParis =
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 "
    "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

std::string paris_with(std::initializer_list<std::pair<std::string_view, std::string_view>> slips) {
  std::string text = kParis;
  for (const auto& [played, written] : slips) text.replace(text.find(played), played.size(), written);
  return text;
}

TEST(Mending, EachKindOfDamageIsUndoneAndWhatWasWrittenStays) {
  const auto check_mended = [](std::string_view played, std::string_view written, std::string_view mended) {
    const Searched mending(paris_with({{played, written}}));
    EXPECT_EQ(mending.text(), paris_with({{played, mended}}));
    EXPECT_TRUE(mending.search.is_unique()) << written;
  };
  check_mended("O-O-O", "?", "O-O-O {written ?}");
  check_mended("Bg4", "?", "Bg4 {written ?}");
  check_mended("Nc3", "Nc6!", "Nc3! {written Nc6}");
  check_mended("Bc4 Nf6", "Nf6 Bc4", "Bc4 {written Nf6} Nf6 {written Bc4}");
  check_mended("4. dxe5 Bxf3 ", "", "4. dxe5 {not written} Bxf3 {not written} ");
  check_mended("Nxb5 cxb5", "cxb5", "Nxb5 {not written} cxb5");
  check_mended("Nxb5 cxb5", "cxb5! {ouch}", "Nxb5 {not written} cxb5! {ouch}");
  check_mended("Nc3", "Nc?", "Nc3 {written Nc?}");
  check_mended("Bg4", "B?4", "Bg4 {written B?4}");
  check_mended("Nf6", "N?6", "Nf6 {written N?6}");
  check_mended("1. e4 e5 ", "", "1. e4 {not written} e5 {not written} ");
  check_mended("Qe7", "Qe7 7. Qb3 Qe7", "Qe7 {written, not played: 7. Qb3 Qe7}");
}

TEST(Mending, TheNumbersFollowTheMovesThatAreShifted) {
  EXPECT_EQ(Searched("1. e4 exd5 2. Qxd5 Nc3 3. Qa5 *").text(), "1. e4 d5 {not written} 2. exd5 Qxd5 3. Nc3 Qa5 *");
  EXPECT_EQ(Searched("1. e4 d5\n2. exd5 Qxd5\n3. exd5 Qxd5\n4. Nc3 Qa5\n").text(),
            "1. e4 d5\n2. exd5 Qxd5\n{written, not played: 3. exd5 Qxd5}\n3. Nc3 Qa5\n");
}

TEST(Mending, ANumberThatWaitsForItsMoveIsNotDoubled) {
  const std::string text = "1. e4 d5 2. 3. Nc3 Qxg2 *";
  EXPECT_EQ(quick_fixes("1. e4 d5 2. exd5 2... 3. Nc3 Qxg2 *").at(0).text, "1. e4 d5 2. exd5 2... Qxd5 3. Nc3 Qxg2 *");
  EXPECT_EQ(quick_fixes(text).at(0).text, "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxg2 *");
  EXPECT_EQ(mended(text), "1. e4 d5 2. exd5 {not written} Qxd5 {not written} 3. Nc3 Qxg2 *");
}

TEST(Mending, VariationsFollowTheirMoves) {
  const std::string start = "1. e4 e5 2. Nf3 Nc6 ";
  EXPECT_EQ(mended(start + "3. Nf3 (3. Bc4 Bc5) Nc6 4. Bb5"),
            start + "{written, not played: 3. Nf3} {written, not played: Nc6} 3. Bb5 (3. Bc4 Bc5)");
  EXPECT_EQ(mended(start + "2. Nf3 (2. Bc4) Nc6 3. Bb5"),
            "1. e4 e5 2. Nf3 (2. Bc4) Nc6 {written, not played: 2. Nf3} {written, not played: Nc6} 3. Bb5");
  EXPECT_EQ(mended(start + "3. Nf3 Nc6 4. Bb5 (4. Bc4 Bc5 (4... Nf6) 5. c3) a6"),
            start + "{written, not played: 3. Nf3 Nc6} 3. Bb5 (3. Bc4 Bc5 (3... Nf6) 4. c3) a6");
  EXPECT_EQ(mended("1. e4 d5 2. exd5 Qxd5 3. Qa5 (3. Qd6) Nc3 (3... Nf3) 4. d4"),
            "1. e4 d5 2. exd5 Qxd5 3. Nc3 {written Qa5} (3. Nf3) Qa5 {written Nc3} (3... Qd6) 4. d4");
  EXPECT_EQ(mended("1. e4 d5 2. exd5 (2... Nf6) 3. Nc3 Qxg2"),
            "1. e4 d5 2. exd5 Qxd5 {not written} (2... Nf6) 3. Nc3 Qxg2");
}

TEST(Mending, WhatIsSilencedStays) {
  for (const char* text : {"1. e4 e5 2. Nxf3 Nc6 3. Bb6 {arbiter: ignore illegal-move} a6 4. Ba4",
                           "{arbiter: ignore illegal-move} 1. e4 d5 2. ? Qxd5 3. Bb6 a6 4. Ba4",
                           "1. e4+ e5 3. Nc3 {arbiter: ignore wrong-move-number} Nf6"})
    EXPECT_EQ(mended(text), text);
  EXPECT_EQ(mended("1. e4 d5 2. ? Qxd5 3. Bb6 {arbiter: ignore illegal-move} a6"),
            "1. e4 d5 2. exd5 {written ?} Qxd5 3. Bb6 {arbiter: ignore illegal-move} a6");
  EXPECT_EQ(mended("1. e4+ {arbiter: ignore wrong-check-mark} d5 2. ? Qxd5"),
            "1. e4+ {arbiter: ignore wrong-check-mark} d5 2. exd5 {written ?} Qxd5");
}

TEST(Mending, ASheetInColumnsIsNotReadAcross) {
  const std::string sheet = "1. d4 d5  3. Nf3 Nf6\n2. c4 c6  4. e3 e6\n";
  EXPECT_EQ(mended(sheet), "1. d4 d5\n2. c4 c6\n3. Nf3 Nf6\n4. e3 e6\n");
  EXPECT_EQ(quick_fixes(sheet).at(0).text, "1. d4 d5\n2. c4 c6\n3. Nf3 Nf6\n4. e3 e6\n");
}

TEST(Mending, ACyrillicPieceLetterIsReadInItsLanguage) {
  for (const char* start : {"1. е4 е5 2. ", "1. e4 e5 2. "}) {
    const std::vector<Offered> both = quick_fixes(start + std::string("Ке2"));
    EXPECT_EQ(both.at(0).text, "1. e4 e5 2. Ne2");
    EXPECT_EQ(std::ranges::count(both, "1. e4 e5 2. Ke2", &Offered::text), 1);
    EXPECT_TRUE(std::ranges::none_of(both, &Offered::is_preferred));
    const Offered one = quick_fixes(start + std::string("Ке2 Кс6")).at(0);
    EXPECT_EQ(one.text, "1. e4 e5 2. Ne2 Nc6");
    EXPECT_TRUE(one.is_preferred);
    EXPECT_EQ(fixed(start + std::string("Ке2")), start + std::string("Ке2"));
  }
  EXPECT_EQ(mended("1. e4 e5 2. Ке2"), "1. e4 e5 2. Ne2 {written Ке2; a guess, or 2. Ke2}");
  EXPECT_EQ(mended("1. e4 e5 2. Кf3"), "[Letters \"ru\"]\n\n1. e4 e5 2. Кf3");
  // A German knight or a Czech bishop.
  EXPECT_TRUE(std::ranges::none_of(quick_fixes("1. e4 e5 2. Se2"), &Offered::is_preferred));
}

TEST(Mending, TheEditorHasTheSameReadingAndTheSameDoubt) {
  for (const std::string& text :
       {paris_with({{"Nf3", "Nxf3"}, {"Nc3", "?"}}), paris_with({{"Bg4", "Bg5"}, {"Qe7", "?"}, {"Rd1", "Rd2"}}),
        std::string("1. e4+ e5 2. ? Nc6 3. Ng5 d6 4. Nxf7")}) {
    const std::vector<Offered> fixes = quick_fixes(text);
    EXPECT_TRUE(fixes.at(1).title.starts_with("Mend this game")) << text;
    EXPECT_EQ(fixes.at(1).text, mended(text));
  }
  EXPECT_TRUE(quick_fixes(paris_with({{"Nc3", "Nc6"}})).at(0).is_preferred);
  // Mending finds no reading of the first, and only guesses for the others.
  for (const char* text : {"1. e4 e5 2. Nf6 Kh1 3. Qb8 Kh2 4. Qc8 Kh3 5. Qd8 Kh4", "1. e4 e5 3. Nc3 Nf6",
                           "[FEN \"r4r1k/8/8/8/8/8/8/1R4K1 b - - 0 1\"]\n1... Rad8 2. Ra1 Kg7 3. Rxa8"})
    EXPECT_TRUE(std::ranges::none_of(quick_fixes(text), &Offered::is_preferred)) << text;
}

TEST(Mending, TheGuardLetsTheFixOfEveryExampleThrough) {
  for (const CodeInfo& info : all_codes()) {
    if (info.mended.empty() || diagnose(open(info.example), Severity::Hint).at(0).base > 0) continue;
    EXPECT_EQ(std::ranges::count(quick_fixes(info.example), info.mended, &Offered::text), 1) << info.name;
  }
}

TEST(Mending, SeveralSlipsAreFoundTogether) {
  const Searched mending(paris_with({{"Bg4", "Bg5"}, {"Qe7", "?"}, {"Bg5 b5", "b5 Bg5"}, {"Rd1", "Rd2"}}));
  EXPECT_EQ(mending.equals().at(0),
            "3... Bg4 in place of Bg5; 7... Qe7 in place of ?; Swap b5 and Bg5; 14. Rd1 in place of Rd2");
}

TEST(Mending, AGuessNamesItsRivals) {
  const Searched mending("[FEN \"k7/8/8/8/8/8/7P/7K w - - 0 1\"]\n1. ? Kb8 2. Kh2 *");
  EXPECT_FALSE(mending.search.is_unique());
  EXPECT_EQ(mending.search.equals(), 2);
  const std::string text = mending.text();
  EXPECT_NE(text.find("{written ?; a guess, or 1. "), std::string::npos) << text;
  for (const char* move : {"1. h3", "1. h4"}) EXPECT_NE(text.find(move), std::string::npos) << text;
}

TEST(Mending, TheOtherRookIsAlwaysAReading) {
  const Texts equals = Searched("[FEN \"4k3/pppp4/8/8/8/8/6K1/R6R w - - 0 1\"]\n1. Rad1 a6 2. Ra2 b6 *").equals();
  EXPECT_EQ(std::ranges::count(equals, "1. Rhd1 in place of Rad1"), 1);
}

TEST(Mending, TheResultIsEvidence) {
  const std::string game = "[FEN \"7k/5K2/8/6Q1/8/8/8/8 w - - 0 1\"]\n1. Qb6 ";
  const auto cost_of_stalemate = [&](const char* result) {
    const Searched mending(game + result);
    for (const Search::Ranked& ranked : mending.search.readings()) {
      if (wordings_of(mending.search.sheet(), ranked.reading.changes).at(0).meant == "Qg6") return ranked.reading.cost;
    }
    return cost::kOtherMove;
  };
  EXPECT_LT(cost_of_stalemate("1/2-1/2"), cost_of_stalemate("1-0"));
}

TEST(Mending, ToguzTotalsAndAetherMasksAreEvidence) {
  EXPECT_LT(Searched("1. 76(10) ? 2. 43(22) *", "toguz").equals().size(),
            Searched("1. 76(10) ? 2. 43 *", "toguz").equals().size());
  EXPECT_EQ(Searched("1. [0] a1 ⊕ [1] b3 → [01] на b3\n", "aether").equals().at(0),
            "1. [0] a1 ⊕ [1] d3 → [01] на d3 in place of [0] a1 ⊕ [1] b3 → [01] на b3");
}

TEST(Mending, TheTotalOfAnUnreadableMoveGoesWithIt) {
  for (const std::string written : {"z2(10)", "z2 (10)", "2?(10)"})
    EXPECT_EQ(mended("1. 76(10) " + written + " 2. 43(22) 77 3. 12X *", "toguz"),
              "1. 76(10) 22(10) {written " + written + "} 2. 43(22) 77 3. 12X *");
}

TEST(Mending, ALessonIsOneSheet) {
  EXPECT_EQ(
      Searched("```pgn\n1. e4 d5 2. ?\n```\nSo:\n> ```pgn\n> 2... Qxd5 3. Nc6 Qe5+ 4. Nce2\n> ```\n", "md").text(),
      "```pgn\n1. e4 d5 2. exd5 {written ?}\n```\nSo:\n> ```pgn\n> 2... Qxd5 3. Nc3 {written Nc6} Qe5+ 4. "
      "Nce2\n> ```\n");
}

TEST(Mending, NonsenseIsNotMadeIntoAGame) {
  std::string text;
  for (int number = 1; number <= 30; ++number)
    text += fmt::format("{}. Qa{} Kh{} ", number, number % 8 + 1, number % 7 + 1);
  EXPECT_TRUE(Searched(text).search.readings().empty());
  text.clear();
  for (int number = 1; number <= 30; ++number) text += fmt::format("{}. ? ? ", number);
  EXPECT_TRUE(Searched(text).search.readings().empty());
}

TEST(Mending, ASearchThatIsCutShortClaimsNothing) {
  const std::string text = paris_with({{"Rd1", "Rd2"}});
  const Searched whole(text);
  EXPECT_TRUE(whole.search.is_unique());
  EXPECT_GT(whole.steps, 0);
  const Searched cut(text, "pgn", {100'000, kThorough.margin});
  EXPECT_TRUE(cut.search.ran_out());
  EXPECT_FALSE(cut.search.is_unique());
  EXPECT_NE(cut.text().find("a guess"), std::string::npos);
}

TEST(Mending, SlipsThatPeopleMakeCostLess) {
  const auto cost_of = [](std::u32string_view written) { return cost_of_miswriting(U"Nf3", written, "cf36"); };
  EXPECT_LT(cost_of(U"Nf6"), cost_of(U"Nf7"));
  EXPECT_LT(cost_of(U"Nc3"), cost_of(U"Na3"));
  EXPECT_LT(cost_of(U"Kf3"), cost_of(U"Qf3"));
  EXPECT_LT(cost_of(U"Nf7"), cost_of(U"Nc6"));
}

TEST(Mending, InEveryNotationALostMoveIsFoundAndWrittenBack) {
  std::mt19937 random(1);
  for (const char* name :
       {"pgn", "coordinate", "toguz-arena", "toguz-dash", "toguz-tournament", "toguz-squares", "aether"}) {
    const Dialect& dialect = notation(name);
    int searched = 0;
    int found = 0;
    for (int round = 0; round < 8; ++round) {
      const RandomGame game = random_game(dialect, random, {.most_moves = 24, .annotated = round % 2 == 1});
      const Analysis sound = analyse(open(game.text, kind_of(dialect))[0].segment, {});
      const std::vector<Node> line = Node::end_of_game(sound.record).path();
      if (line.size() < 6) continue;
      const Node lost = line[2 + random() % (line.size() - 4)];
      const Span span{lost.begin(), sound.record.tokens[lost.last_of_turn()].span.end};
      const Searched mending(apply_edits(game.text, {deletion(game.text, span)}), kind_of(dialect));
      if (mending.search.first_misfit() == mending.search.sheet().size()) continue;
      ++searched;
      // Other moves may fit as well as the lost one, but the game as it was played is among the readings.
      const auto is_the_game = [&](const Search::Ranked& each) {
        return moves_of(mending.search.sheet(), each.reading) == game.moves;
      };
      found += std::ranges::any_of(mending.search.readings(), is_the_game) ? 1 : 0;
      ASSERT_FALSE(mending.search.readings().empty()) << mending.document.text();
      const std::vector<SegmentEdits> edits =
          edits_for(mending.search.sheet(), mending.search.readings().front().reading.changes);
      const Analysis again = analyse_edited(*mending.document[0].segment, edits.at(0).edits, {});
      EXPECT_EQ(Node::end_of_game(again.record).moves(),
                moves_of(mending.search.sheet(), mending.search.readings().front().reading));
      EXPECT_EQ(std::ranges::count(again.diagnostics, Code::WrongMoveNumber, &Diagnostic::code), 0) << mending.text();
    }
    EXPECT_GT(searched, 0) << name;
    EXPECT_GT(2 * found, searched) << name;
  }
}

}  // namespace
}  // namespace arbiter::testing
