#include "ai/steering/probes.h"

#include "common/math/trig.h"

namespace beset::internal {

namespace {

// The fan's turns, in degrees. Small steps come first, so that a body bends away gradually.
constexpr std::array fan_degrees{8.0F,  17.0F, 28.0F,  41.0F,  56.0F,
                                 72.0F, 90.0F, 115.0F, 145.0F, 180.0F};
constexpr float spare_room = 1.3F;

bool has_room(const NavView& nav, const Fan& fan, Vec direction, bool with_bounds) {
  const float radius = fan.radius * spare_room;
  const Vec end = fan.from + direction * std::max(fan.sight, fan.radius);
  const std::optional<Box>& bounds = nav.bounds;
  // From a little way on, so that a body that is already close can still leave.
  return (!with_bounds || !bounds || !bounds->contains(fan.from) ||
          bounds->widened(-radius).contains(end)) &&
         nav.is_clear(fan.from + direction * fan.radius, end, radius);
}

// Over a short stretch. A border between its ends is found by halving.
float toll_of_stretch(const NavView& nav, Vec from, Vec to) {
  constexpr int halvings = 8;
  const float first = nav.toll_at(from);
  const float last = nav.toll_at(to);
  float border = 0.5F;
  for (int halving = 2; first != last && halving <= halvings; ++halving) {
    const float step = 1.0F / static_cast<float>(1 << halving);
    border += nav.toll_at(lerp(from, to, border)) == first ? step : -step;
  }
  return length(to - from) * (first * border + last * (1 - border));
}

// The stretches are shortest at the start, so that no strip is missed once a body is near it.
float toll_between(const NavView& nav, Vec from, Vec to, float radius) {
  constexpr float growth = 1.25F;
  const Vec direction = normalized_or(to - from, {});
  const float distance = length(to - from);
  float toll = 0;
  float start = 0;
  while (start < distance) {
    const float end = std::min(start * growth + radius, distance);
    toll += toll_of_stretch(nav, from + direction * start, from + direction * end);
    start = end;
  }
  return toll;
}

}  // namespace

ProbeRing probe_all_round(const NavView& nav, float most) {
  constexpr Vec turn{0.92388F, 0.38268F};
  ProbeRing ring;
  Vec direction{1, 0};
  for (Probe& probe : ring) {
    probe = {direction, open_length(nav, nav.spot().centre, direction, most)};
    direction = direction * turn.x + left_of(direction) * turn.y;
  }
  return ring;
}

bool wades_needlessly(const NavView& nav, Vec from, Vec goal, Vec centre, float radius) {
  // No way round is shorter than a step to one side and back.
  constexpr float least_detour_in_radii = 4;
  // The route ends beside the centre, so the last leg may be somewhat worse than the centre's own.
  constexpr float tolerance = 1.5F;
  return !nav.is_easy_going(from, goal) &&
         toll_between(nav, from, goal, radius) >
             tolerance * toll_between(nav, centre, goal, radius) + least_detour_in_radii * radius;
}

float open_length(const NavView& nav, Vec from, Vec direction, float most) {
  if (const std::optional<Box>& bounds = nav.bounds) {
    for (uint32_t axis = 0; axis < 3; ++axis) {
      if (direction[axis] != 0) {
        const float edge = (direction[axis] > 0 ? bounds->high : bounds->low)[axis];
        most = std::min(most, std::max((edge - from[axis]) / direction[axis], 0.0F));
      }
    }
  }
  return most * nav.open_share(from, from + direction * most);
}

Vec goal_clear_of_solids(const NavQuery& nav, Vec centre, Vec goal, float radius, beset_simd simd) {
  const Vec direction = normalized_or(goal - centre, {1, 0});
  const float distance = length(goal - centre);
  const float open = nav.run_past_solids({centre, 2 * radius}, direction, distance, simd);
  return open < distance ? centre + direction * open : goal;
}

Vec goal_in_the_open(const NavView& nav, float centre_radius, Vec goal) {
  constexpr float roomy_in_radii = 1.1F;
  constexpr int most_tries = 4;
  constexpr float shortening = 0.6F;    // from one try to the next
  constexpr float inside_share = 0.9F;  // of the two radii. Nearer, it is in the centre's body
  const auto [centre, radius] = Ball(nav.spot());
  if (nav.is_clear(centre, goal, roomy_in_radii * radius)) {
    return goal;
  }
  const Vec direction = normalized_or(goal - centre, {1, 0});
  float reach = open_length(nav, centre, direction, length(goal - centre) + radius) - radius;
  for (int tries = 0; tries < most_tries && reach > 0; ++tries, reach *= shortening) {
    // A little off the wall, if there is room, so that the way to it is not a graze.
    const Vec wanted = centre + direction * reach;
    const std::optional<Vec> roomy = nav.eased_off_walls({wanted, roomy_in_radii * radius});
    const std::optional<Vec> place = roomy ? roomy : nav.eased_off_walls({wanted, radius});
    if (place && length(*place - centre) <
                     inside_share * std::min(radius + centre_radius, length(goal - centre))) {
      break;
    }
    if (place && nav.from(nav.locate(*place)).can_touch(nav.spot().with_radius(centre_radius))) {
      return *place;
    }
  }
  return centre;
}

std::optional<Vec> first_open_direction(const NavView& nav, const Fan& fan) {
  if (has_room(nav, fan, fan.wanted, !fan.passes_bounds)) {
    return fan.wanted;
  }
  for (const float degrees : fan_degrees) {
    if (degrees / 360 > fan.widest) {
      break;
    }
    const Vec first = turned(fan.wanted, fan.side * degrees / 360);
    const Vec mirrored = fan.wanted * (2 * dot(first, fan.wanted)) - first;
    if (has_room(nav, fan, first, true)) {
      return first;
    }
    if (!fan.one_sided && has_room(nav, fan, mirrored, true)) {
      return mirrored;
    }
  }
  return std::nullopt;
}

float open_share_of_turn(const NavView& nav, const Swerve& swerve) {
  // Only the route knows whether other ground is worth crossing.
  if (!nav.is_easy_going(swerve.from, swerve.from + swerve.wanted * swerve.distance)) {
    return 0;
  }
  constexpr float sight_in_radii = 3;
  constexpr std::array shares{1.0F, 0.75F, 0.5F, 0.25F};
  const float sight = std::min(swerve.distance, sight_in_radii * swerve.radius);
  for (const float share : shares) {
    const Vec direction = normalized_or(lerp(swerve.route, swerve.wanted, share), swerve.route);
    if (dot(direction, swerve.route) >= swerve.least_gain &&
        (swerve.clearance >= sight ||
         nav.can_reach(swerve.from, swerve.from + direction * sight, swerve.radius))) {
      return share;
    }
  }
  return 0;
}

float side_past_wall(const NavView& nav, const Fan& fan, float most) {
  const std::optional<Box>& bounds = nav.bounds;
  constexpr float past_in_sights = 1.5F;
  const Vec onwards = fan.wanted * (past_in_sights * fan.sight);
  constexpr int tries = 16;
  for (int step = 1; step <= tries; ++step) {
    for (const float side : {fan.side, -fan.side}) {
      const Vec beside =
          fan.from + left_of(fan.wanted) * (side * most * static_cast<float>(step) / tries);
      const bool stays_in = !bounds || !bounds->contains(fan.from) || bounds->contains(beside);
      if (stays_in && nav.can_reach(beside, beside + onwards, fan.radius) &&
          nav.can_reach(fan.from, beside, fan.radius)) {
        return side;
      }
    }
  }
  return 0;
}

static std::optional<Vec> best_escape(const NavView& nav, Vec from, float radius, Vec threat,
                                      float sight) {
  constexpr float open_share = 0.99F;  // of its sight
  constexpr std::array turns_in_degrees{0, 20, -20, 40, -40, 60, -60, 80, -80, 100, -100};
  const Vec away = normalized_or(from - threat, {1, 0});
  const auto run = [&](Vec direction) {
    return open_length(nav, from, direction, sight + radius) - radius;
  };
  if (run(away) > open_share * sight) {
    return std::nullopt;
  }
  // A smaller gain than this would only keep it fidgeting in its corner.
  float farthest = length(from - threat) + radius;
  Vec best;
  for (const double degrees : turns_in_degrees) {
    const Vec direction = turned(away, degrees / 360);
    if (const float distance = length(from + direction * run(direction) - threat);
        distance > farthest) {
      farthest = distance;
      best = direction;
    }
  }
  return best;
}

std::optional<Vec> way_to_flee(Navigator& navigator, const NavQuery& nav, const Errand& threat,
                               float sight, const Tick& tick) {
  const std::optional<Vec> by_route =
      tick.has_routes ? navigator.escape(threat, tick) : std::nullopt;
  return by_route ? normalized_or(*by_route, {})
                  : best_escape(nav.from(threat.body, threat.filter), threat.body.centre,
                                threat.body.radius, threat.anchor.centre, sight);
}

}  // namespace beset::internal
