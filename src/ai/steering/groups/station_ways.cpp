#include "ai/steering/groups/station_ways.h"

namespace beset::internal {
namespace {

bool goes_straight_to(const NavView& nav, Vec point) {
  const auto [from, radius] = Ball(nav.spot());
  return nav.can_reach(from, point, radius) && nav.is_easy_going(from, point);
}

// The farthest of the next few patches that it can go straight to. It drops those that it passes.
std::optional<Vec> next_in_sight(const Roadmap& map, std::span<const uint16_t>& path,
                                 const NavView& nav) {
  const size_t ahead = path.size() - 1;
  size_t tried = SIZE_MAX;
  for (const size_t most : {8U, 5U, 3U, 2U, 1U}) {
    const size_t stride = std::min(most, ahead);
    const Spot& spot = map.patches[path[ahead - stride]].spot;
    if (std::exchange(tried, stride) != stride && goes_straight_to(nav, spot.centre) &&
        nav.leads_to(spot)) {
      path = path.first(path.size() - stride);
      return spot.centre;
    }
  }
  return std::nullopt;
}

// To the next patch, or the middle of the last, where a corner or a door is in the way. It goes by
// the middle of its own patch, or by one of that patch's ways out.
std::optional<Waypoints> round_a_corner(const Roadmap& map, std::span<const uint16_t> path,
                                        const NavView& nav) {
  const uint32_t own = path.back();
  const uint32_t next = path[path.size() - std::min<size_t>(path.size(), 2)];
  const Spot& end = map.patches[next].spot;
  // It can slide round what it only brushes.
  const float radius = nav.spot().radius / 2;
  const auto leads_on = [&](Vec point) {
    if (!nav.can_reach(nav.spot().centre, point, radius)) {
      return false;
    }
    const NavView there = nav.from(nav.locate(point));
    return there.can_reach(point, end.centre, radius) && there.leads_to(end);
  };
  const std::span<const Roadmap::Way> ways = map.ways_from(own);
  const auto door = std::ranges::find(ways, next, &Roadmap::Way::to);
  const Vec middle = map.patches[own].spot.centre;
  for (const Vec point : {end.centre, door != ways.end() ? door->via : middle, middle}) {
    if (leads_on(point)) {
      return Waypoints{point, end.centre};
    }
  }
  const auto other = std::ranges::find_if(ways, leads_on, &Roadmap::Way::via);
  return other != ways.end() ? std::optional(Waypoints{other->via, end.centre}) : std::nullopt;
}

}  // namespace

std::optional<Waypoints> waypoints_along(const Roadmap& map, std::span<const uint16_t> path,
                                         const NavView& nav) {
  const std::optional<Vec> first = next_in_sight(map, path, nav);
  if (!first || path.size() == 1) {
    return first ? Waypoints{*first, *first} : round_a_corner(map, path, nav);
  }
  const NavView there = nav.from(nav.locate(*first));
  std::optional<Vec> second = next_in_sight(map, path, there);
  if (const std::optional<Waypoints> round =
          second ? std::nullopt : round_a_corner(map, path, there)) {
    second = round->first != *first ? round->first : round->second;
  }
  return Waypoints{*first, second.value_or(*first)};
}

std::optional<Waypoints> waypoints_beside(const Spot& leader, const Waypoints& leaders,
                                          float farthest, const NavView& nav) {
  const Vec offset = capped(nav.spot().centre - leader.centre, farthest);
  const std::optional<Box>& bounds = nav.bounds;
  const Vec beside = leaders.first + offset;
  if ((!bounds || bounds->widened(-nav.spot().radius).contains(beside)) &&
      goes_straight_to(nav, beside)) {
    return Waypoints{beside, beside};
  }
  if (goes_straight_to(nav, leaders.first)) {
    return leaders;
  }
  if (goes_straight_to(nav, leader.centre) && nav.leads_to(leader)) {
    return Waypoints{leader.centre, leaders.first};
  }
  return std::nullopt;
}

}  // namespace beset::internal
