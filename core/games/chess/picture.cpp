#include "core/games/chess/piece_shapes.hpp"
#include "core/games/chess/rules.hpp"
#include "core/games/overlays.hpp"

namespace arbiter::chess {
namespace {

using svg::Box;
using svg::Point;

struct Palette {
  std::string_view frame;
  std::string_view label;
  std::string_view light_square;
  std::string_view dark_square;
};
constexpr Palette kLight{"#f6efe2", "#6d563c", "#f0e0c2", "#b98f68"};
constexpr Palette kDark{"#35302b", "#cdbfa9", "#d6c5a7", "#9c7655"};
constexpr int kBoardSize = 8 * kSquareSize;
constexpr int kMargin = 46;
constexpr int kLabelSize = 34;
constexpr Box kView{-kMargin, -kMargin, kBoardSize + 2 * kMargin, kBoardSize + 2 * kMargin};

class Painter {
 public:
  explicit Painter(const PictureOptions& options)
      : canvas_(kView, options), palette_(options.theme == Theme::Dark ? kDark : kLight), flipped_(options.flipped) {}

  void board() {
    canvas_.part({}, [&] {
      canvas_.rect(kView, 16, svg::fill(palette_.frame));
      canvas_.rect(Box{0, 0, kBoardSize, kBoardSize}.inset(-3), 3, svg::fill("#5c4630"));
      canvas_.rect({0, 0, kBoardSize, kBoardSize}, 0, svg::fill(palette_.light_square));
      std::string dark_squares;
      for (int row = 0; row < 8; ++row) {
        dark_squares +=
            fmt::format("M{} {}H{}", (row + 1) % 2 * kSquareSize, row * kSquareSize + kSquareSize / 2, kBoardSize);
      }
      canvas_.add(R"(<path d="{0}" {1} stroke-dasharray="{2}" stroke-linecap="butt"/>)", dark_squares,
                  svg::outline(palette_.dark_square, kSquareSize), kSquareSize);
      canvas_.begin_group(svg::fill(palette_.label));
      for (int line = 0; line < 8; ++line) {
        const Point centre = box_of(square_at(line, line)).centre();
        canvas_.text({centre.x, kBoardSize + kMargin / 2.0 - 2}, kLabelSize, std::string(1, file_letter(line)));
        canvas_.text({-kMargin / 2.0 - 1, centre.y}, kLabelSize, std::string(1, rank_digit(line)));
      }
      canvas_.end_group();
    });
  }

  /// A disc in the margin, at the end of the board where that side began.
  void side_to_move(Side side) {
    canvas_.part({static_cast<int>(side)}, [&] {
      const double y = box_of(square_at(0, home_rank(side))).centre().y;
      canvas_.circle({kBoardSize + kMargin / 2.0 + 1, y}, 13,
                     fmt::format(R"({} stroke="{}" stroke-width="3")",
                                 svg::fill(side == kWhite ? "#fffdf7" : "#1f1c1a"), palette_.label));
    });
  }

  void last_move(Move move) {
    if (move.kind == Move::Pass) return;
    Bitboard squares = bit(move.from) | bit(move.target());
    // In Chess960 the king may castle without moving.
    if (move.from == move.target()) squares |= bit(move.to) | bit(move.rook_target());
    while (squares != 0) {
      const Square square = pop_square(squares);
      canvas_.part({square}, [&] { canvas_.rect(box_of(square), 0, svg::fill("#e8d838", 0.55)); });
    }
  }

  void check(Square king) {
    canvas_.part({king}, [&] {
      canvas_.add(R"(<radialGradient id="check"><stop offset=".45" stop-color="#f01810"/>)"
                  R"(<stop offset="1" stop-color="#f01810" stop-opacity=".12"/></radialGradient>)");
      canvas_.rect(box_of(king), 0, svg::fill("url(#check)"));
    });
  }

  void pieces(const Position& position) {
    int kinds = 0;
    for (int piece = Pawn; piece <= King; ++piece) kinds |= position.by_piece[piece] != 0 ? 1 << piece : 0;
    canvas_.part({kinds}, [&] {
      canvas_.add("<defs>");
      for (const Piece piece : {Pawn, Knight, Bishop, Rook, Queen, King}) {
        if (position.by_piece[piece] != 0) define_shapes(canvas_, piece);
      }
      canvas_.add("</defs>");
    });
    for (Bitboard rest = position.occupied(); rest != 0;) {
      const Square square = pop_square(rest);
      const Side owner = position.owner_of(square);
      const Piece piece = position.piece_on(square);
      canvas_.part({(square * 8 + piece) * 2 + static_cast<int>(owner)}, [&] {
        canvas_.add(R"(<use href="#{}" x="{}" y="{}"/>)", shape_id(owner, piece), box_of(square).x, box_of(square).y);
      });
    }
  }

  void mark(Square square, std::string_view colour) {
    canvas_.rect(box_of(square).inset(4), 8,
                 fmt::format(R"({} stroke="{}" stroke-width="8")", svg::fill(colour, 0.25), colour));
  }

  /// An arrow starts and ends off the centres, so that both pieces stay in sight.
  void arrow(Square from, Square to, std::string_view colour) {
    const Point start = box_of(from).centre();
    const Point end = box_of(to).centre();
    const Point direction = (end - start).unit();
    canvas_.arrow(start + direction * 32, end - direction * 12, 17, colour, 0.82);
  }

  void click_targets() {
    for (Square square = 0; square < kNoSquare; ++square) canvas_.click_target(box_of(square), 0, name_of(square));
  }

  std::string finish() && { return std::move(canvas_).finish(); }

 private:
  [[nodiscard]] Box box_of(Square square) const {
    const double column = flipped_ ? 7 - file_of(square) : file_of(square);
    const double row = flipped_ ? rank_of(square) : 7 - rank_of(square);
    return {column * kSquareSize, row * kSquareSize, kSquareSize, kSquareSize};
  }

  svg::Canvas canvas_;
  Palette palette_;
  bool flipped_;
};

}  // namespace

std::string Chess::picture(const Position& position, const Played* last, const PictureOptions& options) {
  const auto advice = std::bit_cast<Move>(options.advice.value_or(0));
  const Pointer advised{advice.from, advice.target() == advice.from ? advice.to : advice.target()};
  const std::vector<Overlay> overlays = overlays_of(options, options.advice ? std::optional(advised) : std::nullopt,
                                                    kNoSquare, [](Square square) { return name_of(square); });
  Painter painter(options);
  painter.board();
  painter.side_to_move(position.side);
  if (last != nullptr) painter.last_move(last->move);
  if (position.in_check()) painter.check(position.king(position.side));
  for (const Overlay& overlay : overlays) {
    if (!overlay.is_arrow()) painter.mark(overlay.from, overlay.colour);
  }
  painter.pieces(position);
  for (const Overlay& overlay : overlays) {
    if (overlay.is_arrow()) painter.arrow(overlay.from, overlay.to, overlay.colour);
  }
  if (options.clickable) painter.click_targets();
  return std::move(painter).finish();
}

}  // namespace arbiter::chess
