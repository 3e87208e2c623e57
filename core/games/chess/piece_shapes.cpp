#include "core/games/chess/piece_shapes.hpp"

namespace arbiter::chess {
namespace {

struct Shape {
  /// Filled and outlined.
  std::string_view body;
  /// Lines on the body, dark on a white piece and light on a black one.
  std::string_view detail;
};

constexpr std::array<Shape, 6> kShapes{{
    // Pawn
    {"M27 87v-5c0-8 14-11 16-29h-6c-3-4 1-8 6-10a12.5 12.5 0 1 1 14 0c5 2 9 6 6 10h-6c2 18 16 21 16 29v5z", ""},
    // Knight
    {"M31 77c0-13 14-18 17-31-4 4-9 5-14 6-4 1-5 7-10 7-5 0-11-4-10-10 1-4 7-10 10-16 2-5 6-9 11-11l1-11 9 8 5-7 3 8"
     "c20 4 27 27 23 57zM24 87v-4q0-6 6-6h46q6 0 6 6v4z",
     "M33 33l3-2M20 49l1-1M56 28c10 6 14 20 13 40M33 77h40"},
    // Bishop
    {"M50 19a5 5 0 1 1 .1 0zM39 60c-14-12-5-28 11-41 16 13 25 29 11 41 7 1 7 8 0 8h-2q1 6 6 9h-30q5-3 6-9h-2"
     "c-7 0-7-7 0-8zM23 87v-4q0-6 6-6h42q6 0 6 6v4z",
     "M57 33l-8 13M42 60h16M43 68h14M38 77h24"},
    // Rook
    {"M27 17h11v8h7v-8h10v8h7v-8h11v17l-8 7 2 28 5 8h-44l5-8 2-28-8-7zM22 87v-5q0-5 5-5h46q5 0 5 5v5z",
     "M38 41h24M37 69h26M32 77h36"},
    // Queen
    {"M29 67 15 32l18 19-2-28 13 25 6-30 6 30 13-25-2 28 18-19-14 35-1 10h-40zM22 87v-4q0-6 6-6h44q6 0 6 6v4z"
     "M14 33a4.5 4.5 0 1 1 .1 0zM30.5 23a4.5 4.5 0 1 1 .1 0zM50 18a4.5 4.5 0 1 1 .1 0z"
     "M69.5 23a4.5 4.5 0 1 1 .1 0zM86 33a4.5 4.5 0 1 1 .1 0z",
     "M33 67q17-5 34 0M33 77h34"},
    // King
    {"M47 8h6v6h6v6h-6v8h-6v-8h-6v-6h6zM29 67c-5-7-14-13-14-22 0-12 16-15 26-6 0-7 4-11 9-11s9 4 9 11c10-9 26-6 26 6"
     " 0 9-9 15-14 22l-1 10h-40zM22 87v-4q0-6 6-6h44q6 0 6 6v4z",
     "M42 42q7 8 8 22 1-14 8-22M33 67q17-5 34 0M33 77h34"},
}};

constexpr std::string_view kInk = "#1f1c1a";

}  // namespace

std::string shape_id(Side side, Piece piece) { return {side == kWhite ? 'w' : 'b', letter_of(piece)}; }

void define_shapes(svg::Canvas& canvas, Piece piece) {
  const Shape& shape = kShapes[piece];
  const char letter = letter_of(piece);
  canvas.add(R"(<path id="{0}" d="{1}" stroke="{2}" stroke-width="3.4"/>)", letter, shape.body, kInk);
  if (!shape.detail.empty())
    canvas.add(R"(<path id="d{}" d="{}" fill="none" stroke-width="3"/>)", letter, shape.detail);
  for (const Side side : {kWhite, kBlack}) {
    const bool white = side == kWhite;
    canvas.add(R"(<g id="{}"><use href="#{}" fill="{}"/>)", shape_id(side, piece), letter,
               white ? "#fffdf7" : "#332f2c");
    if (!shape.detail.empty()) canvas.add(R"(<use href="#d{}" stroke="{}"/>)", letter, white ? kInk : "#ddd6c9");
    canvas.end_group();
  }
}

std::string piece_picture(Side side, Piece piece) {
  constexpr svg::Box kSquare{0, 0, kSquareSize, kSquareSize};
  svg::Canvas canvas(kSquare, {.height = kSquareSize});
  canvas.rect(kSquare, 8, svg::fill("#e3d2b4"));
  canvas.add("<defs>");
  define_shapes(canvas, piece);
  canvas.add(R"(</defs><use href="#{}"/>)", shape_id(side, piece));
  return std::move(canvas).finish();
}

}  // namespace arbiter::chess
