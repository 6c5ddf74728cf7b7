// The walls, ground, paths, meshes and obstacles in a snapshot.
#include "common/axes.h"
#include "core/table.h"
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

// A list was built with no gaps. This moves its entries to the slots that they had.
template <class Entry>
bool spread_over(const Slots& slots, Buffer<Entry>& list, const Allocator& allocator) {
  size_t packed = list.size();
  if (!list.reserve(slots.used())) {
    return false;
  }
  while (list.size() < slots.used()) {
    list.push_reserved(Entry(allocator));
  }
  for (uint32_t slot = slots.used(); slot-- > packed;) {
    if (slots.alive(slot)) {
      std::swap(list[slot], list[--packed]);
    }
  }
  return true;
}

// Where each is 0 or 1, as they usually are, a tile takes a bit.
void serialize_tiles(Serializer& serializer, Wall& wall) {
  constexpr size_t most = size_t{limits::tiles_per_side} * limits::tiles_per_side;
  constexpr size_t per_word = 32;
  if (serializer.reads() || std::ranges::max(wall.tiles) > 1) {
    serializer.array_field("tiles", wall.tiles, most);
    if (!wall.tiles.empty()) {
      return;
    }
  }
  const Serializer::Scope scope{serializer, "tile_bits"};
  const auto count =
      static_cast<size_t>(std::min<uint64_t>(uint64_t{wall.columns} * wall.rows, most));
  if (!scope || !serializer.require(count <= 8 * serializer.left(), "a tile grid") ||
      !serializer.allocated(!serializer.reads() || wall.tiles.resize(count))) {
    return;
  }
  for (size_t first = 0; first < count; first += per_word) {
    const std::span<uint8_t> tiles =
        std::span(wall.tiles).subspan(first, std::min(per_word, count - first));
    uint32_t word = 0;
    for (size_t bit = 0; bit < tiles.size(); ++bit) {
      word |= uint32_t{tiles[bit]} << bit;
    }
    serializer(word);
    for (size_t bit = 0; serializer.reads() && bit < tiles.size(); ++bit) {
      tiles[bit] = word >> bit & 1U;
    }
  }
}

void serialize_wall(Serializer& serializer, Wall& wall) {
  serializer.field("shape", wall.shape);
  serializer.field("layers", wall.layers);
  serializer.field("source", wall.source);
  if (serializer.reads() || wall.sort != shape_sort::plain ||
      wall.damage != ground_damage.fallback) {
    serializer.field("sort", wall.sort);
    serializer.field(ground_lands_in, wall.lands_in);
    serializer.field(ground_damage, wall.damage);
  }
  serializer.field("radius", wall.radius);
  serializer.field(ground_speed, wall.footing.speed);
  serializer.field(ground_cost, wall.footing.cost);
  serializer.array_field("points", wall.points_as_given, limits::points_per_wall);
  if (wall.shape == BESET_SHAPE_TILES) {
    serializer.field("grid", wall.columns, wall.rows);
    serializer.field(tile_size, wall.tile_size);
    serialize_tiles(serializer, wall);
  }
}

bool is_sound(const Wall& wall, uint32_t dimensions) {
  const std::span<const Vec> points = wall.points;
  if (points.empty() || !std::ranges::all_of(points, is_place) || !is_place({wall.radius}) ||
      wall.radius < 0 || !std::has_single_bit(wall.sort) || wall.sort < shape_sort::plain ||
      wall.sort > shape_sort::blast || (wall.sort == shape_sort::blast) != (wall.lands_in > 0)) {
    return false;
  }
  switch (wall.shape) {
    case BESET_SHAPE_BOX:
      return points.size() == 2 && lowest(points[0], points[1]) == points[0];
    case BESET_SHAPE_CIRCLE:
      return points.size() == 1 && wall.radius >= limits::smallest_length;
    case BESET_SHAPE_POLYGON:
      return dimensions == 2 && points.size() >= 3;
    case BESET_SHAPE_LINE:
      return dimensions == 2 && points.size() >= 2;
    case BESET_SHAPE_TILES:
      return dimensions == 2 && points.size() == 1 && !wall.tiles.empty() &&
             std::max(wall.columns, wall.rows) <= limits::tiles_per_side &&
             wall.tiles.size() == size_t{wall.columns} * wall.rows && is_place(wall.extent().high);
    default:
      return false;
  }
}

void read_wall(Serializer& serializer, Shapes& shapes, const beset_world_def& settings,
               const Allocator& allocator) {
  Wall wall(allocator);
  serialize_wall(serializer, wall);
  if (!serializer.allocated(wall.convert_points(settings))) {
    return;
  }
  serializer.require(is_sound(wall, settings.dimensions), "a wall");
  uint32_t slot = 0;
  serializer.attempt([&](beset_error* error) { return shapes.add(std::move(wall), &slot, error); });
}

void serialize_mesh(Serializer& serializer, Mesh& mesh) {
  serializer.field("hollow", mesh.hollow);
  serializer.array_field("vertices", mesh.vertices, limits::vertices_per_mesh);
  serializer.array_field("indices", mesh.indices, size_t{3} * limits::triangles_per_mesh);
}

bool is_sound(const Mesh& mesh) {
  return !mesh.indices.empty() && mesh.indices.size() % 3 == 0 &&
         std::ranges::max(mesh.indices) < mesh.vertices.size() &&
         std::ranges::all_of(
             mesh.vertices, [](const beset_vec3& vertex) { return is_place(as_given(vertex)); });
}

bool is_sound(const Obstacle& obstacle, const Slots& meshes) {
  const beset_obstacle_def& def = obstacle.given;
  const bool is_round = def.shape == BESET_SHAPE_SPHERE || def.shape == BESET_SHAPE_CAPSULE;
  const bool has_shape = is_round ? def.radius >= limits::smallest_length && is_place({def.radius})
                         : def.shape == BESET_SHAPE_BOX
                             ? lowest(obstacle.extent, {}) == Vec{} && obstacle.extent != Vec{}
                             : def.shape == BESET_SHAPE_MESH && meshes.holds(def.mesh);
  return has_shape && is_place(obstacle.extent);
}

}  // namespace

void serialize_shapes(Serializer& serializer, Shapes& shapes, const beset_world_def& settings,
                      const Allocator& allocator) {
  if (!serializer.reads()) {
    serialize_slotted(serializer, shapes.slots, limits::walls,
                      [&](uint32_t slot) { serialize_wall(serializer, shapes.list[slot]); });
    return;
  }
  Slots slots(allocator);
  serialize_slotted(serializer, slots, limits::walls,
                    [&](uint32_t) { read_wall(serializer, shapes, settings, allocator); });
  if (!serializer.failed() && serializer.allocated(spread_over(slots, shapes.list, allocator))) {
    std::swap(shapes.slots, slots);
  }
}

void serialize_paths(Serializer& serializer, Paths& paths, const beset_world_def& settings,
                     const Allocator& allocator) {
  serializer.list_field(
      "paths", paths.list.size(), limits::paths,
      [&](uint32_t count) { return paths.list.reserve(count); },
      [&](uint32_t index) {
        if (serializer.reads()) {
          paths.list.push_reserved(Path(allocator));
        }
        Path& path = paths.list[index];
        serializer.field("name", path.name);
        serializer.field("is_from_text", path.is_from_text);
        serializer.array_field("points", path.as_given, limits::points_per_path);
        if (serializer.reads()) {
          serializer.require(
              std::ranges::all_of(
                  path.as_given, [](const beset_vec3& point) { return is_place(as_given(point)); }),
              "a path");
          serializer.allocated(path.convert_points(settings));
        }
      });
}

uint64_t hash_of_meshes(const Obstacles& obstacles) {
  uint64_t all = obstacles.mesh_slots.hash();
  obstacles.mesh_slots.for_each(
      [&](uint32_t slot) { all = joint_key(all, obstacles.meshes[slot].hash); });
  return all;
}

void serialize_meshes(Serializer& serializer, Obstacles& obstacles, const Allocator& allocator) {
  serialize_slotted(serializer, obstacles.mesh_slots, limits::meshes, [&](uint32_t slot) {
    if (!serializer.reads()) {
      serialize_mesh(serializer, obstacles.meshes[slot]);
      return;
    }
    Mesh mesh(allocator);
    serialize_mesh(serializer, mesh);
    if (!serializer.failed() && serializer.require(is_sound(mesh), "a mesh")) {
      serializer.allocated(mesh.build(allocator) && obstacles.meshes.push(std::move(mesh)));
    }
  });
  if (serializer.reads() && !serializer.failed()) {
    serializer.allocated(spread_over(obstacles.mesh_slots, obstacles.meshes, allocator));
  }
}

void serialize_obstacles(Serializer& serializer, Obstacles& obstacles, const Slots& meshes,
                         const beset_world_def& settings) {
  serializer.field("moving", obstacles.moving);
  const auto make_room = [&] { return obstacles.list.resize(obstacles.slots.used()); };
  serialize_slotted(serializer, obstacles.slots, limits::obstacles, make_room, [&](uint32_t slot) {
    Obstacle& obstacle = obstacles.list[slot];
    beset_obstacle_def& given = obstacle.given;
    serializer.field("shape", given.shape);
    serializer.field("position", given.position);
    serializer.field("rotation", given.rotation);
    serializer.field(obstacle_scale, given.scale);
    serializer.field("loose", given.loose);
    serializer.field("mesh", given.mesh);
    // The game may have left anything in what the shape does not use.
    if (const Serializer::Scope size{serializer, "size"}) {
      serializer.block(&given.radius, 1);
      serializer(given.extent);
    }
    serializer.field("move", obstacle.move);
    if (settings.dimensions == 3) {
      serializer.field("unrest", obstacle.unrest);
    }
    serializer.field("now", obstacle.now.position, obstacle.now.rotation);
    serializer.field("frame_start", obstacle.frame_start.position, obstacle.frame_start.rotation);
    serializer.field("frame_end", obstacle.frame_end.position, obstacle.frame_end.rotation);
    if (serializer.reads()) {
      given.size = sizeof given;
      obstacle.extent = to_inner(settings, given.extent);
      serializer.require(is_sound(obstacle, meshes) && is_modest_size(obstacle.unrest) &&
                             (given.shape != BESET_SHAPE_MESH || settings.dimensions == 3),
                         "an obstacle");
    }
  });
}

}  // namespace beset::internal
