#include "core/publish/game/graph.hpp"

#include "core/games/svg.hpp"
#include "core/publish/html.hpp"
#include "core/record/dialect.hpp"
#include "core/record/notes/review_notes.hpp"

namespace arbiter {

std::string graph_as_html(const Record& record, const Catalogue& words) {
  constexpr std::size_t kFewestValues = 3;
  constexpr svg::Box kView{0, 0, 480, 100};
  constexpr std::array<std::string_view, 3> kFaultColours{"#2c6fc9", "#e89a00", "#e02424"};
  if (record.text.find("[%eval") == std::string_view::npos) return "";
  const std::vector<GraphPoint> points = graph_of(record);
  if (points.size() < kFewestValues) return "";
  const auto place_of = [&, box = kView.inset(5)](std::size_t index) {
    return svg::Point{box.x + box.width * static_cast<double>(index) / static_cast<double>(points.size() - 1),
                      box.y + box.height * (1 - points[index].chance)};
  };
  svg::Canvas canvas(kView, {.height = 100});
  std::string curve;
  for (std::size_t index = 0; index < points.size(); ++index) curve += ' ' + svg::coordinates(place_of(index));
  canvas.rect(kView.inset(5), 0, svg::fill("#8d8a85"));
  canvas.add(R"(<path d="M5 95{} 475 95z" fill="#f6f3ec" stroke="#444"/>)", curve);
  canvas.add(R"(<path d="M5 50H475" {} stroke-dasharray="2 4"/>)", svg::outline("#444", 0.7));
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (const std::optional<Fault> fault = points[index].fault)
      canvas.circle(place_of(index), 4,
                    svg::fill(kFaultColours[static_cast<std::size_t>(*fault)]) + R"( stroke="#fff")");
  }
  return fmt::format("<figure class=graph>{}<figcaption>{}</figcaption></figure>\n", std::move(canvas).finish(),
                     as_html(words(msg("{player}: chances, move by move", record.dialect->game.sides[0]))));
}

}  // namespace arbiter
