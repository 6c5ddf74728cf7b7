#include "core/level/wall_text.h"

#include "core/editing/toml_writer.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

std::string tiles_text(const WallShape& wall) {
  std::string text = fmt::format("tiles = {{ min = {}, tile_size = {}, rows = [\n",
                                 toml_point(wall.points[0], 2), wall.def.tile_size);
  for (size_t row = 0; row < wall.def.rows; ++row) {
    text += "  \"";
    for (const uint8_t tile :
         std::span(wall.def.tiles + row * wall.def.columns, wall.def.columns)) {
      text += tile != 0 ? '#' : '.';
    }
    text += "\",\n";
  }
  return text + "] }";
}

std::vector<std::string> points_text(const std::vector<Vec>& points) {
  std::vector<std::string> texts(points.size());
  std::ranges::transform(points, texts.begin(), [](Vec point) { return toml_point(point, 2); });
  return texts;
}

std::string shape_text(const WallShape& wall) {
  const std::vector<std::string> points = points_text(wall.points);
  switch (wall.def.shape) {
    case BESET_SHAPE_TILES:
      return tiles_text(wall);
    case BESET_SHAPE_BOX:
      return "box = " + toml_box({wall.points[0], wall.points[1]}, 2);
    case BESET_SHAPE_CIRCLE:
      return fmt::format("circle = {{ center = {}, radius = {} }}", points[0], wall.def.radius);
    default:
      return fmt::format("{} = [{}]", wall.def.shape == BESET_SHAPE_LINE ? "line" : "polygon",
                         fmt::join(points, ", "));
  }
}

}  // namespace

std::string walls_as_text(const World& world) {
  std::string text = "format = 1\n";
  if (const std::optional<Box> bounds = bounds_of(settings_of(world))) {
    text += "\n[world]\nbounds = " + toml_box(*bounds, 2) + '\n';
  }
  for (const WallShape& wall : shapes_of(world)) {
    text += "\n[[wall]]\n" + shape_text(wall) + '\n';
    text += wall.def.see_through != 0 ? "see_through = true\n" : "";
  }
  for (const WallShape& ground : grounds_of(world)) {
    text += "\n[[ground]]\n" + shape_text(ground) + '\n';
    text += ground.footing.hazard != 0 ? "hazard = true\n" : "";
    for (const auto& [key, value] : {std::pair("speed", ground.footing.speed),
                                     {"cost", ground.footing.cost},
                                     {"damage", ground.footing.damage}}) {
      text += value != 1 ? fmt::format("{} = {}\n", key, value) : "";
    }
  }
  for (const NamedPath& path : paths_of(world)) {
    text += fmt::format("\n[[path]]\nname = {}\npoints = [{}]\n", toml_string(path.name),
                        fmt::join(points_text(path.points), ", "));
  }
  return text;
}

}  // namespace beset::lab
