// The level as one body finds it. Any task may ask.
#pragma once

#include "geometry/gap.h"
#include "nav/navigator.h"

namespace beset::internal {

class StillSolids;
class Walls;

// What is true of the whole level.
struct LevelOutline {
  std::optional<Box> bounds;
  std::optional<Box> ground;  // all of the surface, from above
  Vec origin;                 // where shifts have taken the first one
  uint64_t revision = 0;      // rises with every change to the walls, the surface or the bounds
  bool has_walls = false;     // or hazards. Unlike the bounds, they can stand between two bodies
  bool has_solids = false;
  bool has_still_solids = false;  // in 3D. They are its walls, for the questions below
  float most_bulk = 0;            // of those, as in Solid
  bool has_surface = false;
};

LevelOutline outline_of(const Scenery& scenery);

// From a body that is so tall. Only a surface has any use for the heights.
bool has_line_of_sight(const Scenery& scenery, const Spot& body, float tallness, const Spot& target,
                       beset_simd simd);

// Questions from one spot. On a surface, each point is on the storey that a straight walk to it
// from there comes to.
class NavView {
 public:
  NavView(const LevelOutline& level, const Scenery& scenery, uint32_t filter, const Spot& spot)
      : bounds(level.bounds), level_(level), scenery_(scenery), filter_(filter), spot_(spot) {}

  [[nodiscard]] const Spot& spot() const { return spot_; }
  [[nodiscard]] bool has_walls_or_bounds() const {
    return level_.has_walls || level_.has_still_solids || bounds.has_value();
  }
  [[nodiscard]] NavView from(const Spot& other) const { return {level_, scenery_, filter_, other}; }

  // The body as it would stand at that point.
  [[nodiscard]] Spot locate(Vec point) const;
  // Whether that is the storey that it would stand on there.
  [[nodiscard]] bool leads_to(const Spot& other) const;

  // Whether a body can go straight there, with all of its radius. The bounds are not tested.
  [[nodiscard]] bool is_clear(Vec from, Vec to, float radius) const;
  // The same, but it may brush a wall.
  [[nodiscard]] bool can_reach(Vec from, Vec to, float radius) const;
  // Whether this body can go straight to touch a target.
  [[nodiscard]] bool can_touch(const Spot& target) const;
  // The share of the line that comes before any wall.
  [[nodiscard]] float open_share(Vec from, Vec to) const;

  // The nearest wall or side of the bounds, or `range` and no normal.
  [[nodiscard]] Gap nearest_wall(Vec point, float range) const;
  [[nodiscard]] bool fits(const Ball& body) const;
  // Pushes a body off the walls that it overlaps. Gives nothing if it does not come free that way.
  [[nodiscard]] std::optional<Vec> eased_off_walls(const Ball& body) const;
  // For this body.
  [[nodiscard]] std::optional<Spot> nearest_free_place() const;

  // What the ground adds to the cost of each unit walked.
  [[nodiscard]] float toll_at(Vec point) const;
  // The share of its speed that the ground there leaves a body.
  [[nodiscard]] float speed_at(Vec point) const;
  // Whether the line stays on one sort of ground.
  [[nodiscard]] bool is_easy_going(Vec from, Vec to) const;

  const std::optional<Box>& bounds;

 private:
  [[nodiscard]] Walls walls() const;
  [[nodiscard]] StillSolids solids() const;

  const LevelOutline& level_;
  const Scenery& scenery_;
  uint32_t filter_;
  Spot spot_;
};

// It serves until the level next changes, and outlives its views.
class NavQuery : public LevelOutline {
 public:
  explicit NavQuery(const Scenery& scenery)
      : LevelOutline(outline_of(scenery)), scenery_(&scenery) {}

  [[nodiscard]] NavView from(const Spot& spot, uint32_t filter = wall_filter::of_an_enemy) const {
    return {*this, *scenery_, filter, spot};
  }
  // As the enemy in that row meets it. The view has agents, bodies and hazards.
  [[nodiscard]] NavView of_enemy(const auto& view, uint32_t row) const {
    return from(view.bodies.spot(row),
                view.hazards.filter_for_routes(view.agents.kind_of(row), row));
  }
  // For a noise, which only solid walls stop. Where that makes no difference it is an enemy's, so
  // that the two share their routes.
  [[nodiscard]] uint32_t filter_for_sound() const;

  // The ground that a place stands for. With no surface, that is the place itself.
  [[nodiscard]] Spot ground_near(const Spot& place) const;
  // One of the storeys straight above or below a place, picked by a share from 0 to 1.
  [[nodiscard]] std::optional<Spot> any_storey_at(const Spot& place, float share) const;

  // In 3D: whether no solid that stands still is in the way, but rocks of up to that radius.
  [[nodiscard]] bool can_fly(const Ball& body, Vec end, float rock_radius) const;
  // How far a body runs along the unit vector `direction` before a solid, up to `most`.
  [[nodiscard]] float run_past_solids(const Ball& body, Vec direction, float most,
                                      beset_simd simd) const;
  [[nodiscard]] bool is_in_sight(const Spot& body, float tallness, const Spot& target,
                                 beset_simd simd) const {
    return (!has_walls && !has_solids) ||
           has_line_of_sight(*scenery_, body, tallness, target, simd);
  }

 private:
  const Scenery* scenery_;
};

template <>
struct ViewPart<NavQuery> {
  explicit ViewPart(auto& world) : nav(world.scenery) {}
  NavQuery nav;
};

}  // namespace beset::internal
