// Every rewrite, on sound and on damaged records of every notation, read back as a fresh file.

#include <gtest/gtest.h>

#include <random>

#include "core/ide/board_panel.hpp"
#include "core/ide/quick_fixes.hpp"
#include "core/record/stated_result.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

/// What no rewrite may change.
struct Essence {
  /// For each game: its start, and the moves of its main line, played or not.
  Texts main_lines;
  /// Comments, tags, marks, unread words, and illegal or illegible moves.
  std::multiset<std::string> words;
  /// For each played move of any line, the moves that lead to it.
  std::multiset<std::vector<MoveCode>> lines;
  std::size_t variations = 0;
  bool is_recognised = true;

  Essence(const std::string& text, std::string_view kind) {
    const Document document = open(text, kind);
    for (const Document::Entry& entry : document.entries()) {
      const Analysis analysis = analyse(entry.segment, {});
      const Record& record = analysis.record;
      if (entry.segment->info.kind == SegmentKind::Heading) words.emplace(trimmed(record.text));
      for (const Token& token : record.tokens) {
        const bool is_kept = token.kind == TokenKind::Comment || token.kind == TokenKind::Mark ||
                             (token.is_move() && token.status != MoveStatus::Played);
        if (is_kept) words.emplace(record.text_of(token));
        if (token.status == MoveStatus::Played) lines.insert(Node(record, &token - record.tokens.data()).moves());
        variations += token.kind == TokenKind::Open ? 1 : 0;
        // A rewrite may give a tag its quotes, its brackets and its letter case, and take out what is invisible.
        std::string tag = to_lower(record.text_of(token));
        std::erase_if(tag, [](char each) {
          return is_space(each) || (each & 0x80) != 0 || each == '"' || each == '[' || each == ']';
        });
        if ((token.kind == TokenKind::Tag || token.kind == TokenKind::BadTag) && !tag.starts_with("result"))
          words.insert(tag);
      }
      if (!record.is_game()) continue;
      is_recognised &= entry.segment->info.recognised;
      std::string& line = main_lines.emplace_back(record.start ? record.start->position_string() : "-");
      for (TokenIndex move = record.next_move(kNoToken); move != kNoToken; move = record.next_move(move)) {
        const Token& token = record.tokens[move];
        line += " " +
                (token.status == MoveStatus::Played ? std::to_string(token.move) : std::string(record.text_of(token)));
      }
    }
  }
};

/// What a rewrite may do all the same.
struct Licence {
  bool removes_words = false;
  bool changes_main_line = false;
  std::ptrdiff_t games_added = 0;

  bool operator==(const Licence&) const = default;
};

std::string without_cursor(std::string text) {
  if (const std::size_t cursor = text.find("‸"); cursor != std::string::npos) text.erase(cursor, std::strlen("‸"));
  return text;
}

/// An action may do what the example at the top of its file does.
Licence licence_of(std::string_view assist) {
  const AssistExample& example = assist_examples().find(assist)->second;
  const Essence before(without_cursor(example.before), example.kind);
  const Essence after(without_cursor(example.after), example.kind);
  return {!std::ranges::includes(after.words, before.words), after.main_lines.front() != before.main_lines.front(),
          std::ssize(after.main_lines) - std::ssize(before.main_lines)};
}

TEST(Licences, AreNoWiderThanTheExamples) {
  EXPECT_EQ(licence_of("convert_game"), Licence{});
  EXPECT_EQ(licence_of("promote_variation"), Licence{.changes_main_line = true});
  EXPECT_EQ(licence_of("start_new_game"), Licence{.games_added = 1});
}

std::string damaged(std::string text, std::mt19937& random) {
  static const Texts kSlips{"{",
                            "}",
                            "(",
                            ")",
                            "[",
                            "]",
                            ".",
                            "*",
                            "-",
                            "1",
                            "7",
                            "a",
                            "N",
                            ";",
                            " ",
                            "\n",
                            "\n\n",
                            "?",
                            " ? ",
                            " ?? ",
                            "\u200B",
                            "\u00AD",
                            " 14.03.2021 ",
                            " 12.5s ",
                            " 9. ",
                            " 1. ",
                            " what ",
                            "+",
                            "x"};
  std::size_t at = random() % text.size();
  while (is_continuation_byte(text[at])) --at;
  const std::size_t word_end = std::min(text.find_first_of(" \n", at), text.size());
  const std::size_t word = text.find_last_of(" \n", at) + 1;
  const std::string& slip = kSlips[random() % kSlips.size()];
  switch (word > word_end ? 0 : random() % 5) {
    case 0:
      return text.insert(at, slip);
    case 1:
      return text.replace(at, first_character(text.substr(at)).size, slip);
    case 2:
      return text.erase(word, word_end - word);
    case 3:
      return text.replace(word, word_end - word, "?");
    default:
      return text.insert(word, text.substr(word, word_end - word) + " ");
  }
}

class Rewrites : public ::testing::TestWithParam<const Dialect*> {
 protected:
  void expect_kept(const std::string& rewritten, const std::string& what, Licence licence = {}) const {
    const Essence before(text_, kind_);
    // A game in which no move can be recognised is read in the notation of its file, which a conversion changes.
    if (!before.is_recognised && to_lower(what).starts_with("convert")) return;
    Essence after(rewritten, kind_);
    const std::string story = what + " turns\n" + text_ + "\ninto\n" + rewritten;
    EXPECT_TRUE(licence.removes_words || std::ranges::includes(after.words, before.words)) << story;
    ASSERT_EQ(std::ssize(after.main_lines), std::ssize(before.main_lines) + licence.games_added) << story;
    constexpr std::array kRemovingLines{"Remove the variations", "Remove the review", "Strip this game", "Delete "};
    if (std::ranges::none_of(kRemovingLines, [&](const char* title) { return what.starts_with(title); })) {
      EXPECT_GE(after.variations, before.variations) << story;
      EXPECT_TRUE(std::ranges::includes(after.lines, before.lines)) << story;
    }
    if (licence.changes_main_line) return;
    if (licence.games_added > 0) after.main_lines.erase(std::ranges::mismatch(after.main_lines, before.main_lines).in1);
    EXPECT_EQ(after.main_lines, before.main_lines) << story;
  }

  void try_commands() {
    const FormatOptions options{20 + random_() % 80, random_() % 5 == 0};
    const std::string once = formatted(text_, kind_, options);
    expect_kept(once, "fmt");
    EXPECT_EQ(formatted(once, kind_, options), once) << text_;
    changed_ += once != text_ ? 1 : 0;
    expect_kept(fixed(text_, kind_), "--fix");
    for (const Dialect* target : grammar::notations().dialects()) {
      if (target->info.language == GetParam()->info.language)
        expect_kept(converted(text_, target->info.name, kind_).text, "convert to " + std::string(target->info.name));
    }
  }

  void try_actions(bool may_search) {
    std::size_t at = random_() % text_.size();
    while (is_continuation_byte(text_[at])) --at;
    const Caret caret(std::string(text_).insert(at, "‸"), kind_);
    for (const Diagnostic& diagnostic : caret.analysis.diagnostics) {
      if (const auto fix = ignore_fix(caret.document, caret.place.index, caret.analysis, diagnostic))
        expect_kept(caret.after(fix->edits), english(fix->title));
    }
    try_a_click(caret);
    if (may_search) try_quick_fixes(caret);
    for (const auto& [title, text, assist] : offers(caret)) {
      if (assist.empty()) continue;
      SCOPED_TRACE("An action may remove a comment, change a main line or add a game only if its example does");
      Licence licence = licence_of(assist);
      licence.changes_main_line |= title.ends_with("(it continues the game)");
      expect_kept(without_cursor(text), title, licence);
    }
  }

  /// A move that is clicked where play can go on loses nothing, and lengthens no finished game.
  void try_a_click(const Caret& caret) {
    const GameTree game = caret.game();
    const std::vector<MoveCode> moves =
        game.at_cursor().is_live() ? game.at_cursor().board()->legal_moves() : std::vector<MoveCode>();
    const std::optional<Insertion> click =
        moves.empty() ? std::nullopt : arbiter::click(game, moves[random_() % moves.size()]);
    if (!click || game.is_unwritten() || !caret.record().is_game()) return;
    const Token* marker = result_marker(caret.record());
    const bool is_finished =
        marker != nullptr && marker->get<Result>() != Result::Unfinished && Node(caret.record()).next();
    expect_kept(caret.after(click->edits), "A click", {.changes_main_line = !is_finished});
  }

  /// A fix changes moves and unread words, and so the lines after them, but loses no comment, tag or variation.
  void try_quick_fixes(const Caret& caret) {
    std::size_t budget = 1;
    QuickFixes fixes(caret.place.index, caret.analysis, {0, UINT32_MAX}, {}, {}, budget);
    while (fixes.step(caret.document)) {
    }
    const auto count = [](std::string_view text, std::string_view part) {
      std::size_t found = 0;
      for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++found;
      return found;
    };
    for (const auto& [diagnostic, fix] : fixes.found()) {
      const std::string after = caret.after(fix.edits_in(caret.place.index));
      const std::string story = english(fix.title) + " turns\n" + text_ + "\ninto\n" + after;
      for (const Token& token : caret.record().tokens) {
        const bool is_note = token.kind == TokenKind::Comment && token.flags == 0;
        const std::string_view text = is_note ? comment_text(caret.record(), token) : caret.record().text_of(token);
        EXPECT_TRUE((!is_note && token.kind != TokenKind::Tag) || count(after, text) > 0) << story;
      }
      const Analysis fixed = analyse_edited(*caret.analysis.segment, fix.edits_in(caret.place.index));
      // Brackets that hold no legal move may be a remark, or what is left of a toguz total.
      const auto variations = [](const Record& record, bool played) {
        return std::ranges::count_if(record.tokens, [&](const Token& token) {
          const std::optional<Node> first =
              token.kind == TokenKind::Open ? Line(record, &token - record.tokens.data()).first() : std::nullopt;
          return first && (!played || first->is_live());
        });
      };
      const bool makes_a_comment = english(fix.title).find("comment") != std::string::npos;
      EXPECT_TRUE(makes_a_comment || variations(fixed.record, false) >= variations(caret.record(), true)) << story;
    }
  }

  std::mt19937 random_{11};
  std::string_view kind_ = kind_of(*GetParam());
  std::string text_;
  int changed_ = 0;
};

TEST_P(Rewrites, KeepTheMainLineAndEveryWord) {
  const char* more = std::getenv("ARBITER_ROUNDS");
  const int rounds = more != nullptr ? std::atoi(more) : 300;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    text_ = random_game(*GetParam(), random_, {16, true, round % 2 == 0}).text;
    // A resignation, or no result at all.
    if (text_.ends_with("*\n") && round % 5 < 2) text_.replace(text_.size() - 2, 1, round % 5 == 0 ? "1-0" : "");
    text_ += "\n" + random_game(*GetParam(), random_, {4, false, round % 7 < 4}).text;
    for (int slip = 0; slip < round % 3; ++slip) text_ = damaged(text_, random_);
    try_commands();
    for (int cursor = 0; cursor < 3; ++cursor) try_actions(cursor == 0 && round % 10 < 3);
  }
  EXPECT_TRUE(HasFailure() || changed_ > rounds / 2) << "a formatter that gives up keeps everything too";
}

INSTANTIATE_TEST_SUITE_P(EveryNotation, Rewrites, ::testing::ValuesIn(grammar::notations().dialects()));

}  // namespace
}  // namespace arbiter::testing
