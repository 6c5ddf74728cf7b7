#include "core/spawning.h"

#include "core/kind_lists.h"
#include "core/point_grid.h"
#include "math/random.h"

namespace beset::lab {
namespace {

using internal::Random;

// After this many crowded places an enemy takes one anyway, and the contacts sort it out.
constexpr int tries_for_room = 30;
constexpr int tries_for_floor = 100000;

// The largest that the kind draws.
float radius_of(const World& world, Kind kind) {
  KindDef def;
  require(world.get_kind(kind, def));
  return def.radius * def.size_scale.high;
}

bool may_start_outside(const World& world, Kind kind) {
  KindDef def;
  require(world.get_kind(kind, def));
  return lists(steering_of(world, kind, def.start), "cross");
}

class Spawner {
 public:
  Spawner(const Scenario& scenario, World& world, float usual_radius)
      : scenario_(scenario),
        world_(world),
        taken_(2 * usual_radius, scenario.settings.capacity, scenario.settings.dimensions) {
    require(world.get(settings_));
  }

  void spawn(const SpawnSpec& spec, std::vector<Enemy>& enemies) {
    const float radius = radius_of(world_, spec.kind);
    const Region region = spec.region.value_or(Region{bounds_of(settings_).value_or(Box{})});
    if (spec.at.empty() && !spec.region && settings_.has_bounds == 0) {
      refuse(scenario_.name, spec.place,
             "in a world with no bounds, a spawn needs an area, a ball or at");
    }
    largest_radius_ = std::max(largest_radius_, radius);
    const std::optional<Box> passable =
        may_start_outside(world_, spec.kind) ? bounds_of(settings_) : std::nullopt;
    const uint32_t side = grid_side(spec.count);
    std::vector<Vec3> positions;
    for (uint32_t index = 0; index < spec.count; ++index) {
      Random random(settings_.seed, bodies_.size(), 0, internal::Purpose::spawn_place);
      Vec place;
      if (!spec.at.empty()) {
        place = spec.at[index % spec.at.size()];
      } else if (spec.layout == SpawnSpec::Layout::grid) {
        place = grid_place(region.box, index, side);
      } else {
        place = free_place(spec, region, passable, radius, random);
      }
      for (uint32_t axis = 0; spec.scatter > 0 && axis < settings_.dimensions; ++axis) {
        place[axis] += random.between(-spec.scatter, spec.scatter);
      }
      taken_.add(place);
      bodies_.emplace_back(place, radius);
      positions.push_back(to_outer(settings_, place));
    }
    enemies.resize(enemies.size() + spec.count);
    const std::span<Enemy> fresh = std::span(enemies).last(spec.count);
    if (const Status spawned = world_.spawn(spec.kind, positions, fresh.data()); !spawned) {
      refuse(scenario_.name, spec.place, spawned.message());
    }
    require(world_.set_group(fresh, spec.group));
    if (spec.facing) {
      const Vec up =
          settings_.dimensions == 3 ? spec.up.value_or(internal::up_of(settings_)) : Vec{0, 0, 1};
      const std::vector<Quat> same(
          spec.count, internal::orientation_of(settings_, internal::model_axes(settings_),
                                               axes_along(*spec.facing, up)));
      require(world_.set_orientations(fresh, same.data()));
    }
  }

 private:
  [[nodiscard]] uint32_t grid_side(uint32_t count) const {
    uint32_t side = 1;
    while (side * side * (settings_.dimensions == 3 ? side : 1) < count) {
      ++side;
    }
    return side;
  }

  // The centres of equal cells, `side` along each axis.
  [[nodiscard]] Vec grid_place(const Box& area, uint32_t index, uint32_t side) const {
    Vec place;
    for (uint32_t axis = 0; axis < settings_.dimensions; ++axis, index /= side) {
      const float share = (static_cast<float>(index % side) + 0.5F) / static_cast<float>(side);
      place[axis] = area.low[axis] + (area.high[axis] - area.low[axis]) * share;
    }
    return place;
  }

  // Any place outside `bounds`, if they are given, counts as free.
  Vec free_place(const SpawnSpec& spec, const Region& region, const std::optional<Box>& bounds,
                 float radius, Random& random) {
    int crowded = 0;
    std::optional<Vec> floor;
    for (int tries = 0; tries < tries_for_floor && crowded < tries_for_room; ++tries) {
      const Vec place = region.draw(random, settings_.dimensions);
      const Vec3 outer = to_outer(settings_, place);
      float clearance = 0;
      require(world_.wall_distances({&outer, 1}, radius, &clearance));
      if (clearance >= radius || (bounds && !bounds->widened(-radius).contains(place))) {
        floor = place;
        crowded = has_room(place, radius) ? tries_for_room : crowded + 1;
      }
    }
    if (!floor) {
      refuse(scenario_.name, spec.place,
             "this spawn's area has no place that is clear of walls and within the bounds");
    }
    return *floor;
  }

  [[nodiscard]] bool has_room(Vec place, float radius) const {
    bool room = std::ranges::none_of(scenario_.targets, [&](const TargetSpec& target) {
      return target.appears == 0 && length(target.at - place) < radius + target.radius;
    });
    taken_.for_each_near(place, radius + largest_radius_, [&](uint32_t index) {
      room = room && length(bodies_[index].first - place) >= radius + bodies_[index].second;
    });
    return room;
  }

  const Scenario& scenario_;
  World& world_;
  WorldDef settings_;
  PointGrid taken_;
  std::vector<std::pair<Vec, float>> bodies_;
  float largest_radius_ = 0;
};

}  // namespace

std::vector<Enemy> spawn_all(const Scenario& scenario, World& world) {
  std::vector<Enemy> enemies;
  if (scenario.spawns.empty()) {
    return enemies;
  }
  const Kind commonest = std::ranges::max_element(scenario.spawns, {}, &SpawnSpec::count)->kind;
  Spawner spawner(scenario, world, radius_of(world, commonest));
  for (const SpawnSpec& spec : scenario.spawns) {
    spawner.spawn(spec, enemies);
  }
  return enemies;
}

}  // namespace beset::lab
