#include "steer/probes.h"

#include "math/trig.h"
#include "route/nav_grid.h"
#include "space/casts.h"
#include "space/free_place.h"

namespace beset::internal {

namespace {

// The fan's turns, in degrees. Small steps come first, so that a body bends away gradually.
constexpr std::array fan_degrees{8.0F,  17.0F, 28.0F,  41.0F,  56.0F,
                                 72.0F, 90.0F, 115.0F, 145.0F, 180.0F};
constexpr float spare_room = 1.3F;

bool has_room(const Walls& walls, const Fan& fan, Vec way, bool with_bounds) {
  const float radius = fan.radius * spare_room;
  const Vec end = fan.from + way * std::max(fan.sight, fan.radius);
  const std::optional<Box>& bounds = walls.bounds();
  // From a little way on, so that a body that is already close can still leave.
  return (!with_bounds || !bounds || !bounds->contains(fan.from) ||
          bounds->widened(-radius).contains(end)) &&
         walls.is_clear(fan.from + way * fan.radius, end, radius);
}

// What ground adds to the cost of each unit walked.
float toll_at(const Walls& walls, Vec point) {
  const Footing footing = walls.footing_at(point);
  return footing.cost / footing.speed - 1;
}

// Over a short stretch. A border between its ends is found by halving.
float toll_of_stretch(const Walls& walls, Vec from, Vec to) {
  constexpr int halvings = 8;
  const float first = toll_at(walls, from);
  const float last = toll_at(walls, to);
  float border = 0.5F;
  for (int halving = 2; first != last && halving <= halvings; ++halving) {
    const float step = 1.0F / static_cast<float>(1 << halving);
    border += toll_at(walls, lerp(from, to, border)) == first ? step : -step;
  }
  return length(to - from) * (first * border + last * (1 - border));
}

// The stretches are shortest at the start, so that no strip is missed once a body is near it.
float toll_between(const Walls& walls, Vec from, Vec to, float radius) {
  constexpr float growth = 1.25F;
  const Vec way = direction_or(to - from, {});
  const float distance = length(to - from);
  float toll = 0;
  float start = 0;
  while (start < distance) {
    const float end = std::min(start * growth + radius, distance);
    toll += toll_of_stretch(walls, from + way * start, from + way * end);
    start = end;
  }
  return toll;
}

}  // namespace

bool wades_needlessly(const Walls& walls, Vec from, Vec goal, Vec centre, float radius) {
  // No way round is shorter than a step to one side and back.
  constexpr float least_detour_in_radii = 4;
  // The route ends beside the centre, so the last leg may be somewhat worse than the centre's own.
  constexpr float tolerance = 1.5F;
  return !walls.is_easy_going(from, goal) &&
         toll_between(walls, from, goal, radius) >
             tolerance * toll_between(walls, centre, goal, radius) + least_detour_in_radii * radius;
}

float open_length(const Walls& walls, Vec from, Vec way, float most) {
  if (const std::optional<Box>& bounds = walls.bounds()) {
    for (uint32_t axis = 0; axis < 2; ++axis) {
      if (way[axis] != 0) {
        const float edge = (way[axis] > 0 ? bounds->high : bounds->low)[axis];
        most = std::min(most, std::max((edge - from[axis]) / way[axis], 0.0F));
      }
    }
  }
  return most * walls.open_share(from, from + way * most);
}

bool can_reach(const Walls& walls, Vec from, Vec to, float radius) {
  return walls.is_clear(from, to, sweep_radius(from, radius));
}

Vec goal_clear_of_solids(const Solids& solids, Vec centre, Vec goal, float radius,
                         beset_simd simd) {
  const Vec way = direction_or(goal - centre, {1, 0});
  const Ray ray{centre, way, length(goal - centre), 2 * radius};
  const float open = cast_at_solids(solids, ray, simd).distance;
  return open < ray.length ? centre + way * open : goal;
}

Vec goal_in_the_open(const Walls& walls, Vec centre, float centre_radius, Vec goal, float radius) {
  if (walls.is_clear(centre, goal, 1.1F * radius)) {
    return goal;
  }
  const Vec way = direction_or(goal - centre, {1, 0});
  float reach = open_length(walls, centre, way, length(goal - centre) + radius) - radius;
  for (int tries = 0; tries < 4 && reach > 0; ++tries, reach *= 0.6F) {
    // A little off the wall, if there is room, so that the way to it is not a graze.
    const Vec wanted = centre + way * reach;
    const std::optional<Vec> roomy = ease_off_walls(walls, wanted, 1.1F * radius);
    const std::optional<Vec> place = roomy ? roomy : ease_off_walls(walls, wanted, radius);
    if (place &&
        length(*place - centre) < 0.9F * std::min(radius + centre_radius, length(goal - centre))) {
      break;
    }
    if (place && in_plain_reach(walls, *place, radius, centre, centre_radius)) {
      return *place;
    }
  }
  return centre;
}

std::optional<Vec> first_open_way(const Walls& walls, const Fan& fan) {
  if (has_room(walls, fan, fan.wanted, !fan.passes_bounds)) {
    return fan.wanted;
  }
  for (const float degrees : fan_degrees) {
    if (degrees / 360 > fan.widest) {
      break;
    }
    const Vec first = turned(fan.wanted, fan.side * degrees / 360);
    const Vec mirrored = fan.wanted * (2 * dot(first, fan.wanted)) - first;
    if (has_room(walls, fan, first, true)) {
      return first;
    }
    if (!fan.one_sided && has_room(walls, fan, mirrored, true)) {
      return mirrored;
    }
  }
  return std::nullopt;
}

float open_share_of_turn(const Walls& walls, const Swerve& swerve) {
  // Only the route knows whether other ground is worth crossing.
  if (!walls.is_easy_going(swerve.from, swerve.from + swerve.wanted * swerve.distance)) {
    return 0;
  }
  for (const float share : {1.0F, 0.75F, 0.5F, 0.25F}) {
    const Vec way = direction_or(lerp(swerve.route, swerve.wanted, share), swerve.route);
    if (dot(way, swerve.route) >= swerve.least_gain &&
        can_reach(walls, swerve.from,
                  swerve.from + way * std::min(swerve.distance, 3 * swerve.radius),
                  swerve.radius)) {
      return share;
    }
  }
  return 0;
}

float side_past_wall(const Walls& walls, const Fan& fan, float most) {
  const std::optional<Box>& bounds = walls.bounds();
  const Vec onwards = fan.wanted * (1.5F * fan.sight);
  constexpr int tries = 16;
  for (int step = 1; step <= tries; ++step) {
    for (const float side : {fan.side, -fan.side}) {
      const Vec beside =
          fan.from + left_of(fan.wanted) * (side * most * static_cast<float>(step) / tries);
      const bool stays_in = !bounds || !bounds->contains(fan.from) || bounds->contains(beside);
      if (stays_in && can_reach(walls, beside, beside + onwards, fan.radius) &&
          can_reach(walls, fan.from, beside, fan.radius)) {
        return side;
      }
    }
  }
  return 0;
}

std::optional<Vec> best_escape(const Walls& walls, Vec from, float radius, Vec threat,
                               float sight) {
  const Vec away = direction_or(from - threat, {1, 0});
  const auto run = [&](Vec way) { return open_length(walls, from, way, sight + radius) - radius; };
  if (run(away) > 0.99F * sight) {
    return std::nullopt;
  }
  // A smaller gain than this would only keep it fidgeting in its corner.
  float farthest = length(from - threat) + radius;
  Vec best;
  for (const double degrees : {0, 20, -20, 40, -40, 60, -60, 80, -80, 100, -100}) {
    const Vec way = turned(away, degrees / 360);
    if (const float distance = length(from + way * run(way) - threat); distance > farthest) {
      farthest = distance;
      best = way;
    }
  }
  return best;
}

}  // namespace beset::internal
