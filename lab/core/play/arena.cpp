#include "core/play/arena.h"

#include <utility>

#include "core/queries/area.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

void copy_surfaces(const World& world, const beset_world_def& settings, World& arena) {
  for (const Surface surface : list_all(world, &World::list_surfaces)) {
    SurfaceDef def;
    require(world.get_surface(surface, def));
    std::vector<Vec3> vertices(def.vertex_count);
    std::ranges::transform(std::span(def.vertices, def.vertex_count), vertices.begin(),
                           [&](const Vec3& vertex) { return in_arena(to_lab(settings, vertex)); });
    SurfaceDef ground;
    ground.vertices = vertices.data();
    ground.vertex_count = def.vertex_count;
    ground.indices = def.indices;
    ground.triangle_count = def.triangle_count;
    ground.radius = def.radius;
    ground.step = def.step;
    ground.headroom = def.headroom;
    require(arena.add_surface(ground));
  }
}

// It points into `points`.
WallDef def_in_arena(const WallShape& shape, std::vector<Vec3>& points) {
  points.resize(shape.points.size());
  std::ranges::transform(shape.points, points.begin(), in_arena);
  WallDef def = shape.def;
  def.points = points.data();
  return def;
}

}  // namespace

World arena_like(const World& world, WorldDef own, const KindDef& body) {
  const WorldDef settings = settings_of(world);
  const Box bounds = bounds_of(settings).value_or(Box{});
  own.dimensions = settings.dimensions;
  own.has_bounds = settings.has_bounds;
  own.bounds_min = in_arena(bounds.low);
  own.bounds_max = in_arena(bounds.high);
  own.floor_gap = settings.floor_gap;
  World arena;
  require(arena.create(own));
  copy_surfaces(world, settings, arena);
  std::vector<Vec3> points;
  for (const WallShape& wall : shapes_of(world)) {
    require(arena.add_wall(def_in_arena(wall, points)));
  }
  for (LinkDef& link : body.links != 0 ? links_of(world) : std::vector<LinkDef>()) {
    for (Vec3* point : {&link.from, &link.to, &link.from_end, &link.to_end}) {
      *point = in_arena(to_lab(settings, *point));
    }
    require(arena.add_link(link));
  }
  require(arena.add_kind(body));
  return arena;
}

std::vector<WallShape> fence_off_hazards(const World& world, World& arena, Vec start,
                                         float radius) {
  std::vector<WallShape> hazards = grounds_of(world);
  std::erase_if(hazards, [](const WallShape& any) {
    return any.footing.hazard == 0 || any.footing.lands_in > 0;
  });
  fence_off_behind(hazards, arena, start, radius);
  std::vector<Vec3> points;
  for (const WallShape& underfoot : hazards) {
    GroundDef hazard;
    hazard.hazard = 1;
    require(arena.add_ground(def_in_arena(underfoot, points), hazard));
  }
  return hazards;
}

void fence_off_behind(std::vector<WallShape>& hazards, World& arena, Vec place, float radius) {
  std::vector<Vec3> points;
  for (WallShape& hazard : std::exchange(hazards, {})) {
    if (Area(hazard, settings_of(arena).floor_gap).touches(place, radius)) {
      hazards.push_back(std::move(hazard));
    } else {
      require(arena.add_wall(def_in_arena(hazard, points)));
    }
  }
}

Target add_goal(World& arena, Vec place, float radius) {
  TargetDef def;
  def.position = in_arena(place);
  def.radius = radius;
  def.solid = 0;
  Target goal{};
  require(arena.add_target(def, &goal));
  const Vec3 at_rest{};
  require(arena.set_target_velocity(goal, &at_rest));
  return goal;
}

Vec place_in(const World& arena) {
  Vec3 place{};
  require(arena.read_positions({&place, 1}));
  return internal::as_given(place);
}

}  // namespace beset::lab
