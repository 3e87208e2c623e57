// The features that only look: hover, outline, highlights and navigation.

#include <fmt/core.h>

#include "core/ide/highlights.hpp"
#include "core/ide/hover.hpp"
#include "core/ide/navigation.hpp"
#include "core/ide/outline.hpp"
#include "core/ide/scene.hpp"
#include "core/record/tree.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

struct Shown : Card {
  Texts caption;
};

Shown hovered(std::string_view marked, std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  Shown shown{hover(caret.analysis, caret.place.offset, {}, {}).value().card};
  for (const Message& line : shown.Card::caption) shown.caption.push_back(english(line));
  return shown;
}

Texts texts_of(const Caret& caret, const std::vector<Span>& spans) {
  Texts texts;
  for (const Span span : spans) texts.emplace_back(span.in(caret.text));
  return texts;
}

TEST(Hover, SaysWhatTheMoveDidAndWhoIsToMove) {
  EXPECT_EQ(hovered("1. e4 e5 (1... d5 2. e‸xd5)").caption,
            (Texts{"Pawn e4 to d5, captures the pawn", "Black to move"}));
  EXPECT_EQ(hovered("1. f3 e5 2. g4 Q‸h4").caption,
            (Texts{"Queen d8 to h4, checkmate", "Black wins by checkmate (0-1)"}));
  EXPECT_EQ(hovered("7-6* 2-2* 4-3* 7‸-7 T", "toguz").caption.front(),
            "Sows 10 stones from N7 to S7, makes a tuzdyk there");
  EXPECT_EQ(hovered("1. a1‸+c2", "aether").caption.front(), "Merges [0] from a1 with [3] on c2 into [03]");
}

TEST(Hover, MarksTheMoveOnTheBoard) {
  const std::string board = hovered("1. e‸4").text_board;
  EXPECT_NE(board.find("4  .  .  .  . [P] .  .  .\n3  .  .  .  .  .  .  .  .\n2  P  P  P  P (.) P  P  P\n"),
            std::string::npos)
      << board;
}

TEST(Hover, ShowsTheLastKnownPositionInAStoppedLine) {
  const std::string known = final_positions(open("1. e4")).front();
  EXPECT_EQ(hovered("1. e4 K‸e7 2. d4").position, known);
  EXPECT_EQ(hovered("1. e4 K‸e7").caption.back(), "Ke7 is illegal: Black's own pawn is on e7");
  const Shown later = hovered("1. e4 Ke7 2. d‸4");
  EXPECT_EQ(later.position, known);
  EXPECT_EQ(later.caption.back(), "Ke7 is illegal: Black's own pawn is on e7");
}

TEST(Hover, ExplainsTagsAndGlyphs) {
  EXPECT_EQ(hovered("[F‸EN \"4k3/8/8/8/8/8/8/4K3 b - - 0 9\"]").position, "4k3/8/8/8/8/8/8/4K3 b - - 0 9");
  EXPECT_EQ(hovered("[Ro‸und \"1\"]").caption, Texts{"The round of the event"});
  EXPECT_EQ(hovered("1. e4 $1‸4").caption, Texts{"White has a slight advantage"});
  EXPECT_EQ(hovered("1. 76(10) $1‸4", "toguz").caption, Texts{"South has a slight advantage"});
}

TEST(Outline, NamesTheGameAndNestsItsVariations) {
  const Symbol game =
      outline(Caret("[Event \"Cup\"][White \"A\"][Black \"B\"] 1. e4 (1. d4 d5 (1... f5)) 1-0").record()).value();
  EXPECT_EQ(english(game.name), "A – B, Cup, 1-0");
  EXPECT_EQ(english(game.children.at(0).name), "1. d4");
  EXPECT_EQ(english(game.children.at(0).children.at(0).name), "1... f5");
}

TEST(Outline, SelectionsWidenFromTheMoveToTheGame) {
  const Caret caret("1. e4 (1. d‸4! d5) *");
  EXPECT_EQ(texts_of(caret, selections(caret.record(), caret.place.offset)),
            (Texts{"d4", "1. d4!", "(1. d4! d5)", caret.text}));
}

TEST(Highlights, TellSidesVariationsVoidAndUnjudgedMoves) {
  const Caret caret("7-6* (8-7*) 2-4x 6-5 1-9", "toguz");
  Texts moves;
  for (const Highlight& each : highlights(caret.record(), {0, 99}, std::nullopt)) {
    if (each.kind <= Highlight::SecondMove)
      moves.push_back(fmt::format("{} {} {}", each.span.in(caret.text), each.kind + 1, each.modifiers));
  }
  EXPECT_EQ(moves, (Texts{"7-6* 1 0", "8-7* 1 1", "2-4x 2 2", "6-5 2 0", "1-9 1 4"}));
}

TEST(InlayHints, EachGameHasItsOwn) {
  const auto hints = [](std::string_view text, std::string_view kind) {
    Texts found;
    for (const InlayHint& hint : inlay_hints(Caret(text, kind).record(), {0, 99}))
      found.push_back(english(hint.inlay.text));
    return found;
  };
  EXPECT_EQ(hints("1. e4 d5 2. exd5 $14 Qxd5", "pgn"), (Texts{"‹White +1›", "⩲", "‹level›"}));
  EXPECT_EQ(hints("7-6* 2-2*", "toguz"), (Texts{"‹kazans 10:0›", "‹kazans 10:10›"}));
  EXPECT_EQ(hints("a1+c2", "aether"), Texts{"‹makes [03]›"});
}

TEST(InlayHints, ComeAfterTheMovesMark) {
  const Caret caret("1. e4 d5 2. exd5!? Nf6");
  EXPECT_EQ(inlay_hints(caret.record(), {0, 99}).at(0).offset, caret.text.find(" Nf6"));
}

TEST(Navigation, FindsAPositionByAnyMoveOrder) {
  const Caret caret("1. e4 (1. Nf3 Nc6 2. e4 e5) e5 2. Nf3 N‸c6 3. Ng1 Nb8");
  const std::uint64_t key = Node::at(caret.record(), caret.place.offset).board()->key();
  Texts moves;
  for (const Reference& found : moves_reaching(caret.record(), key)) moves.push_back(found.move);
  EXPECT_EQ(moves, (Texts{"2... e5", "2... Nc6"}));
}

/// What each step covers: previous, next, last, previous variation and next variation. "^" is the start of the game.
Texts steps_at(std::string_view marked, std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  const GameTree game = caret.game();
  const Steps steps = steps_from(game, game.at_cursor());
  Texts texts;
  for (const auto& step : {steps.previous, steps.next, steps.last, steps.previous_variation, steps.next_variation}) {
    const Span span = step ? Span{caret.offset_of(step->begin), caret.offset_of(step->end)} : Span{};
    texts.emplace_back(step && span.empty() ? "^" : span.in(caret.text));
  }
  return texts;
}

TEST(Navigation, StepsThroughLinesAndVariations) {
  EXPECT_EQ(steps_at("1. e4 e5 (1... c‸5 2. c3) (1... e6) 2. Nf3"), (Texts{"e4", "c3", "c3", "e5", "e6"}));
  EXPECT_EQ(steps_at("1. e4 e5 (1... c5 2. c‸3) (1... e6) 2. Nf3"), (Texts{"c5", "", "", "e5", "e6"}));
  EXPECT_EQ(steps_at("1. e4 e5 (1... c5) 2. N‸f3"), (Texts{"e5", "", "", "", ""}));
}

TEST(Navigation, TheStartOfTheTextIsTheStartOfAGameWithoutNumbers) {
  EXPECT_EQ(steps_at("‸♘f3 d5"), (Texts{"", "f3", "d5", "", ""}));
  EXPECT_EQ(steps_at("♘‸f3 d5"), (Texts{"^", "d5", "d5", "", ""}));
}

TEST(Navigation, StepsFromBlockToBlock) {
  const auto lesson = [](std::string_view first, std::string_view second, std::string_view third) {
    return fmt::format("```pgn\n{}\n```\n```toguz\n8-7*\n```\n```pgn\n{}\n```\n```pgn\n{}\n```\n```pgn\n1. d4\n```\n",
                       first, second, third);
  };
  EXPECT_EQ(steps_at(lesson("1. e4 e5‸", "2. Nf3", "2... Nc6"), "md"), (Texts{"e4", "Nf3", "Nc6", "", ""}));
  EXPECT_EQ(steps_at(lesson("1. e4 e5", "2. Nf3‸", "2... Nc6"), "md"), (Texts{"e5", "Nc6", "Nc6", "", ""}));
  EXPECT_EQ(steps_at(lesson("1. e4 e5", "‸2. Nf3", "2... Nc6"), "md"), (Texts{"e4", "Nf3", "Nc6", "", ""}));
  EXPECT_EQ(steps_at(lesson("1. e4 e5", "2. Nf3‸", "2. f4"), "md"), (Texts{"e5", "", "", "", "f4"}));
  EXPECT_EQ(steps_at(lesson("1. e4 e5", "2. Nf3", "1... c5‸"), "md"), (Texts{"e4", "", "", "e5", ""}));
}

TEST(Scene, HasTheAuthorsMarksAndTheWordsThatLeadIn) {
  const Caret caret("1. e4 e5 {a} ({Sharper is} 1... c5‸ $5 $14 $200 {b [%csl Rc5]})");
  const Scene scene = scene_after(caret.analysis, Node::at(caret.record(), caret.place.offset));
  EXPECT_EQ(scene.marks, "!? ⩲");
  EXPECT_EQ(scene.prose(), "Sharper is … b");
}

TEST(Outline, AGameWithoutNamesIsKnownByItsFirstMoves) {
  EXPECT_EQ(english(outline(Caret("1. e4 (1. d4) e5 2. Nf3 Nc6 3. Bb5 1-0").record()).value().name),
            "Chess game: 1. e4 e5 2. Nf3 Nc6, 1-0");
}

}  // namespace
}  // namespace arbiter::testing
