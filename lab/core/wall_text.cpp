#include "core/wall_text.h"

#include "core/wall_shapes.h"

namespace beset::lab {

namespace {

std::string point_text(Vec point) { return fmt::format("[{}, {}]", point.x, point.y); }

std::string tiles_text(const WallShape& wall) {
  std::string text = fmt::format("tiles = {{ min = {}, tile_size = {}, rows = [\n",
                                 point_text(wall.points[0]), wall.def.tile_size);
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

std::string shape_text(const WallShape& wall) {
  std::vector<std::string> points(wall.points.size());
  std::ranges::transform(wall.points, points.begin(), point_text);
  switch (wall.def.shape) {
    case BESET_SHAPE_TILES:
      return tiles_text(wall);
    case BESET_SHAPE_BOX:
      return fmt::format("box = {{ min = {}, max = {} }}", points[0], points[1]);
    case BESET_SHAPE_CIRCLE:
      return fmt::format("circle = {{ center = {}, radius = {} }}", points[0], wall.def.radius);
    default:
      return fmt::format("{} = [{}]", wall.def.shape == BESET_SHAPE_LINE ? "line" : "polygon",
                         fmt::join(points, ", "));
  }
}

}  // namespace

std::string walls_as_text(const World& world) {
  WorldDef settings;
  require(world.get(settings));
  std::string text = "format = 1\n";
  if (const std::optional<Box> bounds = bounds_of(settings)) {
    text += fmt::format("\n[world]\nbounds = {{ min = {}, max = {} }}\n", point_text(bounds->low),
                        point_text(bounds->high));
  }
  for (const WallShape& wall : shapes_of(world)) {
    text += "\n[[wall]]\n" + shape_text(wall) + '\n';
  }
  return text;
}

}  // namespace beset::lab
