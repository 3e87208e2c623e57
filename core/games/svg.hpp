#pragma once

// A small SVG writer. It emits presentation attributes only, so that pictures pass a strict content security policy.
// Nothing is escaped: text from a record never goes into a picture.

#include <fmt/core.h>

#include <cmath>
#include <iterator>
#include <utility>

#include "core/games/game.hpp"

namespace arbiter::svg {

struct Point {
  double x;
  double y;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
  [[nodiscard]] Point unit() const { return *this * (1 / length()); }
};

/// One decimal is finer than any screen shows, and keeps pictures small.
inline double rounded(double number) { return std::round(number * 10) / 10 + 0.0; }
/// "x y", for a path.
std::string coordinates(Point point);

struct Box {
  double x;
  double y;
  double width;
  double height;

  static Box around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] Box inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

std::string fill(std::string_view colour, double opacity = 1);
/// A stroke with no fill.
std::string outline(std::string_view colour, double width);

/// Shapes appear in the order of the calls. `paint` is a list of attributes, such as `fill` and `outline` make.
class Canvas {
 public:
  Canvas(Box view, const PictureOptions& options);

  /// Calls `draw`, unless the sink has had its shapes before. They must follow from `identity`, the view and the
  /// options.
  template <class Draw>
  void part(std::initializer_list<int> identity, Draw draw) {
    if (sink_ == nullptr) return draw();
    if (!text_.empty()) sink_->add(std::exchange(text_, {}), 0);
    // Each caller has a copy of this function, and so an address, of its own.
    static char caller = 0;
    std::uint64_t name = mix_key(seed_, reinterpret_cast<std::uintptr_t>(&caller));
    for (const int value : identity) name = mix_key(name, value);
    if (sink_->repeat(name)) return;
    draw();
    sink_->add(std::exchange(text_, {}), name);
  }

  /// Markup that has no method of its own.
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
  }
  void begin_group(std::string_view paint) { add("<g {}>", paint); }
  void end_group() { text_ += "</g>"; }

  void rect(Box box, double corner, std::string_view paint);
  void circle(Point centre, double radius, std::string_view paint);
  /// Digits and capitals, centred on a point.
  void text(Point centre, double size, std::string_view words, std::string_view paint = {});
  /// The two points must differ.
  void arrow(Point tail, Point tip, double width, std::string_view colour, double opacity = 1);
  /// A head alone, `length` long. `direction` is a unit vector.
  void arrow_head(Point tip, Point direction, double length, std::string_view colour);
  /// The transparent shape that takes a cell's clicks.
  void click_target(Box box, double corner, std::string_view name);

  [[nodiscard]] std::string finish() && {
    part({}, [this] { text_ += "</svg>"; });
    return std::move(text_);
  }

 private:
  void end_tag(std::string_view paint, std::string_view ending);

  PictureSink* sink_;
  std::uint64_t seed_ = 0;
  std::string text_;
};

}  // namespace arbiter::svg
