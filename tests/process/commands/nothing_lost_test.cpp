// Annotated games of every notation, through every command that writes. rewrite_property_test.cpp does the same for the
// editor's actions.

#include <fmt/core.h>

#include <set>

#include "core/record/notes/glyphs.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "tests/process/command.hpp"
#include "tests/support/random_game.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::client {
namespace {

/// What some text holds. It is gathered without the guard's help.
struct Holdings {
  /// Each move, as the whole line that leads to it.
  std::set<std::vector<MoveCode>> lines;
  std::vector<std::vector<MoveCode>> main_lines;
  std::multiset<std::string> words;
  std::multiset<std::string> tags;
  std::multiset<int> marks;

  Holdings(const std::string& text, std::string_view kind) {
    const Document document = arbiter::testing::open(text, kind);
    for (const Document::Entry& entry : document.entries()) {
      const Analysis game = analyse(entry.segment, {});
      const Record& record = game.record;
      EXPECT_EQ(game.first_error(), nullptr) << record.text;
      if (record.is_game()) main_lines.push_back(Node::end_of_game(record).moves());
      for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
        const Token& token = record.tokens[index];
        if (token.is_move()) lines.insert(Node(record, index).moves());
        if (token.kind == TokenKind::Tag) tags.insert(std::string(record.tag_name(token)) + record.tag_value(token));
        if (token.kind == TokenKind::Mark) marks.insert(find_glyph(record.text_of(token)).value_or(Glyph{}).number);
        if (token.kind != TokenKind::Comment) continue;
        for (const std::string_view word : split_words(comment_text(record, token))) words.emplace(word);
      }
    }
  }
};

enum Part : unsigned { kVariations = 1, kWords = 2, kMarks = 4, kTags = 8, kMainLines = 16 };

class NothingLost : public Command, public ::testing::WithParamInterface<const Dialect*> {
 protected:
  /// Each comment gets a word of its own, and some games a lead-in, a clock and a remark after the result.
  std::string annotated(std::mt19937& random, int number) {
    std::string text = arbiter::testing::random_game(*GetParam(), random, {.most_moves = 14, .annotated = true}).text;
    for (std::size_t at = 0; (at = text.find("{note", at)) != std::string::npos; at += 2)
      text.insert(at + 1, fmt::format("{}word{}x{} ", random() % 3 == 0 ? "[%clk 0:01:00] " : "", number, at));
    if (const std::size_t open = text.find(" ("); open != std::string::npos && random() % 2 == 0)
      text.insert(open + 2, fmt::format("{{lead{}in}} ", number));
    text.insert(text.find("\n\n"), fmt::format("\n[White \"Player {}\"]", number));
    return text + (random() % 2 == 0 ? fmt::format("{{remark{}end}}\n\n", number) : "\n");
  }

  void expect_kept(const std::string& output, const std::string& what, unsigned may_go = 0) const {
    SCOPED_TRACE(what + " turns\n" + text_ + "into\n" + output);
    const Holdings before(text_, kind_);
    const Holdings after(output, kind_);
    EXPECT_TRUE((may_go & kMainLines) != 0 || after.main_lines == before.main_lines);
    EXPECT_TRUE((may_go & kVariations) != 0 || std::ranges::includes(after.lines, before.lines));
    EXPECT_TRUE((may_go & kWords) != 0 || std::ranges::includes(after.words, before.words));
    EXPECT_TRUE((may_go & kMarks) != 0 || std::ranges::includes(after.marks, before.marks));
    EXPECT_TRUE((may_go & kTags) != 0 || std::ranges::includes(after.tags, before.tags));
  }

  /// For output that is no record, or that joins comments.
  void expect_own_words(const std::string& output, const std::string& what) const {
    for (const std::string& word : Holdings(text_, kind_).words) {
      if (word.starts_with("word") || word.starts_with("lead") || word.starts_with("remark")) {
        EXPECT_THAT(output, HasSubstr(word)) << what;
      }
    }
  }

  std::string printed(Strings arguments) {
    arguments.push_back(file_);
    const Outcome outcome = arbiter(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments.front() << outcome.err;
    return outcome.out;
  }

  std::string written(const Strings& arguments) {
    printed(arguments);
    std::string text = folder.read(file_);
    folder.write(file_, text_);
    return text;
  }

  std::string kind_{arbiter::testing::kind_of(*GetParam())};
  std::string file_ = "games." + kind_;
  std::string text_;
};

TEST_P(NothingLost, ByAnyCommand) {
  std::mt19937 random(23);
  for (int number = 0; number < 25; ++number) text_ += annotated(random, number);
  folder.write(file_, text_);
  const bool is_chess = GetParam()->info.language == "pgn";

  expect_kept(printed({"fmt", "--width", "30"}), "fmt");
  expect_kept(written({"fmt", "--write", "--indent-variations"}), "fmt --write");
  expect_kept(written({"check", "--fix"}), "--fix");
  expect_kept(printed({"mend"}), "mend");
  expect_kept(printed({"find"}), "find");
  for (const Dialect* target : grammar::notations().dialects()) {
    if (&target->game == &GetParam()->game)
      expect_kept(printed({"convert", "--to", std::string(target->info.name)}), "convert");
  }
  if (is_chess) expect_kept(printed({"export", "--to", "pgn"}), "export");
  expect_own_words(printed({"export", "--to", "html"}), "html");
  const std::string merged = printed({"merge"});
  expect_kept(merged, "merge", kMainLines | kTags | kWords | kMarks);
  expect_own_words(merged, "merge");

  expect_kept(printed({"fmt", "--strip", "review,mending"}), "--strip review,mending");
  expect_kept(printed({"fmt", "--strip", "comments"}), "--strip comments", kWords);
  expect_kept(printed({"fmt", "--strip", "marks"}), "--strip marks", kMarks);
  expect_own_words(printed({"fmt", "--strip", "clocks"}), "--strip clocks");
  const std::string bare = printed({"fmt", "--strip", "all"});
  expect_kept(bare, "--strip all", kWords | kMarks | kVariations);
  EXPECT_EQ(bare.find_first_of("{!"), std::string::npos) << bare;
  folder.write("bare." + kind_, bare);
  const Outcome unique = arbiter({"find", "--unique", "bare." + kind_, file_});
  const Holdings kept(unique.out, kind_);
  EXPECT_EQ(kept.main_lines.size(), 25U);
  EXPECT_EQ(kept.words, Holdings(text_, kind_).words);
  EXPECT_EQ(kept.lines, Holdings(text_, kind_).lines);
}

TEST_P(NothingLost, ByAReviewOrItsRemoval) {
  std::mt19937 random(28);
  for (int number = 0; number < 3; ++number) text_ += annotated(random, number);
  folder.write(file_, text_);
  const Strings review{"review", "--write", "--nodes", "200"};
  if (GetParam()->game.uci_name != nullptr && !std::filesystem::exists("/usr/games/stockfish"))
    GTEST_SKIP() << "Debian's stockfish is not installed";
  const std::string formatted = printed({"fmt"});
  for (int round = 0; round < 2; ++round) {
    printed(review);
    EXPECT_THAT(folder.read(file_), HasSubstr("[%review summary"));
    expect_kept(folder.read(file_), "review");
  }
  EXPECT_EQ(printed({"fmt", "--strip", "review"}), formatted);
}

INSTANTIATE_TEST_SUITE_P(EveryNotation, NothingLost, ::testing::ValuesIn(grammar::notations().dialects()),
                         [](const auto& each) { return replaced(std::string(each.param->info.name), "-", "_"); });

}  // namespace
}  // namespace arbiter::client
