#include <bit>
#include <cstdlib>
#include <numbers>

#include "core/games/aether/rules.hpp"
#include "core/games/overlays.hpp"
#include "core/games/svg.hpp"

namespace arbiter::aether {
namespace {

using svg::Box;
using svg::Point;

struct Palette {
  std::string_view frame;
  std::string_view label;
  std::string_view light_cell;
  std::string_view dark_cell;
  std::string_view last_move;
  std::string_view ink;
};
constexpr Palette kLight{"#f3f4f8", "#596178", "#ffffff", "#dfe3ee", "#fbe9a2", "#222838"};
constexpr Palette kDark{"#232733", "#aab2c8", "#3d4457", "#303646", "#55689c", "#f4f5fa"};
/// By type. They differ in lightness as well as hue, and each carries a white digit.
constexpr std::array<std::string_view, kLargestSize> kTypeColours{"#c2456f", "#2c6fc9", "#1c9270", "#d97b06",
                                                                  "#7448b8"};
constexpr std::string_view kGold = "#f2b705";

constexpr int kCellSize = 100;
constexpr int kMargin = 38;
constexpr int kLabelSize = 21;
constexpr int kPieceRadius = 34;
constexpr int kJumpWidth = 5;
/// How far a jump that wraps reaches past the edge.
constexpr int kOverhang = 12;

/// A difference of files or ranks, taken the short way round; the direct way in a tie.
int shortest_step(int direct, int size) {
  return 2 * direct > size ? direct - size : 2 * direct < -size ? direct + size : direct;
}

/// The files and ranks of a knight's move, which may lead over an edge.
Point jump_of(Move move, int size) {
  const int direct_files = move.to % size - move.from % size;
  const int direct_ranks = move.to / size - move.from / size;
  int files = shortest_step(direct_files, size);
  int ranks = shortest_step(direct_ranks, size);
  // On 3x3 two cells one way are one cell the other way, so either leg can be the long one.
  if (size == 3) {
    int& leg = std::abs(direct_ranks) == 2 ? ranks : files;
    leg *= -2;
  }
  return {static_cast<double>(files), static_cast<double>(ranks)};
}

class Painter {
 public:
  Painter(const Position& position, const PictureOptions& options)
      : position_(position),
        extent_(position.size * kCellSize),
        canvas_(board_box().inset(-kMargin), options),
        palette_(options.theme == Theme::Dark ? kDark : kLight),
        flipped_(options.flipped) {}

  void board(const Played* last) {
    canvas_.part({last != nullptr ? last->move.from : -1, last != nullptr ? last->move.to : -1}, [&] {
      canvas_.rect(board_box().inset(-kMargin), 12, svg::fill(palette_.frame));
      for (Cell cell = 0; cell < position_.cell_count(); ++cell) {
        const bool light = (cell % position_.size + cell / position_.size) % 2 == 0;
        const bool moved = last != nullptr && (cell == last->move.from || cell == last->move.to);
        canvas_.rect(box_of(cell), 0,
                     svg::fill(moved   ? palette_.last_move
                               : light ? palette_.light_cell
                                       : palette_.dark_cell));
      }
      // Dashed, since the edges are no walls.
      canvas_.rect(board_box(), 0, svg::outline(palette_.label, 1.5) + R"( stroke-dasharray="5")");
      canvas_.begin_group(svg::fill(palette_.label));
      for (int line = 0; line < position_.size; ++line) {
        const Point centre = box_of(position_.cell_at(line, line)).centre();
        const std::string name = name_of_cell(line, line);
        canvas_.text({centre.x, -kMargin / 2.0 - 4}, kLabelSize, name.substr(0, 1));
        canvas_.text({-kMargin / 2.0 - 4, centre.y}, kLabelSize, name.substr(1));
      }
      canvas_.end_group();
    });
  }

  void pieces() {
    canvas_.part({}, [&] { canvas_.begin_group(svg::fill("#fff")); });
    for (Cell cell = 0; cell < position_.cell_count(); ++cell) {
      if (const Mask mask = position_.cells[cell])
        canvas_.part({cell, mask}, [&] { piece(box_of(cell).centre(), mask); });
    }
    canvas_.end_group();
  }

  /// The jump as a straight line, which leaves by an edge and comes back by the opposite one where it wraps.
  void jump(Move move) {
    canvas_.part({move.from, move.to}, [&] {
      const Point step = jump_of(move, position_.size) * (flipped_ ? -kCellSize : kCellSize);
      const Point direction = step.unit();
      const Point overhang = direction * kOverhang;
      const auto distance_to_edge = [&](double from, double pace) { return ((pace > 0 ? extent_ : 0) - from) / pace; };
      Point here = box_of(move.from).centre();
      Point tail = here;
      canvas_.circle(here, 8, svg::fill(palette_.ink));
      for (double left = step.length();;) {
        const double to_side = distance_to_edge(here.x, direction.x);
        const double to_end = distance_to_edge(here.y, direction.y);
        const double run = std::min(to_side, to_end);
        if (run >= left) break;
        left -= run;
        here = here + direction * run;
        canvas_.arrow(tail, here + overhang, kJumpWidth, palette_.ink);
        double& wrapped = to_side < to_end ? here.x : here.y;
        wrapped = extent_ - wrapped;
        tail = here - overhang;
      }
      const Point tip = box_of(move.to).centre() - direction * (kPieceRadius + 2);
      canvas_.arrow(tail, tip - direction * 6, kJumpWidth, palette_.ink);
      canvas_.arrow_head(tip, direction, 19, palette_.ink);
    });
  }

  void draw(const Overlay& overlay) {
    if (!overlay.is_arrow()) return canvas_.rect(box_of(overlay.from).inset(4), 8, svg::outline(overlay.colour, 6));
    const Point from = box_of(overlay.from).centre();
    const Point to = box_of(overlay.to).centre();
    const Point clearance = (to - from).unit() * 25;
    canvas_.arrow(from + clearance, to - clearance, 9, overlay.colour, 0.9);
  }

  void click_targets() {
    for (Cell cell = 0; cell < position_.cell_count(); ++cell)
      canvas_.click_target(box_of(cell), 0, position_.name_of(cell));
  }

  std::string finish() && { return std::move(canvas_).finish(); }

 private:
  [[nodiscard]] Box board_box() const { return {0, 0, extent_, extent_}; }

  [[nodiscard]] Box box_of(Cell cell) const {
    const std::div_t place = std::div(flipped_ ? position_.cell_count() - 1 - cell : cell, position_.size);
    return {static_cast<double>(place.rem * kCellSize), static_cast<double>(place.quot * kCellSize), kCellSize,
            kCellSize};
  }

  /// A disc with a slice for each type, clockwise. The first slice ends at the top.
  void piece(Point centre, Mask mask) {
    constexpr std::array<int, kLargestSize + 1> kDigitSizes{0, 42, 32, 27, 24, 21};
    const int slices = std::popcount(mask);
    const auto towards = [&](double slice, double radius) {
      const double angle = std::numbers::pi * (1.5 + 2 * (slice - 1) / slices);
      return centre + Point{std::cos(angle), std::sin(angle)} * radius;
    };
    if (mask == position_.full_mask()) canvas_.circle(centre, kPieceRadius + 8, svg::fill(kGold));
    canvas_.circle(centre, kPieceRadius + 2, "");
    int slice = 0;
    for (const char digit : digits_of(mask)) {
      const std::string paint = svg::fill(kTypeColours[digit - '0']);
      if (slices == 1) {
        canvas_.circle(centre, kPieceRadius, paint);
      } else {
        canvas_.add(R"(<path d="M{0} {1}A{2} {2} 0 0 1 {3}z" {4}/>)", svg::coordinates(centre),
                    svg::coordinates(towards(slice, kPieceRadius)), kPieceRadius,
                    svg::coordinates(towards(slice + 1, kPieceRadius)), paint);
      }
      canvas_.text(towards(slice + 0.5, slices == 1 ? 0 : 12 + 2 * slices), kDigitSizes[slices], std::string(1, digit));
      ++slice;
    }
  }

  const Position& position_;
  double extent_;
  svg::Canvas canvas_;
  Palette palette_;
  bool flipped_;
};

}  // namespace

std::string Aether::picture(const Position& position, const Played* last, const PictureOptions& options) {
  Painter painter(position, options);
  painter.board(last);
  // Under the pieces, which a knight's line only grazes, so that no digit is hidden.
  if (last != nullptr) painter.jump(last->move);
  painter.pieces();
  const auto advice = std::bit_cast<Move>(options.advice.value_or(0));
  for (const Overlay& overlay :
       overlays_of(options, options.advice ? std::optional(Pointer{advice.from, advice.to}) : std::nullopt,
                   position.cell_count(), [&](Cell cell) { return position.name_of(cell); }))
    painter.draw(overlay);
  if (options.clickable) painter.click_targets();
  return std::move(painter).finish();
}

}  // namespace arbiter::aether
