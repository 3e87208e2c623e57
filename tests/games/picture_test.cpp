#include <gtest/gtest.h>

#include <map>

#include "core/games/aether/rules.hpp"
#include "core/games/chess/rules.hpp"
#include "core/games/overlays.hpp"
#include "core/games/svg.hpp"
#include "core/games/toguz/rules.hpp"
#include "core/record/replay/dialect_of.hpp"

namespace arbiter {
namespace {

using aether::Aether;
using chess::Chess;
using toguz::Toguz;

constexpr std::size_t kMostBytes = 15'000;

int count_of(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

template <class Game>
typename Game::Position position_of(std::optional<std::string> text = std::nullopt) {
  Setup setup;
  setup.fields[Setup::Position] = std::move(text);
  return Game::start(setup).position.value();
}

template <class Game>
std::string picture_after(const typename Game::Position& before, std::string_view from, std::string_view to) {
  for (const auto move : Game::legal_moves(before)) {
    const Gesture gesture = Game::gesture(before, move);
    const Step<typename Game::Position, typename Game::Move> last{before, move};
    if (gesture.from == from && gesture.to == to) return Game::picture(before.after(move), &last, {});
  }
  ADD_FAILURE() << "no move from " << from;
  return {};
}

/// Small, with balanced tags, and with nothing that a strict content security policy refuses.
void expect_sound(std::string_view picture) {
  SCOPED_TRACE(picture);
  EXPECT_TRUE(picture.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox=")"));
  EXPECT_LT(picture.size(), kMostBytes);
  for (const std::string_view banned : {"style", "script", " on", "nan", "inf", "&"})
    EXPECT_EQ(count_of(picture, banned), 0) << banned;
  EXPECT_EQ(count_of(picture, "href="), count_of(picture, "href=\"#"));
  std::vector<std::string_view> open;
  for (std::size_t at = 0; at != std::string_view::npos; at = picture.find('<', at + 1)) {
    const std::string_view tag = picture.substr(at + 1, picture.find('>', at) - at - 1);
    if (tag.starts_with('/')) {
      ASSERT_FALSE(open.empty());
      ASSERT_EQ(open.back(), tag.substr(1));
      open.pop_back();
    } else if (!tag.ends_with('/')) {
      open.push_back(tag.substr(0, tag.find(' ')));
    }
  }
  EXPECT_TRUE(open.empty());
}

/// Plays an arbitrary game and draws each position, with every gesture's cells there to click.
template <class Game>
void expect_sound_game(typename Game::Position position) {
  for (std::size_t ply = 0; ply < 60; ++ply) {
    const auto moves = Game::legal_moves(position);
    if (moves.empty()) break;
    const Step<typename Game::Position, typename Game::Move> last{position, moves.begin()[ply * 37 % moves.size()]};
    position.play(last.move);
    const std::string picture =
        Game::picture(position, &last,
                      {.theme = ply % 2 == 0 ? Theme::Light : Theme::Dark, .flipped = ply % 3 == 0, .clickable = true});
    expect_sound(picture);
    const Gesture gesture = Game::gesture(last.before, last.move);
    for (const std::string& cell : {gesture.from, gesture.to}) {
      EXPECT_EQ(count_of(picture, R"(class="cell" data-cell=")" + cell + '"'), cell.empty() ? 0 : 1);
    }
  }
}

template <class Game>
class Picture : public ::testing::Test {
 protected:
  static std::string start(const PictureOptions& options) {
    return Game::picture(position_of<Game>(), nullptr, options);
  }
};
using Games = ::testing::Types<Chess, Toguz, Aether>;
TYPED_TEST_SUITE(Picture, Games);

TYPED_TEST(Picture, IsSoundThroughAGame) { expect_sound_game<TypeParam>(position_of<TypeParam>()); }

TYPED_TEST(Picture, FollowsHeightThemeAndView) {
  EXPECT_EQ(count_of(this->start({.height = 207}), R"(height="207")"), 1);
  EXPECT_NE(this->start({.theme = Theme::Dark}), this->start({}));
  EXPECT_NE(this->start({.flipped = true}), this->start({}));
}

TYPED_TEST(Picture, AddsClickTargetsLast) {
  const std::string plain = this->start({.pointers = {{0, 1}}});
  const std::string clickable = this->start({.clickable = true, .pointers = {{0, 1}}});
  EXPECT_EQ(count_of(plain, "data-cell"), 0);
  EXPECT_TRUE(clickable.starts_with(plain.substr(0, plain.rfind("</svg>"))));
}

TYPED_TEST(Picture, DrawsPointersInRedIfTheyAreOnTheBoard) {
  EXPECT_EQ(count_of(this->start({}), "#e02424"), 0);
  EXPECT_GT(count_of(this->start({.pointers = {{3, 3}}}), "#e02424"), 0);
  EXPECT_EQ(this->start({.pointers = {{64, 0}, {0, 255}}}), this->start({}));
  expect_sound(this->start({.pointers = std::vector<Pointer>(1000, {1, 9})}));
}

TYPED_TEST(Picture, CopiesNothingFromComments) {
  EXPECT_EQ(this->start({.comments = R"(<script/> [%cal "/><b>,Ge2e9,Xe2e4,G] [%csl <i>] [%clk Ge4] [%cal)"}),
            this->start({}));
}

TEST(ChessPicture, ShowsEachPromotionInTheMoversColour) {
  const auto position = position_of<Chess>("7k/8/8/8/8/8/p7/7K b - - 0 1");
  std::map<std::string, std::string> shapes;
  for (const auto move : Chess::legal_moves(position)) {
    const Gesture gesture = Chess::gesture(position, move);
    ASSERT_EQ(gesture.choice.empty(), gesture.choice_picture.empty());
    if (gesture.choice.empty()) continue;
    expect_sound(gesture.choice_picture);
    shapes[gesture.choice] = gesture.choice_picture.substr(gesture.choice_picture.rfind('#'), 3);
  }
  EXPECT_EQ(shapes, (decltype(shapes){{"queen", "#bQ"}, {"rook", "#bR"}, {"bishop", "#bB"}, {"knight", "#bN"}}));
}

TEST(Pictures, ReadDrawingCommands) {
  std::vector<std::pair<int, int>> cells;
  for (const Overlay& overlay :
       overlays_of({.comments = "good [%clk 0:01] [%cal Ge2e4, Ba1h8,Ge2e4,Xa1a2,Ga9][%csl\nRe4] Yd4"}, {}, 64,
                   [](chess::Square square) { return chess::name_of(square); }))
    cells.emplace_back(overlay.from, overlay.to);
  EXPECT_EQ(cells, (decltype(cells){{12, 28}, {0, 63}, {28, 28}}));
}

TEST(Pictures, HaveTheDrawingsOfACommentInEveryGame) {
  const auto expect_drawn = [](const std::string& picture) {
    expect_sound(picture);
    EXPECT_EQ(count_of(picture, R"(z" fill="#1b7f3b")"), 1) << "the head of the green arrow";
    EXPECT_EQ(count_of(picture, R"(stroke="#b3261e")"), 1) << "the red frame";
  };
  expect_drawn(Toguz::picture(position_of<Toguz>(), nullptr, {.comments = "[%cal GS7N6,Ge2e4][%csl Rn1]"}));
  expect_drawn(Aether::picture(position_of<Aether>(), nullptr, {.comments = "[%cal Ga1b3,Gh1h2][%csl Rc2]"}));
}

TEST(ChessPicture, CapsTheDrawings) {
  std::string comments;
  for (chess::Square from = 0; from < 64; ++from) {
    for (chess::Square to = 0; to < 64; ++to) comments += "[%cal G" + chess::name_of(from) + chess::name_of(to) + "]";
  }
  const std::string picture = Chess::picture(position_of<Chess>(), nullptr, {.comments = comments});
  EXPECT_GT(count_of(picture, "<g opacity"), 10);
  expect_sound(picture);
}

TEST(ChessPicture, ShowsPiecesAndCheck) {
  const auto position = position_of<Chess>("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
  const std::string check = picture_after<Chess>(position, "a1", "a8");
  EXPECT_EQ(count_of(check, R"(<use href="#wR" x="0" y="0"/>)"), 1);
  EXPECT_EQ(count_of(check, "url(#check)"), 1);
  EXPECT_EQ(count_of(picture_after<Chess>(position, "e1", "c1"), "url(#check)"), 0);
}

TEST(ToguzPicture, ShowsTheCaptureAndTheGain) {
  const std::string picture = picture_after<Toguz>(position_of<Toguz>(), "S8", "");
  EXPECT_EQ(count_of(picture, ">×10<"), 1);
  EXPECT_EQ(count_of(picture, ">+10<"), 1);
}

TEST(ToguzPicture, DrawsASmallBoardWithAHugePit) {
  toguz::Position position{.stones = {120, 0, 1, 11, 22, 5, 5, 5, 5, 5}, .form = {5, false}};
  const std::string picture = Toguz::picture(position, nullptr, {.clickable = true});
  EXPECT_EQ(count_of(picture, ">120<"), 1);
  EXPECT_EQ(count_of(picture, "data-cell"), 10);
  expect_sound_game<Toguz>(position);
}

TEST(ToguzPicture, DrawsASowingAlone) {
  EXPECT_EQ(count_of(toguz::sowing_picture({}, 3, 7, {}), ">+1<"), 7);
  EXPECT_EQ(count_of(toguz::sowing_picture({}, 3, 20, {}), ">+2<"), 2);
  for (const int stones : {0, 1, 18, 19, 250}) expect_sound(toguz::sowing_picture({}, 17, stones, {}));
}

TEST(AetherPicture, DrawsEveryJumpOfEverySize) {
  for (int size = aether::kSmallestSize; size <= aether::kLargestSize; ++size) {
    const aether::Position start = aether::Position::initial(size);
    for (const aether::Move move : Aether::legal_moves(start)) {
      const aether::Played last{start, move};
      expect_sound(Aether::picture(start.after(move), &last, {.flipped = move.to % 2 == 0}));
    }
  }
}

TEST(AetherPicture, BreaksAJumpAtEachEdge) {
  const auto start = aether::Position::initial(5);
  const auto arrows = [&](std::string_view to) {
    return count_of(picture_after<Aether>(start, "a1", to), R"(stroke-width="5")");
  };
  EXPECT_EQ(arrows("b3"), 1);
  EXPECT_EQ(arrows("e3"), 2);
  EXPECT_EQ(arrows("e4"), 3);
}

}  // namespace
}  // namespace arbiter
