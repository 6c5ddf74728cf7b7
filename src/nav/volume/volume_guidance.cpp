// Which of the routes in a volume answers a body.
#include "common/math/bits.h"
#include "nav/routing/lattice.h"
#include "nav/volume/volume_router.h"

namespace beset::internal {

uint64_t VolumeRouter::key_for(const Errand& errand, bool is_nearby) {
  const Vec place = errand.anchor.centre;
  return errand.target.generation != 0
             ? pair_key(errand.target.generation, errand.target.slot << 1U | (is_nearby ? 1U : 0U))
             : joint_key(pair_key(place.x, place.y), pair_key(place.z, 0U));
}

// Places that are near each other share a route to the nearest crossing of the coarsest grid that
// has them in plain view.
Errand VolumeRouter::shared(const Errand& errand) const {
  const StillSolids still(scenery_.solids);
  const float radius = errand.kind.radius;
  Errand result = errand;
  for (int halvings = 0; errand.slack > radius * static_cast<float>(1 << halvings); ++halvings) {
    const float size = errand.slack / static_cast<float>(1 << halvings);
    const Vec cells = (errand.anchor.centre - scenery_.origin) * (1 / size) + Vec{0.5F, 0.5F, 0.5F};
    const Ball place{
        scenery_.origin + Vec{std::floor(cells.x), std::floor(cells.y), std::floor(cells.z)} * size,
        radius};
    if (still.nearest(place.centre, radius).distance >= radius &&
        still.can_touch(place, errand.anchor)) {
      result.anchor = {place};
      break;
    }
  }
  return result;
}

VolumeRoute* VolumeRouter::route_for(Size& size, const Errand& errand, bool is_nearby) {
  const uint64_t key = key_for(errand, is_nearby);
  VolumeRoute* route = size.routes.find(key);
  if (route != nullptr) {
    return route;
  }
  route = size.routes.add({pool_.allocator(), key});
  if (route != nullptr) {
    route->target = errand.target;
    route->anchor = errand.anchor;
    route->is_nearby = is_nearby;
  }
  return route;
}

VolumeRouter::Found VolumeRouter::ask(Gauge gauge, const Errand& errand, float most,
                                      const Tick& tick) {
  constexpr float nearby_in_cells = 32;
  const float radius = gauge.radius;
  const float turning_room = errand.kind.turning_room(3, radius);
  Size* size = sizes_.find(Size::key_of(gauge, turning_room));
  size = size != nullptr ? size : sizes_.add({pool_.allocator(), gauge, turning_room});
  Octree* map = size != nullptr ? map_for(gauge) : nullptr;
  VolumeRoute* route = map != nullptr ? route_for(*size, errand, false) : nullptr;
  if (route == nullptr) {
    return {};
  }
  size->last_used = route->last_asked = tick.number;
  const Vec place = errand.body.centre;
  if (route->is_large() && errand.target.generation != 0 &&
      length(errand.anchor.centre - place) < nearby_in_cells * map->lattice.spacing) {
    VolumeRoute* nearby = route_for(*size, errand, true);
    if (const VolumeRoute::Answer answer =
            nearby != nullptr ? nearby->ask(*map, errand, most, tick) : VolumeRoute::Answer{};
        answer.field != nullptr) {
      return {radius, map, nearby, answer};
    }
    route = route_for(*size, errand, false);
  }
  return {radius, map, route, route->ask(*map, errand, most, tick)};
}

// To go round a planet, a search would first cover its whole face in cells of the body's own size.
// Meanwhile the routes of much larger bodies serve, which have far fewer.
std::optional<VolumeRouter::Found> VolumeRouter::ask_coarsely(Found fine, const Errand& errand,
                                                              float most, const Tick& tick) {
  constexpr float coarsening = 8;
  constexpr int most_steps = 4;
  for (int step = 0; step < most_steps && fine.route != nullptr && fine.route->is_large() &&
                     !fine.answer.is_cut_off;
       ++step) {
    fine = ask({coarsening * fine.radius}, errand, most, tick);
    if (fine.answer.field != nullptr) {
      return fine;
    }
  }
  return std::nullopt;
}

// The usual cells can miss a door that is under twice a body's width. So before a goal counts as
// shut in, its space is searched again with finer ones, if it is small enough for that.
VolumeRouter::Found VolumeRouter::ask_finely(const Found& usual, const Errand& errand, float most,
                                             const Tick& tick) {
  if (!usual.answer.is_cut_off || usual.route->is_large()) {
    return usual;
  }
  const Found fine = ask({usual.radius, true}, errand, most, tick);
  return fine.answer.is_cut_off || (fine.answer.field == nullptr && fine.answer.is_final) ? usual
                                                                                          : fine;
}

// A body that is smaller than the largest of its kind may fit where that does not.
VolumeRouter::Found VolumeRouter::ask(const Errand& errand, float most, const Tick& tick) {
  const float largest = std::max(errand.kind.largest_radius(), errand.body.radius);
  const float own = radius_of_rung(rung_below(errand.body.radius) + 1);
  const float shared_radius = largest > errand.kind.largest_radius() ? own : largest;
  const Errand to_share = shared(errand);
  const Found found = ask({shared_radius}, to_share, most, tick);
  if (found.answer.is_cut_off) {
    return ask_finely(own < shared_radius ? ask({own}, to_share, most, tick) : found, to_share,
                      most, tick);
  }
  if (found.answer.field != nullptr) {
    return found;
  }
  return ask_coarsely(found, to_share, most, tick).value_or(Found{.answer = found.answer});
}

VolumeRouter::Guidance VolumeRouter::guide(const Errand& errand, const Flyer& flyer,
                                           const Tick& tick) {
  const auto course_by = [&](const Found& way) {
    return plot_course(flyer, *way.map, *way.answer.field, way.answer.foothold);
  };
  const Found found = ask(errand, infinity, tick);
  if (found.answer.field != nullptr) {
    return {course_by(found), false, found.answer.foothold.distance};
  }
  if (!found.answer.is_cut_off) {
    return {};
  }
  // It waits at the first solid on its line, once that is about as near as it could get.
  const StillSolids still(scenery_.solids);
  const Vec line = errand.anchor.centre - flyer.body.centre;
  const float short_by =
      length(line) - still.run(flyer.body, normalized_or(line, {}), length(line));
  if (const std::optional<Vec> vantage = found.route->vantage(*found.map);
      vantage && short_by > 2 * length(*vantage - errand.anchor.centre)) {
    const Spot end{{*vantage, errand.body.radius}};
    if (still.can_touch(flyer.body, end)) {
      return {Course{*vantage - flyer.body.centre, limits::speed}, true};
    }
    if (const Found gathering = ask({{}, end, errand.kind, errand.body}, infinity, tick);
        gathering.answer.field != nullptr) {
      return {course_by(gathering), true};
    }
  }
  return {Course{line, speed_to_stop(flyer, still, line)}, true};
}

Detour VolumeRouter::detour_for(const Errand& errand, uint32_t& /*memory*/, const Tick& tick) {
  const Flyer flyer{errand.kind, errand.body, errand.velocity, errand.speed, errand.last_leg};
  const Course course = guide(errand, flyer, tick).course.value_or(Course{errand.last_leg});
  return {course.leg, {}, course.speed_limit};
}

std::optional<float> VolumeRouter::walking_distance(const Errand& errand, uint32_t /*flags*/,
                                                    float most, const Tick& tick) {
  if (StillSolids(scenery_.solids, errand.rock_radius).can_touch(errand.body, errand.anchor)) {
    return length(errand.anchor.centre - errand.body.centre);
  }
  const VolumeRoute::Answer answer = ask(errand, most, tick).answer;
  if (answer.field != nullptr) {
    return answer.foothold.distance;
  }
  return answer.is_final ? std::optional(infinity) : std::nullopt;
}

void VolumeRouter::trace_route(const Errand& errand, uint32_t /*flags*/, float most,
                               RouteTracer& tracer) {
  if (const float radius = errand.kind.largest_radius();
      !trace_at({radius}, errand, most, tracer)) {
    trace_at({radius, true}, errand, most, tracer);
  }
}

// Returns whether that map has a route.
bool VolumeRouter::trace_at(Gauge gauge, const Errand& errand, float most, RouteTracer& tracer) {
  constexpr int most_stretches = 64;
  const float radius = gauge.radius;
  const Size* size = sizes_.find(Size::key_of(gauge, errand.kind.turning_room(3, radius)));
  const VolumeRoute* route =
      size != nullptr ? size->routes.find(key_for(shared(errand), false)) : nullptr;
  Octree* map = route != nullptr ? map_for(gauge) : nullptr;
  Vec from = errand.body.centre;
  const VolumeRoute::Answer answer =
      map != nullptr ? route->read(*map, from) : VolumeRoute::Answer{};
  uint32_t node = answer.field != nullptr ? answer.foothold.node : VolumeField::no_node;
  std::array<Ball, 16> path;
  for (int stretch = 0; stretch < most_stretches && node != VolumeField::no_node && most > 0;
       ++stretch) {
    // The nodes lie in a staircase, which a ship cuts across.
    const size_t count = answer.field->follow(*map, node, path);
    for (size_t index = 0; index < count; ++index) {
      if (index + 1 == count || !map->solids().is_clear({from, radius}, path[index + 1].centre)) {
        most -= length(path[index].centre - from);
        tracer.add_leg(std::exchange(from, path[index].centre), path[index].centre);
      }
    }
  }
  return answer.field != nullptr;
}

}  // namespace beset::internal
