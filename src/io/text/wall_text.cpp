// [[wall]] and [[ground]]
#include "common/axes.h"
#include "core/hasher.h"
#include "geometry/scenery.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

void read_tiles(const Entry& grid, beset_wall_def& def, std::vector<uint8_t>& tiles) {
  def.tile_size = grid["tile_size"].number(tile_size);
  for (const Entry& row : grid.required("rows").items()) {
    const std::string letters = row.text();
    def.columns = def.rows++ == 0 ? static_cast<uint32_t>(letters.size()) : def.columns;
    if (letters.find_first_not_of("#. ") != std::string::npos) {
      row.refuse("a row of tiles holds # for solid, and . or a space for open");
    } else if (letters.size() != def.columns) {
      row.refuse("this row has " + std::to_string(letters.size()) + " tiles, and the first has " +
                 std::to_string(def.columns));
    }
    for (const char letter : letters) {
      tiles.push_back(letter == '#' ? 1 : 0);
    }
  }
  def.tiles = tiles.data();
}

// Passes `add` the definition of the one shape that the table holds.
template <class Add>
void read_shape(const Entry& wall, const char* heading, const Draft& draft, Add add) {
  const uint32_t dimensions = draft.settings.dimensions;
  std::vector<Entry> shapes = wall.members();
  std::erase_if(shapes, [](const Entry& any) {
    return std::ranges::none_of(std::array{"box", "circle", "sphere", "polygon", "line", "tiles"},
                                [&](const char* shape) { return same_name(any.key(), shape); });
  });
  if (shapes.size() != 1) {
    wall.refuse(std::string("a ") + heading +
                " holds exactly one of box, circle, sphere, polygon, line and tiles");
    return;
  }
  const Entry& shape = shapes[0];
  const uint32_t axes = axes_of_points(shape, draft.settings, draft.is_on_surface);
  beset_wall_def def;
  beset_wall_def_init(&def, sizeof def);
  std::vector<Vec> points;
  std::vector<uint8_t> tiles;
  if (wall[dimensions == 3 ? "circle" : "sphere"]) {
    shape.refuse("a round wall is a circle in 2D and a sphere in 3D");
  } else if (wall["box"]) {
    const Box box = shape.box(axes);
    points = {box.low, box.high};
  } else if (wall["circle"] || wall["sphere"]) {
    shape.allow_keys({"center", "radius"});
    def.shape = BESET_SHAPE_CIRCLE;
    points = {shape.required("center").point(axes)};
    def.radius = shape.required("radius").number(wall_radius);
  } else if (dimensions == 3) {
    shape.refuse(shape.key() + " has no meaning in 3D; use a box or a sphere");
  } else if (wall["tiles"]) {
    shape.allow_keys({"min", "tile_size", "rows"});
    def.shape = BESET_SHAPE_TILES;
    points = {shape["min"].point(axes)};
    read_tiles(shape, def, tiles);
  } else {
    def.shape = wall["line"] ? BESET_SHAPE_LINE : BESET_SHAPE_POLYGON;
    points = shape.points(axes);
  }
  std::vector<beset_vec3> outer(points.size());
  std::ranges::transform(points, outer.begin(),
                         [&](Vec point) { return point_as_given(draft.settings, axes, point); });
  def.points = outer.data();
  def.point_count = static_cast<uint32_t>(outer.size());
  def.layers = read_layers(wall["layers"], def.layers);
  def.see_through = wall["see_through"].flag(false) ? 1 : 0;
  shape.attempt([&](beset_error* error) { return add(def, error); });
}

// So that a reload knows it again, wherever it has since been moved to. Never zero.
void note_source(Wall& wall) {
  Hasher hasher;
  const std::array numbers{static_cast<float>(wall.shape),
                           wall.radius,
                           static_cast<float>(wall.columns),
                           wall.tile_size,
                           static_cast<float>(wall.layers),
                           wall.footing.speed,
                           wall.footing.cost};
  hasher.add(numbers.data(), sizeof numbers);
  hasher.add(wall.points.data(), wall.points.size() * sizeof(Vec));
  hasher.add(wall.tiles.data(), wall.tiles.size());
  if (wall.heights.low != 0 || wall.heights.high != 0) {
    hasher.add(&wall.heights, sizeof wall.heights);
  }
  if (wall.sort != shape_sort::plain || wall.damage != ground_damage.fallback) {
    const std::array more{static_cast<float>(wall.sort), wall.lands_in, wall.damage};
    hasher.add(more.data(), sizeof more);
  }
  wall.source = hasher.result() | 1U;
}

}  // namespace

void read_wall(const Entry& wall, const Draft& draft) {
  wall.allow_keys({"box", "circle", "sphere", "polygon", "line", "tiles", "layers", "see_through"});
  read_shape(wall, "[[wall]]", draft, [&](const beset_wall_def& def, beset_error* error) {
    beset_wall made{};
    BESET_TRY(beset_wall_add(draft.world, &def, &made, error));
    note_source(draft.scenery.walls.list[made.slot]);
    return beset_status{BESET_OK};
  });
}

void read_ground(const Entry& ground, const Draft& draft) {
  ground.allow_keys({"box", "circle", "polygon", "tiles", "layers", "speed", "cost", "hazard",
                     "lands_in", "damage"});
  const beset_ground_def def{sizeof def,
                             ground["speed"].number(ground_speed),
                             ground["cost"].number(ground_cost),
                             ground["hazard"].flag(false) ? 1 : 0,
                             ground["lands_in"].number(ground_lands_in),
                             ground["damage"].number(ground_damage)};
  read_shape(ground, "[[ground]]", draft, [&](const beset_wall_def& area, beset_error* error) {
    beset_ground made{};
    BESET_TRY(beset_ground_add(draft.world, &area, &def, &made, error));
    note_source(draft.scenery.grounds.list[made.slot]);
    return beset_status{BESET_OK};
  });
}

}  // namespace beset::internal
