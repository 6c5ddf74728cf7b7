#include "core/surface/placement.h"

#include "common/math/trig.h"
#include "core/editing/toml_writer.h"
#include "core/lists.h"
#include "core/play/point_grid.h"
#include "core/play/spawning.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/surface/laps.h"
#include "core/surface/scouts.h"
#include "core/surface/walker.h"

namespace beset::lab {

namespace {

// Warns if that is far, as when two of a point's axes have been mixed up.
Vec ground_for(Scenario& scenario, const Walker& walker, Place place, Vec point, float radius) {
  const Vec ground = walker.ground_at(point, radius);
  if (length(ground - point) > walker.floor_gap() + radius &&
      std::ranges::none_of(scenario.notes, [&](const Note& note) {
        return note.place.line == place.line && note.place.column == place.column;
      })) {
    scenario.notes.push_back(
        {place, fmt::format("{} is not near the ground, so it is moved to {}",
                            toml_point(scenario.space.swapped(point), 3),
                            rounded_point(scenario.space.swapped(ground), 3))});
  }
  return ground;
}

// The bodies that have a place.
class Occupants {
 public:
  Occupants(float usual_radius, size_t count, float floor_gap)
      : grid_(2 * usual_radius, count + 1, 2), floor_gap_(floor_gap) {}

  // Returns its number.
  size_t add(Vec feet, float radius) {
    grid_.add(feet);
    bodies_.push_back({feet, radius});
    largest_ = std::max(largest_, radius);
    return bodies_.size() - 1;
  }
  void remove(size_t number) { bodies_[number].radius = -internal::infinity; }

  [[nodiscard]] bool leave_room(Vec feet, float radius) const {
    bool is_free = true;
    grid_.for_each_near(feet, radius + largest_, [&](uint32_t number) {
      const internal::Ball& body = bodies_[number];
      is_free = is_free && separation(feet, body.centre, floor_gap_) >= radius + body.radius;
    });
    return is_free;
  }

 private:
  PointGrid grid_;
  float floor_gap_;
  std::vector<internal::Ball> bodies_;
  float largest_ = 0;
};

// Finds the places of one spawn.
class Settler {
 public:
  Settler(Scenario& scenario, const World& world, const LevelSurface& surface, Occupants& occupants,
          size_t spawn)
      : scenario_(scenario),
        world_(world),
        surface_(surface),
        occupants_(occupants),
        spec_(scenario.spawns[spawn]),
        kind_(kind_of(world, spec_.kind)),
        radius_(kind_.radius * kind_.size_scale.high),
        walker_(world),
        hazards_(world),
        random_(settings_of(world).seed, spawn, 0, internal::Purpose::spawn_place) {
    const std::vector<std::string> prey = hunted_kinds_of(world, spec_.kind);
    for (const TargetSpec& target : scenario.targets) {
      if (contains_name(prey, target.kind)) {
        goals_.push_back(target.at);
        goal_radius_ = std::max(goal_radius_, target.radius);
      }
    }
  }

  std::vector<Vec> places() {
    std::vector<Vec> points = spec_.at;
    if (!points.empty()) {
      for (Vec& point : points) {
        point = ground_for(scenario_, walker_, spec_.place, point, radius_);
      }
      return crowds_at(points, spec_.count, spec_.scatter);
    }
    const std::vector<Triangle> ground = spec_.region ? ground_in(*spec_.region) : open_ground();
    if (spec_.layout == SpawnSpec::Layout::grid) {
      return crowds_at(grid_on(ground), spec_.count, spec_.scatter);
    }
    points = scattered_on(TriangleSampler(ground));
    // Those that the area has no room for stand round it.
    const std::vector<Vec> rest = crowds_at(points, spec_.count - points.size(), 0);
    points.insert(points.end(), rest.begin(), rest.end());
    return points;
  }

 private:
  // Beyond the piece that is played on, only where a target stands.
  [[nodiscard]] std::vector<Triangle> open_ground() const {
    std::vector<uint32_t> pieces{surface_.home()};
    for (const Vec goal : even_sample(goals_, 64)) {
      add_unique(pieces, surface_.piece_at(goal));
    }
    return surface_.triangles_of(pieces);
  }

  [[nodiscard]] std::vector<Triangle> ground_in(const Region& region) const {
    const auto within = [&](float slack) {
      const Vec more{0, 0, slack};
      return clipped_to(surface_.triangles(), {region.box.low - more, region.box.high + more});
    };
    // A ball follows its centre's storey up and down a slope.
    const float lean = region.is_round ? (region.box.high.x - region.box.low.x) / 2 : 0;
    for (const float slack : {surface_.def().step + lean, walker_.floor_gap() + lean}) {
      if (std::vector<Triangle> ground = within(slack); !ground.empty()) {
        return ground;
      }
    }
    const std::vector<Triangle> any = within(internal::limits::coordinate);
    refuse(scenario_.name, spec_.place,
           any.empty() ? "this spawn's area has no ground at any height"
                       : fmt::format("this spawn's area has no ground at its height: the ground "
                                     "there is at a {} from {:.2f} to {:.2f}",
                                     scenario_.space.is_y_up ? 'y' : 'z', extent_of(any).low.z,
                                     extent_of(any).high.z));
  }

  [[nodiscard]] std::vector<Vec> grid_on(const std::vector<Triangle>& ground) const {
    const Box area = spec_.region ? spec_.region->box : extent_of(ground);
    const uint32_t side = grid_side(spec_.count, 2);
    std::vector<Vec> points(spec_.count);
    for (uint32_t index = 0; index < spec_.count; ++index) {
      const Vec point = grid_place(area, index, side, 2);
      const std::vector<float> heights = heights_at(ground, point);
      points[index] = walker_.ground_at(
          at_height(point, heights.empty() ? area.low.z : std::ranges::min(heights)), radius_);
    }
    return points;
  }

  [[nodiscard]] bool is_in_region(Vec feet) const {
    if (!spec_.region || !spec_.region->is_round) {
      return true;
    }
    const Box& box = spec_.region->box;
    return 2 * length(planar(feet - box.middle())) <= box.high.x - box.low.x &&
           walker_.on_one_storey(box.middle(), feet);
  }

  // With no area of its own, a spawn gives the targets a head start if there is room to.
  [[nodiscard]] bool is_upon_a_goal(Vec feet) const {
    constexpr float head_start_in_radii = 16;
    return !spec_.region && std::ranges::any_of(goals_, [&](Vec goal) {
      return separation(feet, goal, walker_.floor_gap()) < head_start_in_radii * radius_;
    });
  }

  // Up to that many free places, which it occupies. `clear` is set to any that only bodies or
  // hazards were on.
  std::vector<std::pair<Vec, size_t>> throw_darts(const TriangleSampler& ground, size_t count,
                                                  std::optional<Vec>& clear) {
    constexpr int most_misses = 400;
    std::vector<std::pair<Vec, size_t>> hits;
    for (int misses = 0; ground.area() > 0 && hits.size() < count && misses < most_misses;
         ++misses) {
      const Vec feet = ground.draw(random_);
      if (is_in_region(feet) && walker_.fits(feet, radius_)) {
        clear = feet;
        if (occupants_.leave_room(feet, radius_) && !hazards_.touch(feet, radius_) &&
            (misses > most_misses / 2 || !is_upon_a_goal(feet))) {
          hits.emplace_back(feet, occupants_.add(feet, radius_));
          misses = 0;
        }
      }
    }
    return hits;
  }

  // At least one. It takes places with no route to a target only if it finds no others.
  std::vector<Vec> scattered_on(const TriangleSampler& ground) {
    constexpr size_t most_rounds = 4;
    constexpr size_t spares = 16;
    std::array<std::vector<Vec>, 2> found;  // without a route, and with one
    std::vector<size_t> held;
    std::optional<Vec> clear;
    for (size_t round = 0; round < most_rounds && found[1].size() < spec_.count; ++round) {
      const size_t wanted = ((spec_.count - found[1].size()) * 5 / 4 + spares) << round;
      std::vector<Vec> starts;
      for (const auto& [feet, number] :
           throw_darts(ground, std::min<size_t>(wanted, internal::limits::capacity), clear)) {
        starts.push_back(feet);
        held.push_back(number);
      }
      const std::vector<bool> has_route = have_routes(world_, kind_, starts, goals_, goal_radius_);
      for (size_t index = 0; index < starts.size(); ++index) {
        found[has_route[index] ? 1 : 0].push_back(starts[index]);
      }
    }
    if (!clear) {
      refuse(scenario_.name, spec_.place,
             fmt::format("this spawn has no ground with room for a body of radius {}", radius_));
    }
    for (const size_t number : held) {
      occupants_.remove(number);
    }
    std::vector<Vec>& places = found[found[1].empty() ? 0 : 1];
    places.resize(std::min<size_t>(places.size(), spec_.count));
    for (const Vec feet : places) {
      occupants_.add(feet, radius_);
    }
    return places.empty() ? crowds_at({*clear}, 1, 0) : places;
  }

  // A free place that a step from there leads to.
  std::optional<Vec> place_beside(Vec feet) {
    constexpr int ways = 18;
    const double first = random_.share();
    // The longer steps get past a ring of bodies that are not of this crowd.
    for (const float radii : {2.05F, 4.1F, 8.2F}) {
      for (int way = 0; way < ways; ++way) {
        const Vec step = internal::turned({radii * radius_, 0}, first + double{1} * way / ways);
        const Vec end = walker_.walk(feet, feet + step, radius_);
        if (occupants_.leave_room(end, radius_)) {
          return end;
        }
      }
    }
    return std::nullopt;
  }

  // They take the points in turn. A crowd grows outwards by walking, as in Bridson's Poisson disk
  // sampling, and so stays on its storey and on its side of a wall. Only a full room has overlaps.
  std::vector<Vec> crowds_at(const std::vector<Vec>& points, size_t count, float scatter) {
    std::vector<std::vector<Vec>> crowds(points.size());
    std::vector<size_t> hemmed_in(points.size());  // of each crowd's first members
    std::vector<Vec> places;
    for (size_t index = 0; index < count; ++index) {
      const size_t which = index % points.size();
      std::vector<Vec>& crowd = crowds[which];
      const Vec offset{random_.between(-scatter, scatter), random_.between(-scatter, scatter)};
      const Vec wanted = scatter > 0 ? walker_.walk(points[which], points[which] + offset, radius_)
                                     : points[which];
      std::optional<Vec> place =
          occupants_.leave_room(wanted, radius_) ? std::optional(wanted) : std::nullopt;
      if (!place && crowd.empty()) {
        crowd.push_back(wanted);
      }
      while (!place && hemmed_in[which] < crowd.size()) {
        place = place_beside(crowd[hemmed_in[which]]);
        hemmed_in[which] += place ? 0U : 1U;
      }
      if (place) {
        crowd.push_back(*place);
        occupants_.add(*place, radius_);
      }
      places.push_back(place ? *place : crowd[index / points.size() % crowd.size()]);
    }
    return places;
  }

  Scenario& scenario_;
  const World& world_;
  const LevelSurface& surface_;
  Occupants& occupants_;
  const SpawnSpec& spec_;
  KindDef kind_;
  float radius_;
  Walker walker_;
  HazardAreas hazards_;
  internal::Random random_;
  std::vector<Vec> goals_;
  float goal_radius_ = 0;
};

void lay_path(TargetSpec& spec, const World& world) {
  const std::vector<Vec> stops = std::exchange(spec.path, {});
  for (size_t index = 0; index <= stops.size(); ++index) {
    const std::vector<Vec> way = way_between(
        world, spec.radius, index == 0 ? spec.at : stops[index - 1], stops[index % stops.size()]);
    spec.path.insert(spec.path.end(), way.begin(), way.end());
    spec.loop_start = index == 0 ? spec.path.size() - 1 : spec.loop_start;
  }
}

}  // namespace

void settle_targets(Scenario& scenario, const World& world, const LevelSurface& surface) {
  const Walker walker(world);
  for (TargetSpec& spec : scenario.targets) {
    if (spec.replay) {
      continue;
    }
    spec.at = spec.has_place
                  ? ground_for(scenario, walker, spec.place, spec.at, 0)
                  : open_place(world, surface.home_ground(), walker.floor_gap() + 2 * spec.radius,
                               surface.extent().middle())
                        .centre;
    for (Vec& stop : spec.path) {
      stop = ground_for(scenario, walker, spec.place, stop, 0);
    }
    if (!spec.path.empty()) {
      lay_path(spec, world);
    }
  }
}

void settle_spawns(Scenario& scenario, const World& world, const LevelSurface& surface) {
  if (scenario.spawns.empty()) {
    return;
  }
  const Kind commonest = std::ranges::max_element(scenario.spawns, {}, &SpawnSpec::count)->kind;
  Occupants occupants(kind_of(world, commonest).radius, static_cast<size_t>(scenario.enemy_count()),
                      settings_of(world).floor_gap);
  for (const TargetSpec& target : scenario.targets) {
    if (target.appears == 0 && target.solid) {
      occupants.add(target.at, target.radius);
    }
  }
  // Those with points of their own go first, so that no other is in their way.
  std::vector<std::vector<Vec>> places(scenario.spawns.size());
  for (const bool has_points : {true, false}) {
    for (size_t index = 0; index < places.size(); ++index) {
      if (const SpawnSpec& spec = scenario.spawns[index];
          spec.count > 0 && spec.at.empty() != has_points) {
        places[index] = Settler(scenario, world, surface, occupants, index).places();
      }
    }
  }
  for (size_t index = 0; index < places.size(); ++index) {
    scenario.spawns[index].at = std::move(places[index]);
    scenario.spawns[index].scatter = 0;
  }
}

}  // namespace beset::lab
