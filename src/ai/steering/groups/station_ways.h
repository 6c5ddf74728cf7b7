// The waypoints by which an enemy gets to its station.
#pragma once

#include "nav/nav_query.h"
#include "nav/roadmap.h"

namespace beset::internal {

// It can go straight to the first, and from there to the second.
struct Waypoints {
  Vec first;
  Vec second;
};

// For the body at the spot of `nav`. The path ends with the patch that it stands in.
std::optional<Waypoints> waypoints_along(const Roadmap& map, std::span<const uint16_t> path,
                                         const NavView& nav);
// For that body to keep its place beside a leader, or failing that to follow it.
std::optional<Waypoints> waypoints_beside(const Spot& leader, const Waypoints& leaders,
                                          float farthest, const NavView& nav);

}  // namespace beset::internal
