#include "core/play/spawning.h"

#include "common/math/random.h"
#include "core/play/point_grid.h"
#include "core/queries/world_queries.h"

namespace beset::lab {
namespace {

using internal::Random;

// After this many crowded places an enemy takes one anyway, off the targets and hazards if any was,
// and the contacts sort it out.
constexpr int tries_for_room = 30;
constexpr int tries_for_floor = 100000;

// The largest that the kind draws.
float radius_of(const World& world, Kind kind) {
  const KindDef def = kind_of(world, kind);
  return def.radius * def.size_scale.high;
}

bool may_start_outside(const World& world, Kind kind) {
  return contains_name(steering_of(world, kind, kind_of(world, kind).start), "cross");
}

class Spawner {
 public:
  Spawner(const Scenario& scenario, World& world, float usual_radius, uint32_t capacity)
      : scenario_(scenario),
        world_(world),
        hazards_(world),
        taken_(2 * usual_radius, capacity, scenario.settings.dimensions) {
    require(world.get(settings_));
  }

  // Makes the calls that follow about this spawn.
  void turn_to(const SpawnSpec& spec) {
    if (spec.at.empty() && !spec.region && settings_.has_bounds == 0 &&
        !scenario_.space.on_surface) {
      refuse(scenario_.name, spec.place,
             "in a world with no bounds, a spawn needs an area, a ball or at");
    }
    spec_ = &spec;
    radius_ = radius_of(world_, spec.kind);
    region_ = spec.region.value_or(Region{bounds_of(settings_).value_or(Box{})});
    largest_radius_ = std::max(largest_radius_, radius_);
    passable_ = may_start_outside(world_, spec.kind) ? bounds_of(settings_) : std::nullopt;
    side_ = grid_side(spec.count, settings_.dimensions);
  }

  // `number` and `attempt` pick the random draws.
  Vec place_for(uint32_t index, uint64_t number, uint64_t attempt) {
    Random random(settings_.seed, number, attempt, internal::Purpose::spawn_place);
    Vec place;
    if (!spec_->at.empty()) {
      // On a surface every spawn has been turned into points, and any of them will do again.
      const uint64_t turn =
          scenario_.space.on_surface ? attempt * spec_->count / tries_for_room : 0;
      place = spec_->at[(index + turn) % spec_->at.size()];
    } else if (spec_->layout == SpawnSpec::Layout::grid) {
      place = grid_place(region_.box, index, side_, settings_.dimensions);
    } else {
      place = free_place(random);
    }
    for (uint32_t axis = 0; spec_->scatter > 0 && axis < settings_.dimensions; ++axis) {
      place[axis] += random.between(-spec_->scatter, spec_->scatter);
    }
    return place;
  }

  // Keeps later ones off the place. Returns it in the API's axes.
  Vec3 take(Vec place) {
    taken_.add(place);
    bodies_.emplace_back(place, radius_);
    return to_api(settings_, place);
  }

  void spawn(std::span<const Vec3> positions, std::span<Enemy> fresh) {
    if (const Status spawned = world_.spawn(spec_->kind, positions, fresh.data()); !spawned) {
      refuse(scenario_.name, spec_->place, spawned.message());
    }
    require(world_.set_group(fresh, spec_->group));
    for (const std::string& tag : spec_->tags) {
      require(world_.set_tag(fresh, tag.c_str(), true));
    }
    if (const std::optional<Box>& zone = spec_->zone) {
      const Box box = zone->joined(
          box_about(zone->middle(), {radius_, radius_, settings_.dimensions == 3 ? radius_ : 0}));
      require(world_.set_zone(fresh, to_api(settings_, box.low), to_api(settings_, box.high)));
    }
    if (const std::optional<Vec>& facing = spec_->facing) {
      const Vec up =
          settings_.dimensions == 3 ? spec_->up.value_or(internal::up_of(settings_)) : Vec{0, 0, 1};
      const std::vector<Quat> same(
          fresh.size(), internal::orientation_of(settings_, internal::model_axes(settings_),
                                                 axes_along(*facing, up)));
      require(world_.set_orientations(fresh, same.data()));
    }
  }

 private:
  Vec free_place(Random& random) {
    int crowded = 0;
    std::optional<Vec> floor;
    for (int tries = 0; tries < tries_for_floor && crowded < tries_for_room; ++tries) {
      const Vec place = region_.draw(random, settings_.dimensions);
      if (body_fits(world_, to_api(settings_, place), radius_) ||
          (passable_ && !passable_->widened(-radius_).contains(place))) {
        const bool is_unsafe = touches_a_target(place) || hazards_.touch(place, radius_);
        floor = floor && is_unsafe ? floor : place;
        crowded = !is_unsafe && has_room(place) ? tries_for_room : crowded + 1;
      }
    }
    if (!floor) {
      refuse(scenario_.name, spec_->place,
             "this spawn's area has no place that is clear of walls and within the bounds");
    }
    return *floor;
  }

  [[nodiscard]] bool touches_a_target(Vec place) const {
    return std::ranges::any_of(scenario_.targets, [&](const TargetSpec& target) {
      return target.appears == 0 && length(target.at - place) < radius_ + target.radius;
    });
  }

  [[nodiscard]] bool has_room(Vec place) const {
    bool room = true;
    taken_.for_each_near(place, radius_ + largest_radius_, [&](uint32_t index) {
      room = room && length(bodies_[index].first - place) >= radius_ + bodies_[index].second;
    });
    return room;
  }

  const Scenario& scenario_;
  World& world_;
  HazardAreas hazards_;
  WorldDef settings_;
  PointGrid taken_;
  std::vector<std::pair<Vec, float>> bodies_;
  float largest_radius_ = 0;

  const SpawnSpec* spec_ = nullptr;
  float radius_ = 0;
  Region region_;
  std::optional<Box> passable_;  // any place outside it counts as free
  uint32_t side_ = 0;
};

}  // namespace

uint32_t grid_side(uint32_t count, uint32_t dimensions) {
  uint32_t side = 1;
  while (side * side * (dimensions == 3 ? side : 1) < count) {
    ++side;
  }
  return side;
}

Vec grid_place(const Box& area, uint32_t index, uint32_t side, uint32_t dimensions) {
  Vec place;
  for (uint32_t axis = 0; axis < dimensions; ++axis, index /= side) {
    const float share = (static_cast<float>(index % side) + 0.5F) / static_cast<float>(side);
    place[axis] = area.low[axis] + (area.high[axis] - area.low[axis]) * share;
  }
  return place;
}

std::vector<Enemy> spawn_all(const Scenario& scenario, World& world) {
  std::vector<Enemy> enemies;
  if (scenario.spawns.empty()) {
    return enemies;
  }
  const Kind commonest = std::ranges::max_element(scenario.spawns, {}, &SpawnSpec::count)->kind;
  Spawner spawner(scenario, world, radius_of(world, commonest), scenario.settings.capacity);
  for (const SpawnSpec& spec : scenario.spawns) {
    spawner.turn_to(spec);
    std::vector<Vec3> positions;
    positions.reserve(spec.count);
    for (uint32_t index = 0; index < spec.count; ++index) {
      positions.push_back(spawner.take(spawner.place_for(index, enemies.size() + index, 0)));
    }
    enemies.resize(enemies.size() + spec.count);
    spawner.spawn(positions, std::span(enemies).last(spec.count));
  }
  return enemies;
}

Enemy respawn_one(const Scenario& scenario, const SpawnSpec& spec, uint32_t index, uint32_t number,
                  const Scene& scene, World& world) {
  Spawner spawner(scenario, world, radius_of(world, spec.kind), 1);
  spawner.turn_to(spec);
  Vec best;
  float most_room = -internal::infinity;
  for (uint32_t attempt = 0; attempt < tries_for_room && most_room < 0; ++attempt) {
    const Vec place = spawner.place_for(index, number, attempt);
    float room = 0;
    for (size_t target = 0; target < scene.targets.size(); ++target) {
      const Scene::TargetState& player = scene.targets[target];
      const float safe = 2 * scenario.targets[target].speed + player.radius;
      room = player.is_playing() ? std::min(room, length(place - player.position) - safe) : room;
    }
    best = room > most_room ? place : best;
    most_room = std::max(most_room, room);
  }
  Enemy enemy{};
  spawner.spawn(std::array{spawner.take(best)}, {&enemy, 1});
  return enemy;
}

}  // namespace beset::lab
