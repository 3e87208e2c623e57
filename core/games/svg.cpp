#include "core/games/svg.hpp"

#include <algorithm>

#include "core/text/lines.hpp"

namespace arbiter::svg {

std::string coordinates(Point point) { return fmt::format("{} {}", rounded(point.x), rounded(point.y)); }

std::string fill(std::string_view colour, double opacity) {
  return opacity < 1 ? fmt::format(R"(fill="{}" fill-opacity="{}")", colour, opacity)
                     : fmt::format(R"(fill="{}")", colour);
}

std::string outline(std::string_view colour, double width) {
  return fmt::format(R"(fill="none" stroke="{}" stroke-width="{}")", colour, width);
}

Canvas::Canvas(Box view, const PictureOptions& options) : sink_(options.sink) {
  const int height = std::max(options.height, 1);
  for (const int value : {static_cast<int>(view.width), static_cast<int>(view.height), height,
                          static_cast<int>(options.theme), options.flipped ? 1 : 0})
    seed_ = mix_key(seed_, value);
  part({}, [&] {
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" width="{}" height="{}" )"
        R"(font-family="Helvetica,Arial,sans-serif" font-weight="bold" text-anchor="middle" )"
        R"(stroke-linecap="round" stroke-linejoin="round">)",
        view.x, view.y, view.width, view.height, std::lround(height * view.width / view.height), height);
  });
}

void Canvas::end_tag(std::string_view paint, std::string_view ending) {
  add("{}{}{}", paint.empty() ? "" : " ", paint, ending);
}

void Canvas::rect(Box box, double corner, std::string_view paint) {
  add(R"(<rect x="{}" y="{}" width="{}" height="{}")", rounded(box.x), rounded(box.y), rounded(box.width),
      rounded(box.height));
  if (corner > 0) add(R"( rx="{}")", corner);
  end_tag(paint, "/>");
}

void Canvas::circle(Point centre, double radius, std::string_view paint) {
  add(R"(<circle cx="{}" cy="{}" r="{}")", rounded(centre.x), rounded(centre.y), radius);
  end_tag(paint, "/>");
}

void Canvas::text(Point centre, double size, std::string_view words, std::string_view paint) {
  // Renderers disagree on dominant-baseline, so the baseline is put half a capital's height down.
  add(R"(<text x="{}" y="{}" font-size="{}")", rounded(centre.x), rounded(centre.y + 0.36 * size), size);
  end_tag(paint, ">");
  add("{}</text>", words);
}

void Canvas::arrow(Point tail, Point tip, double width, std::string_view colour, double opacity) {
  const Point direction = (tip - tail).unit();
  const double head = std::min(2.4 * width, (tip - tail).length());
  // The group's opacity keeps the overlap of shaft and head from showing.
  if (opacity < 1) add(R"(<g opacity="{}">)", opacity);
  add(R"(<path d="M{} {}" {}/>)", coordinates(tail), coordinates(tip - direction * head), outline(colour, width));
  arrow_head(tip, direction, head, colour);
  if (opacity < 1) end_group();
}

void Canvas::arrow_head(Point tip, Point direction, double length, std::string_view colour) {
  const Point base = tip - direction * length;
  const Point wing = Point{-direction.y, direction.x} * (0.6 * length);
  add(R"(<path d="M{} {} {}z" fill="{}"/>)", coordinates(tip), coordinates(base + wing), coordinates(base - wing),
      colour);
}

void Canvas::click_target(Box box, double corner, std::string_view name) {
  rect(box, corner, fmt::format(R"(class="cell" data-cell="{}" fill-opacity="0")", name));
}

}  // namespace arbiter::svg
