#include "nav/nav_query.h"

#include "geometry/solid_walker.h"
#include "geometry/still_solids.h"
#include "geometry/surface/sight.h"
#include "nav/routing/passages.h"

namespace beset::internal {

LevelOutline outline_of(const Scenery& scenery) {
  const Walls walls(scenery, wall_filter::of_an_enemy);
  const bool has_ground = scenery.surface.slots.count() > 0;
  return {.bounds = scenery.bounds(),
          .ground = has_ground ? std::optional(walls.extent()) : std::nullopt,
          .origin = scenery.dimensions == 2 ? in_plan(scenery.origin) : scenery.origin,
          .revision = walls.revision(),
          .has_walls = walls.has_faces(),
          .has_solids = !scenery.solids.empty(),
          .has_still_solids = scenery.solids.most_bulk > 0,
          .most_bulk = scenery.solids.most_bulk,
          .has_surface = walls.is_on_surface()};
}

Walls NavView::walls() const { return Walls(scenery_, filter_).from(spot_); }

StillSolids NavView::solids() const { return StillSolids(scenery_.solids); }

Spot NavView::locate(Vec point) const { return walls().locate(point); }

bool NavView::leads_to(const Spot& other) const { return walls().leads_to(other); }

bool NavView::is_clear(Vec from, Vec to, float radius) const {
  return level_.has_still_solids ? solids().is_clear({from, radius}, to)
                                 : walls().is_clear(from, to, radius);
}

bool NavView::can_reach(Vec from, Vec to, float radius) const {
  return is_clear(from, to, sweep_radius(from, radius));
}

bool NavView::can_touch(const Spot& target) const {
  return level_.has_still_solids ? solids().can_touch(spot_, target)
                                 : in_plain_reach(walls(), target);
}

float NavView::open_share(Vec from, Vec to) const {
  if (!level_.has_still_solids || from == to) {
    return walls().open_share(from, to);
  }
  return solids().run({from, 0}, normalized_or(to - from, {1, 0, 0}), length(to - from)) /
         length(to - from);
}

Gap NavView::nearest_wall(Vec point, float range) const { return walls().nearest(point, range); }

bool NavView::fits(const Ball& body) const {
  return !walls().in_outline(body.centre) &&
         walls().signed_distance(body.centre, 2 * body.radius) >= body.radius;
}

std::optional<Vec> NavView::eased_off_walls(const Ball& body) const {
  return ease_off_walls(walls(), body.centre, body.radius);
}

std::optional<Spot> NavView::nearest_free_place() const {
  if (level_.has_still_solids) {
    return Spot{{free_of_solids(walls(), spot_), spot_.radius}};
  }
  return internal::nearest_free_place(walls());
}

float NavView::toll_at(Vec point) const {
  const Footing footing = walls().footing_at(point);
  return footing.cost / footing.speed - 1;
}

float NavView::speed_at(Vec point) const {
  return scenery_.grounds.has_faces() ? walls().footing_at(point).speed : 1;
}

bool NavView::is_easy_going(Vec from, Vec to) const { return walls().is_easy_going(from, to); }

Spot NavQuery::ground_near(const Spot& place) const {
  return has_surface ? scenery_->surface.ground_near(place) : place;
}

std::optional<Spot> NavQuery::any_storey_at(const Spot& place, float share) const {
  if (!has_surface) {
    return place;
  }
  const Surface& surface = scenery_->surface;
  const Vec reach{0, 0, infinity};
  std::array<uint32_t, limits::storeys> found;
  size_t count = 0;
  surface.for_each_in({place.centre - reach, place.centre + reach}, [&](uint32_t name) {
    if (count < found.size() && surface.triangle(name).covers(place.centre)) {
      found[count++] = name;
    }
  });
  if (count == 0) {
    return std::nullopt;
  }
  const auto picked = static_cast<size_t>(share * static_cast<float>(count));
  return surface.nearest_in(found[std::min(picked, count - 1)], place);
}

bool NavQuery::can_fly(const Ball& body, Vec end, float rock_radius) const {
  return StillSolids(scenery_->solids, rock_radius)
      .is_clear({body.centre, sweep_radius(body.centre, body.radius)}, end);
}

float NavQuery::run_past_solids(const Ball& body, Vec direction, float most,
                                beset_simd simd) const {
  return cast_at_solids(scenery_->solids, {body.centre, direction, most, body.radius}, simd)
      .distance;
}

uint32_t NavQuery::filter_for_sound() const {
  return scenery_->grounds.has_faces() || scenery_->walls.has_any(shape_sort::see_through)
             ? wall_filter::sees | wall_filter::ignores_ground
             : wall_filter::of_an_enemy;
}

bool has_line_of_sight(const Scenery& scenery, const Spot& body, float tallness, const Spot& target,
                       beset_simd simd) {
  // Of a body's height, and for a target, of the headroom. A giant stoops under a ceiling.
  constexpr float eye_share = 0.8F;
  const Walls walls = Walls(scenery).as_cover();
  if (!walls.is_on_surface()) {
    return is_in_sight(walls, body.centre, target.centre, simd);
  }
  const float headroom = scenery.surface.headroom;
  return is_in_sight_over_surface(walls,
                                  body.feet() + Vec{0, 0, eye_share * std::min(tallness, headroom)},
                                  target.feet() + Vec{0, 0, eye_share * headroom}, simd);
}

}  // namespace beset::internal
