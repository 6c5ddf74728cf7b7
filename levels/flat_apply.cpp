// Putting a 2D level into a world.
#include <algorithm>
#include <memory>

#include "common/axes.h"
#include "common/names.h"
#include "level.h"

namespace beset::internal {

namespace {

// A level's parts as the runtime's definitions.
class FlatParts {
 public:
  FlatParts(const beset_level& level, const beset_world_def& settings)
      : level_(level), settings_(settings) {
    add_shapes(level.walls, 0, walls_);
    add_shapes(level.see_through, 1, walls_);
    for (const auto& [terrain, area] : level.ground) {
      beset_ground_def def;
      beset_ground_def_init(&def, sizeof def);
      def.speed = terrain.speed;
      def.cost = terrain.cost;
      def.hazard = terrain.is_hazard ? 1 : 0;
      def.damage = terrain.damage;
      add_shapes(area, 0, areas_);
      ground_.resize(areas_.size(), def);
    }
  }

  // Lists what it added, even if it then fails.
  beset_status add_ground(beset_world* world, std::vector<beset_ground>& added,
                          beset_error* error) const {
    for (size_t index = 0; index < areas_.size(); ++index) {
      beset_ground patch{};
      BESET_TRY(beset_ground_add(world, &areas_[index], &ground_[index], &patch, error));
      added.push_back(patch);
    }
    return BESET_OK;
  }

  beset_status add_walls(beset_world* world, std::vector<beset_wall>& added,
                         beset_error* error) const {
    std::vector<beset_wall> walls(walls_.size());
    BESET_TRY(beset_walls_add(world, walls_.data(), static_cast<uint32_t>(walls.size()),
                              walls.data(), error));
    added = std::move(walls);
    return BESET_OK;
  }

  beset_status set_paths(beset_world* world, beset_error* error) const {
    for (const LevelPath& path : level_.paths) {
      const std::vector<beset_vec3> points = in_world(path.points);
      BESET_TRY(beset_path_set(world, path.name.c_str(), points.data(), 0,
                               static_cast<uint32_t>(points.size()), nullptr, error));
    }
    return BESET_OK;
  }

 private:
  [[nodiscard]] std::vector<beset_vec3> in_world(const std::vector<Point>& points) const {
    std::vector<beset_vec3> outer(points.size());
    std::ranges::transform(points, outer.begin(),
                           [&](Point point) { return world_point(level_, settings_, point); });
    return outer;
  }

  void add_shapes(const WallSet& set, int32_t see_through, std::vector<beset_wall_def>& defs) {
    beset_wall_def def;
    beset_wall_def_init(&def, sizeof def);
    def.see_through = see_through;
    const auto add = [&](const std::vector<Point>& points) {
      def.points = corners_.emplace_back(in_world(points)).data();
      def.point_count = static_cast<uint32_t>(points.size());
      defs.push_back(def);
    };
    for (const TileGrid& grid : set.grids) {
      def.shape = BESET_SHAPE_TILES;
      def.tiles = grid.solid.data();
      def.columns = grid.columns;
      def.rows = grid.rows;
      def.tile_size = static_cast<float>(grid.cell * level_.tile_size);
      add({grid.corner});
    }
    for (const Outline& outline : set.outlines) {
      def.shape = outline.shape();
      if (def.shape == BESET_SHAPE_CIRCLE) {
        def.radius = std::max(static_cast<float>(outline.disc().radius * level_.tile_size),
                              limits::smallest_length);
        add({outline.disc().centre});
      } else {
        add(def.shape == BESET_SHAPE_BOX ? std::vector{outline.extent().low, outline.extent().high}
                                         : outline.points);
      }
    }
  }

  const beset_level& level_;
  const beset_world_def& settings_;
  std::vector<std::vector<beset_vec3>> corners_;
  std::vector<beset_wall_def> walls_, areas_;
  std::vector<beset_ground_def> ground_;  // for each area
};

// The runtime adds walls all or none. The rest is first tried in an empty world, so that nothing
// but a lack of room can fail once the walls are in.
beset_status try_all_but_walls(const FlatParts& parts, beset_world_def settings,
                               beset_error* error) {
  settings.capacity = 1;
  beset_world* made = nullptr;
  BESET_TRY(beset_world_create(&settings, &made, error));
  const std::unique_ptr<beset_world, void (*)(beset_world*)> trial(made, beset_world_destroy);
  std::vector<beset_ground> ground;
  BESET_TRY(parts.add_ground(made, ground, error));
  return parts.set_paths(made, error);
}

}  // namespace

beset_vec3 world_point(const beset_level& level, const beset_world_def& settings, Point point) {
  return to_outer(settings, Vec{static_cast<float>(point.x * level.tile_size),
                                static_cast<float>(point.y * level.tile_size)});
}

beset_status apply_flat_level(const beset_level& level, beset_world_def settings,
                              beset_world* world, beset_error* error) {
  settings.has_bounds = 1;
  settings.bounds_min = world_point(level, settings, level.edges.low);
  settings.bounds_max = world_point(level, settings, level.edges.high);
  const FlatParts parts(level, settings);
  BESET_FAIL_IF(beset_path_count(world) + level.paths.size() > limits::paths, BESET_LIMIT_REACHED,
                "this level's paths would take the world past its limit of %u", limits::paths);
  BESET_TRY(try_all_but_walls(parts, settings, error));
  std::vector<beset_wall> walls;
  std::vector<beset_ground> ground;
  const beset_status status = [&] {
    BESET_TRY(parts.add_walls(world, walls, error));
    BESET_TRY(parts.add_ground(world, ground, error));
    BESET_TRY(parts.set_paths(world, error));
    return beset_world_set(world, &settings, error);
  }();
  if (status != BESET_OK) {
    for (const beset_wall wall : walls) {
      beset_wall_remove(world, wall, nullptr);
    }
    for (const beset_ground patch : ground) {
      beset_ground_remove(world, patch, nullptr);
    }
  }
  return status;
}

}  // namespace beset::internal
