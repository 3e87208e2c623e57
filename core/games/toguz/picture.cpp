// From the top: the far row, the two kazans side by side between the rows, and the near row. The sowing runs round
// the kazans, along the lanes between them and the rows.

#include <algorithm>

#include "core/games/overlays.hpp"
#include "core/games/svg.hpp"
#include "core/games/toguz/rules.hpp"
#include "core/text/unicode.hpp"

namespace arbiter::toguz {
namespace {

using svg::Box;
using svg::Point;

struct Palette {
  std::string_view wood;
  std::string_view rim;
  std::string_view hollow;
  std::string_view ink;
  std::string_view label;
  std::string_view path;
  std::string_view capture;
};
constexpr Palette kLight{"#ecd5a9", "#b58a50", "#6d4726", "#33210f", "#7c5b33", "#1763b8", "#0b7d43"};
constexpr Palette kDark{"#4b3826", "#7a5c39", "#231810", "#f7ecd8", "#c9ad85", "#72b7ff", "#5fdc96"};
constexpr std::string_view kStone = "#f6eddb";
constexpr std::string_view kSownStone = "#7cc0ff";
constexpr std::string_view kGold = "#f5c036";
constexpr std::string_view kCaptureText = "#7be8ab";

constexpr int kPitch = 64;
constexpr int kPitWidth = 50;
constexpr int kPitHeight = 94;
constexpr int kMargin = 26;
/// Distances from the line through the middle of the board.
constexpr int kKazanEdge = 21;
constexpr int kLane = 38;
constexpr int kPitCentre = 64 + kPitHeight / 2;
constexpr int kCountLine = 180;
constexpr int kNameLine = 211;
constexpr int kBoardEdge = 233;
/// Large enough to read in a picture 200 pixels high.
constexpr int kCountSize = 34;
constexpr int kNameSize = 24;

/// How many stones each pit receives.
std::array<int, 18> shares_of(Form form, Pit from, int stones) {
  std::array<int, 18> shares{};
  const int first = stones == 1 ? from + 1 : from;
  for (int stone = 0; stone < stones; ++stone) ++shares[(first + stone) % form.all_pits()];
  return shares;
}

/// Round dots as the caps of empty lines: a third of the bytes of circles.
std::string dot(Point centre) { return fmt::format("M{}h0", svg::coordinates(centre)); }

/// Where a pit's stones lie, from its inner end. Ten fit in two columns; more are drawn smaller, and past the last
/// layout the pit just looks full.
struct Packing {
  int columns;
  int rows;
  double pitch;

  static Packing of(int stones) {
    return stones <= 10 ? Packing{2, 5, 16.5} : stones <= 21 ? Packing{3, 7, 12} : Packing{4, 8, 10};
  }
  [[nodiscard]] int capacity() const { return columns * rows; }
  [[nodiscard]] Point offset(int stone) const {
    const int row = stone / columns;
    return Point{stone % columns - (columns - 1) / 2.0, row - (rows - 1) / 2.0} * pitch;
  }
};

class Painter {
 public:
  Painter(Form form, const PictureOptions& options)
      : form_(form),
        options_(options),
        half_width_(form.pits * kPitch / 2.0),
        canvas_(view(), options),
        palette_(options.theme == Theme::Dark ? kDark : kLight) {
    canvas_.part({}, [&] {
      canvas_.rect(view().inset(2), 26,
                   fmt::format(R"({} stroke="{}" stroke-width="4")", svg::fill(palette_.wood), palette_.rim));
      canvas_.begin_group(svg::fill(palette_.hollow));
      for (Pit pit = 0; pit < form_.all_pits(); ++pit) canvas_.rect(box_of(pit), kPitCorner, "");
      canvas_.end_group();
      canvas_.begin_group(svg::fill(palette_.label));
      for (Pit pit = 0; pit < form_.all_pits(); ++pit)
        canvas_.text(level_with(pit, kNameLine), kNameSize, form_.name_of(pit));
      canvas_.end_group();
    });
  }

  /// The last `sown` of the stones have just arrived.
  void stones(Pit pit, int count, int sown, std::string_view label) {
    canvas_.part({pit, count, sown}, [&] {
      const Packing packing = Packing::of(count);
      const int shown = std::min(count, packing.capacity());
      std::array<std::string, 2> dots;
      for (int stone = 0; stone < shown; ++stone) {
        dots[stone >= shown - sown ? 1 : 0] +=
            dot(box_of(pit).centre() + packing.offset(stone) * outwards(form_.side_of(pit)));
      }
      draw_dots(dots[0], packing.pitch - 1.5, kStone);
      draw_dots(dots[1], packing.pitch - 1.5, kSownStone);
      canvas_.text(level_with(pit, kCountLine), kCountSize, label,
                   svg::fill(count == 0 ? palette_.label : palette_.ink));
    });
  }

  /// A gold disc with the owner's letter.
  void tuzdyk(Pit pit) {
    canvas_.part({pit}, [&] {
      const Point centre = box_of(pit).centre();
      canvas_.circle(centre, 19, svg::fill(kGold));
      canvas_.text(centre, 25, std::string(1, side_letter(opponent(form_.side_of(pit)))), svg::fill(kLight.ink));
      canvas_.text(level_with(pit, kCountLine), kCountSize, "T", svg::fill(palette_.ink));
    });
  }

  /// Each lies on its owner's right. The side to move has a gold rim.
  void kazan(Side owner, int count, int gain, bool to_move) {
    canvas_.part({static_cast<int>(owner), count, gain, to_move}, [&] {
      const double width = half_width_ - 38;
      const Box box = Box::around({outwards(owner) * (width / 2 + 5), 0}, width, 2 * kKazanEdge);
      canvas_.rect(
          box, kKazanEdge,
          svg::fill(palette_.hollow) + (to_move ? fmt::format(R"( stroke="{}" stroke-width="3")", kGold) : ""));
      const bool roomy = width > 200;
      const std::string name = roomy ? (*options_.words)(player_name(owner)) : std::string(1, side_letter(owner));
      // A long name is set smaller, and pushes the count aside.
      const double letters = static_cast<double>(code_points(name).size());
      const double shift = letters > 5 ? 24 : 0;
      const double size = std::min<double>(kNameSize, std::floor(104 / (0.66 * letters)));
      canvas_.text({box.x + (roomy ? 50 + 0.7 * shift : 18), 0}, size, name, svg::fill("#dcc39a"));
      canvas_.text({box.centre().x + (roomy ? shift : -8), 0}, roomy ? 33 : 26, std::to_string(count),
                   svg::fill(kStone));
      if (gain > 0) {
        canvas_.text({box.x + width - (roomy ? 42 - shift / 3 : 25), 0}, roomy ? 25 : 18, fmt::format("+{}", gain),
                     svg::fill(kCaptureText));
      }
    });
  }

  /// A line from the emptied pit along the lanes and into the last pit. A full lap is drawn once.
  void sowing(Pit from, Pit last, int stones, bool takes) {
    canvas_.part({from, last, stones, takes}, [&] {
      const int steps = std::max(stones - 1, 1);
      std::string path = "M" + svg::coordinates(level_with(from, kPitCentre - kPitHeight / 2.0)) + "L" +
                         svg::coordinates(level_with(from, kLane));
      for (int step = 0; step < std::min<int>(steps, form_.all_pits()); ++step) {
        const auto next = static_cast<Pit>((from + step + 1) % form_.all_pits());
        const std::string target = svg::coordinates(level_with(next, kLane));
        path += form_.number_of(next) == 1 ? fmt::format("A{0} {0} 0 0 0 {1}", kLane, target) : "L" + target;
      }
      path += "M" + svg::coordinates(level_with(last, kLane)) + "L" + svg::coordinates(level_with(last, kLane + 10));
      canvas_.rect(box_of(from).inset(-2), kPitCorner + 2,
                   svg::outline(palette_.path, 3) + R"( stroke-dasharray="4 7")");
      canvas_.rect(box_of(last).inset(-2), kPitCorner + 2, svg::outline(takes ? palette_.capture : palette_.path, 5));
      canvas_.add(R"(<path d="{}" {}/>)", path, svg::outline(palette_.path, 4.5));
      canvas_.circle(level_with(from, kLane), 7, svg::fill(palette_.path));
      canvas_.arrow_head(level_with(last, kLane + 25), {0, outwards(form_.side_of(last))}, 16, palette_.path);
    });
  }

  /// In the place of the kazans.
  void caption(std::string_view words) { canvas_.text({0, 0}, 22, words, svg::fill(palette_.ink)); }

  void capture(Pit pit, int count) {
    canvas_.part({pit, count}, [&] {
      canvas_.text(box_of(pit).centre(),
                   count < 10    ? 28
                   : count < 100 ? 21
                                 : 16,
                   fmt::format("×{}", count), svg::fill(kCaptureText));
    });
  }

  std::string finish() && {
    const auto advice = std::bit_cast<Move>(options_.advice.value_or(0));
    for (const Overlay& overlay :
         overlays_of(options_, options_.advice ? std::optional(Pointer{advice.from, advice.last}) : std::nullopt,
                     form_.all_pits(), [this](Pit pit) { return form_.name_of(pit); }))
      draw(overlay);
    for (Pit pit = 0; options_.clickable && pit < form_.all_pits(); ++pit) {
      canvas_.click_target(box_of(pit).inset(-5), kPitCorner + 5, form_.name_of(pit));
    }
    return std::move(canvas_).finish();
  }

 private:
  static constexpr int kPitCorner = 19;

  [[nodiscard]] Box view() const { return Box::around({0, 0}, 2 * (half_width_ + kMargin), 2 * kBoardEdge); }
  /// 1 for the near side, which lies below the middle and runs to the right; -1 for the far side.
  [[nodiscard]] double outwards(Side side) const { return (side == kSouth) != options_.flipped ? 1 : -1; }
  /// The point in a pit's column at some distance from the middle, on the pit's side.
  [[nodiscard]] Point level_with(Pit pit, double distance) const {
    return Point{(form_.number_of(pit) - 0.5) * kPitch - half_width_, distance} * outwards(form_.side_of(pit));
  }
  [[nodiscard]] Box box_of(Pit pit) const { return Box::around(level_with(pit, kPitCentre), kPitWidth, kPitHeight); }

  void draw_dots(const std::string& dots, double size, std::string_view colour) {
    if (!dots.empty()) canvas_.add(R"(<path d="{}" stroke="{}" stroke-width="{}"/>)", dots, colour, size);
  }

  /// A pit is dark and the wood is light, so an arrow has a pale edge that shows on both.
  void draw(const Overlay& overlay) {
    if (!overlay.is_arrow())
      return canvas_.rect(box_of(overlay.from).inset(-3), kPitCorner + 3, svg::outline(overlay.colour, 6));
    const Point tail = box_of(overlay.from).centre();
    const Point tip = box_of(overlay.to).centre();
    canvas_.arrow(tail, tip + (tip - tail).unit() * 5, 12, kStone, 0.9);
    canvas_.arrow(tail, tip, 8, overlay.colour);
  }

  Form form_;
  const PictureOptions& options_;
  double half_width_;
  svg::Canvas canvas_;
  Palette palette_;
};

}  // namespace

std::string Toguz::picture(const Position& position, const Played* last, const PictureOptions& options) {
  Painter painter(position.form, options);
  std::array<int, 18> sown{};
  if (last != nullptr) {
    const Move move = last->move;
    const int stones = last->before.stones[move.from];
    sown = shares_of(position.form, move.from, stones);
    painter.sowing(move.from, move.last, stones, move.captured != 0 || move.makes_tuzdyk);
    if (move.captured != 0) painter.capture(move.last, move.captured);
  }
  for (Pit pit = 0; pit < position.form.all_pits(); ++pit) {
    if (position.is_tuzdyk(pit)) {
      painter.tuzdyk(pit);
    } else {
      painter.stones(pit, position.stones[pit], sown[pit], std::to_string(position.stones[pit]));
    }
  }
  const bool goes_on = !position.is_decided() && !position.is_atsyz();
  for (const Side owner : {kSouth, kNorth}) {
    const int count = position.kazan[index_of(owner)];
    painter.kazan(owner, count, last != nullptr ? count - last->before.kazan[index_of(owner)] : 0,
                  goes_on && owner == position.side);
  }
  return std::move(painter).finish();
}

std::string sowing_picture(Form form, Pit from, int stones, const PictureOptions& options) {
  Painter painter(form, options);
  if (stones > 0 && from < form.all_pits()) {
    const Pit last = form.last_pit(from, stones);
    painter.sowing(from, last, stones, false);
    painter.caption(
        (*options.words)(plural(stones, "{count} stone from {from} to {to}", "{count} stones from {from} to {to}",
                                form.name_of(from), form.name_of(last))));
    const std::array<int, 18> sown = shares_of(form, from, stones);
    for (Pit pit = 0; pit < form.all_pits(); ++pit) {
      if (sown[pit] > 0) painter.stones(pit, sown[pit], sown[pit], fmt::format("+{}", sown[pit]));
    }
  }
  return std::move(painter).finish();
}

}  // namespace arbiter::toguz
