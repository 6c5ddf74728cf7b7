#include "ai/steering/groups/station_ways.h"

namespace beset::internal {
namespace {

bool goes_straight_to(const NavView& nav, Vec point) {
  const auto [from, radius] = Ball(nav.spot());
  return nav.can_reach(from, point, radius) && nav.is_easy_going(from, point);
}

// The farthest of the next few patches that it can go straight to. It drops those that it passes.
std::optional<Vec> next_on(const Roadmap& map, std::span<const uint16_t>& path,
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
  // Failing those, a door into the next, or the middle of its own. It can slide round a corner.
  const auto [from, radius] = Ball(nav.spot());
  const auto serves = [&, from = from, radius = radius](Vec point) {
    return (ahead == 0 || length_squared(point - from) > square(radius)) &&
           nav.can_reach(from, point, radius / 2);
  };
  if (ahead > 0) {
    const std::span<const Roadmap::Way> ways = map.ways_from(path[ahead]);
    const auto way = std::ranges::find(ways, path[ahead - 1], &Roadmap::Way::to);
    for (const Vec point :
         {map.patches[path[ahead - 1]].spot.centre, way != ways.end() ? way->via : from}) {
      if (serves(point)) {
        path = path.first(ahead);
        return point;
      }
    }
  }
  const Vec own = map.patches[path[ahead]].spot.centre;
  return serves(own) ? std::optional(own) : std::nullopt;
}

}  // namespace

std::optional<Waypoints> waypoints_along(const Roadmap& map, std::span<const uint16_t> path,
                                         const NavView& nav) {
  const std::optional<Vec> first = next_on(map, path, nav);
  if (!first) {
    return std::nullopt;
  }
  const bool is_last = path.size() == 1 && *first == map.patches[path[0]].spot.centre;
  return Waypoints{
      *first, is_last ? *first : next_on(map, path, nav.from(nav.locate(*first))).value_or(*first)};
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
