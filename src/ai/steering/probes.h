// Looking ahead for walls, one enemy at a time. Behaviours take turns at these, and remember the
// answers. All but one are for a 2D world.
#pragma once

#include <array>

#include "nav/nav_query.h"

namespace beset::internal {

// How far a thin line runs along the unit vector `direction` before a wall or the bounds, up to
// `most`.
float open_length(const NavView& nav, Vec from, Vec direction, float most);

struct Probe {
  Vec direction;
  float length;
};
using ProbeRing = std::array<Probe, 16>;
// The same in even steps all round the spot of `nav`, anticlockwise.
ProbeRing probe_all_round(const NavView& nav, float most);

// Whether the ground on the straight way to a goal near `centre` costs more than it need. The route
// to the centre then goes round it.
bool wades_needlessly(const NavView& nav, Vec from, Vec goal, Vec centre, float radius);

// Pulls a goal in towards the centre, at the spot of `nav`, until that body can stand on it and go
// straight to the centre. With no such place outside the centre's own body, it gives the centre.
Vec goal_in_the_open(const NavView& nav, float centre_radius, Vec goal);

// In any world: pulls a goal in towards `centre` until no solid is near the line between them.
Vec goal_clear_of_solids(const NavQuery& nav, Vec centre, Vec goal, float radius, beset_simd simd);

struct Fan {
  Vec from;
  Vec wanted;  // of length one
  float radius;
  float sight;
  float side;          // 1 to try left turns first, or -1
  float widest;        // in turns
  bool one_sided;      // the other side is not tried
  bool passes_bounds;  // straight on, the bounds are no wall
};
// The least turn from `wanted` that has room for the body, with some to spare.
std::optional<Vec> first_open_direction(const NavView& nav, const Fan& fan);

struct Swerve {
  Vec from;
  Vec route;  // this and the next are of length one
  Vec wanted;
  float radius;
  float distance;    // to where it wants to go
  float least_gain;  // along the route, for each unit that it goes
  float clearance;   // that it is known to have from any wall
};
// How much of `wanted` can be blended with the route and still leave the way open: 0 to 1.
float open_share_of_turn(const NavView& nav, const Swerve& swerve);

// The side on which a wall ahead ends sooner: 1 for the left, -1 for the right, or 0 if it goes on
// for more than `most` both ways.
float side_past_wall(const NavView& nav, const Fan& fan, float most);

inline constexpr float escape_sight_in_radii = 8;

// A unit vector: zero when it is cornered, and nothing when straight away will do. Where routes
// have no advice, it is the direction that ends farthest from the threat within `sight`.
std::optional<Vec> way_to_flee(Navigator& navigator, const NavQuery& nav, const Errand& threat,
                               float sight, const Tick& tick);

}  // namespace beset::internal
