#include <algorithm>

#include "core/text/unicode.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

void check_same(const Document& edited, const Document& fresh) {
  ASSERT_EQ(edited.entries().size(), fresh.entries().size());
  for (std::size_t i = 0; i < fresh.entries().size(); ++i) {
    ASSERT_TRUE(edited[i].segment->reads_like(*fresh[i].segment)) << fresh[i].segment->text;
    ASSERT_TRUE(edited[i].start == fresh[i].start && edited.end_of(i) == fresh.end_of(i));
  }
}

void check_random_edits(unsigned seed, int games, int edits) {
  SCOPED_TRACE(seed);
  const Texts pieces{"",  "",   "{",   "}",   "(",  ")",  "\n", "\n\n", "\r\n", "[Event \"x\"]\n", "[",         "\"",
                     " ", "1.", "1-0", " * ", "e4", "87", "→",  ";",    "2\n",  "Heading\n",       "S1:9 -> S9"};
  std::mt19937 random(seed);
  const auto dialects = grammar::notations().dialects();
  std::string text;
  for (int game = 0; game < games; ++game)
    text += random_game(*dialects[random() % dialects.size()], random, {20, true, random() % 2 == 0}).text + "\n";
  const auto boundary = [&](std::size_t at) {
    at = std::min(at, text.size());
    while (at > 0 && at < text.size() && (is_continuation_byte(text[at]) || (text[at] == '\n' && text[at - 1] == '\r')))
      --at;
    return at;
  };
  const auto point = [&](std::size_t at) {
    return advance({}, std::string_view(text).substr(0, at), ColumnUnit::CodePoint);
  };
  Document document = open(text);
  for (int edit = 0; edit < edits; ++edit) {
    const std::size_t begin = boundary(random() % (text.size() + 1));
    const std::size_t end = boundary(begin + (random() % 3 == 0 ? random() % (random() % 10 == 0 ? 400 : 8) : 0));
    const std::string& piece = pieces[random() % pieces.size()];
    document.edit({point(begin), point(end)}, piece);
    text.replace(begin, end - begin, piece);
    ASSERT_NO_FATAL_FAILURE(check_same(document, open(text)));
  }
}

TEST(Document, AnySeriesOfEditsEqualsAFreshLoad) {
  for (unsigned seed = 0; seed < 60; ++seed) check_random_edits(seed, 4, 150);
}

TEST(Document, AlsoInAFileFarLargerThanTheLookahead) { check_random_edits(1, 1200, 150); }

TEST(Document, AnEditKeepsTheSegmentsOfOtherGames) {
  Document document = open("1. e4 *\n1. d4 *\n1. c4 *\n");
  const Document::Change change = document.edit({{1, 3}, {1, 4}}, "a");
  ASSERT_EQ(change.added.size(), 1U);
  EXPECT_EQ(change.added.front()->text, "1. a4 *\n");
  EXPECT_EQ(change.removed.size(), 1U);
}

TEST(Document, CommentsAfterTheResultStayWithTheirGameUpToABlankLine) {
  const Texts games{"1. e4 e5 1-0", "1. e4 * ", "Pe2-e4\n0-1", "1. 76(10)\nPlayer 1 wins", "1. [0] a1 ⊕ c2\n1-0"};
  for (const std::string& game : games) {
    for (const std::string_view ending : {"\n", "\r\n", "\r"}) {
      for (const char* after : {"\n{on time}\n", " {a}\n  {b\n\nc}\n; d\n% e\n", "\n{a}\n\n", "\n\n", "\n \n"}) {
        const std::string own = with_line_ending(game + after, ending);
        const std::string next = holds_blank_line(own.substr(own.size() - 2 * ending.size() - 1)) ? "{next}" : "";
        EXPECT_EQ(open(own + next + "[Event \"b\"] *")[0].segment->text, own);
      }
    }
  }
  Document document = open("1. e4 1-0\n\n{on time}\n\n1. d4 *");
  document.edit({{1, 0}, {2, 0}}, "");
  EXPECT_EQ(document[0].segment->text, "1. e4 1-0\n{on time}\n\n");
}

TEST(Document, AGameReadsAloneAsItDidInItsFile) {
  for (const char* text : {"[v →\n[V\nS1 ", "Pe2-e4\n2 [Round \"1\"]"}) {
    const Document document = open(text, "toguz");
    for (const Document::Entry& entry : document.entries()) EXPECT_TRUE(analyse(entry.segment, {}).whole) << text;
  }
}

TEST(RandomGames, ReadBackAsTheSameMovesInEachNotation) {
  std::mt19937 random(7);
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (int round = 0; round < 200; ++round) {
      const RandomGame game = random_game(*dialect, random, {300, round % 2 == 0, round % 3 != 0});
      const Document document = open(game.text, kind_of(*dialect));
      ASSERT_EQ(document.entries().size(), 1U) << game.text;
      // Random play goes on in a dead position.
      Severities severities;
      severities.set(Code::PlayAfterDraw, Severity::Off);
      const Analysis analysis = analyse(document[0].segment, severities);
      ASSERT_TRUE(analysis.diagnostics.empty()) << game.text << english(analysis.diagnostics.front().message);
      std::vector<MoveCode> moves;
      for (const Node move : Node::end_of_game(analysis.record).path()) moves.push_back(move.token().move);
      ASSERT_EQ(analysis.record.dialect, dialect) << game.text;
      ASSERT_EQ(moves, game.moves) << game.text;
    }
  }
}

}  // namespace
}  // namespace arbiter::testing
