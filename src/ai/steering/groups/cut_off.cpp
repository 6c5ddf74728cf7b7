#include "ai/steering/groups/cut_off.h"

#include "agents/batches.h"

namespace beset::internal {
namespace {

// Any more would each wait too long for a turn.
constexpr uint32_t most_targets_cut_off = 8;
constexpr uint32_t largest_squad = 16;

// A target that has slowed to this share of an enemy's speed need only be chased.
constexpr float chases_below_pace = 0.6F;

bool could_cut_off(const SteeringView& view, uint32_t row) {
  const uint32_t target = view.choice.target[row];
  const float speed = view.bodies.speed[row];
  return (view.steering.flags[row] & (steering_flag::encircling | steering_flag::deploying)) != 0 &&
         target < view.targets.slots.used() && speed > 0 &&
         view.targets.list[target].pace > chases_below_pace * speed;
}

// Half of them go for a target that they can run straight at, so the horde always closes in too.
// With no walls there are fewer ways to close, and three in four do.
bool presses_on(const SteeringView& view, uint32_t row) {
  const uint32_t slot = view.agents.slot[row];
  return view.tick.has_routes
             ? slot % 2 == 0 && (view.routes.flags[row] & route_flag::line_blocked) == 0
             : slot % 4 != 1;
}

// Whose size the roadmap is made for. Larger ones go straight for the target, so it is the largest
// that a good part of them are as large as.
uint32_t typical_row(const SteeringView& view, std::span<const uint32_t> sample) {
  constexpr size_t least_share = 4;
  const auto rank_of = [&](uint32_t row) {
    const Kind& kind = view.agents.kind_of(row);
    const auto alike = [&](bool as_large) {
      return static_cast<size_t>(std::ranges::count_if(sample, [&](uint32_t other) {
        const Kind& others = view.agents.kind_of(other);
        return others.filter() == kind.filter() && (!as_large || others.radius >= kind.radius);
      }));
    };
    const size_t peers = alike(false);
    return std::tuple(
        peers, alike(true) * least_share >= peers, kind.radius,
        !view.hazards.is_enabled() || view.hazards.filter_for_routes(kind, row) == kind.filter());
  };
  return std::ranges::max(sample, {}, rank_of);
}

void send_to(const SteeringView& view, uint32_t row, const Waypoints& waypoints) {
  const uint32_t slot = view.agents.slot[row];
  view.stations.waypoint[slot] = waypoints.first;
  view.stations.next_waypoint[slot] = waypoints.second;
  view.stations.flags[row] |= station_flag::sent;
}

}  // namespace

bool CutOffs::reserve(const Agents& agents, const Targets& targets) {
  return map_.reserve() && walks_.reserve() && members_.reserve(agents.room()) &&
         hunters_.resize(targets.slots.used());
}

uint32_t CutOffs::take_turn(const SteeringView& view) {
  const Tick& tick = view.tick;
  const uint32_t gap = tick.period(seconds_between::checks);
  if (tick.number % gap != 0) {
    return no_target;
  }
  std::ranges::fill(hunters_, 0);
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    if (could_cut_off(view, row)) {
      ++hunters_[view.choice.target[row]];
    }
  }
  // One alone has nobody to leave the chase to.
  constexpr uint32_t fewest = 2;
  std::array<uint32_t, most_targets_cut_off> targets;
  uint32_t count = 0;
  for (uint32_t target = 0; target < hunters_.count(); ++target) {
    hunters_[target] = hunters_[target] >= fewest && count < targets.size() ? hunters_[target] : 0;
    if (hunters_[target] > 0) {
      targets[count++] = target;
    }
  }
  for_each_with(view.agents, view.stations.flags, UINT32_MAX, [&](uint32_t row) {
    if (!could_cut_off(view, row) || hunters_[view.choice.target[row]] == 0) {
      view.stations.flags[row] = 0;
    }
  });
  const uint64_t turn =
      tick.number / gap % std::max(count, tick.period(seconds_between::slow_checks) / gap);
  return turn < count ? targets[static_cast<size_t>(turn)] : no_target;
}

void CutOffs::list_members(const SteeringView& view, uint32_t target) {
  members_.clear();
  for_each_row_that(
      view.agents, [&](size_t row) { return view.choice.target[row] == target; },
      [&](uint32_t row) {
        if (could_cut_off(view, row)) {
          members_.push_reserved({row, Roadmap::none, Roadmap::none});
        }
      });
}

void CutOffs::place_members(const SteeringView& view, uint32_t target) {
  std::array<uint32_t, 16> sample{};
  const size_t sampled = std::min(sample.size(), members_.size());
  for (size_t index = 0; index < sampled; ++index) {
    sample[index] = members_[index * members_.size() / sampled].row;
  }
  const Errand errand =
      errand_to(view, typical_row(view, std::span(sample).first(sampled)), target);
  view.navigator.map_round(errand, map_, view.tick);
  const float widest = std::max(map_.lattice.profile.radius, errand.body.radius);
  for (Member& member : members_) {
    const uint32_t row = member.row;
    const uint32_t slot = view.agents.slot[row];
    const Spot body = view.bodies.spot(row);
    const uint32_t flags = std::exchange(view.stations.flags[row], 0);
    // One that loses sight of it carries on for a moment, or it would dither at every corner.
    constexpr uint32_t carrying_on = station_flag::sitting_out(4);
    if (const bool presses = presses_on(view, row); presses || flags >= station_flag::one_pause) {
      view.stations.flags[row] = presses ? carrying_on : flags - station_flag::one_pause;
      continue;
    }
    if ((flags & station_flag::leads) != 0) {
      member.station = map_.patch_at({{view.stations.place[slot]}, view.stations.height[slot]});
    }
    if (body.radius <= widest && body.triangle != stranded &&
        view.hazards.filter_for_routes(view.agents.kind_of(row), row) == errand.filter) {
      member.patch = map_.patch_at(body);
    }
  }
  members_.erase_if([](const Member& member) { return member.patch == Roadmap::none; });
}

// Leaders stay leaders. Rows are in order of place, so new ones at even steps are a fair sample.
std::span<CutOffs::Member> CutOffs::pick_leaders() {
  const size_t count = std::min<size_t>(members_.size(), RoadmapWalks::most_starts);
  size_t picked = 0;
  for (size_t index = 0; index < members_.size() && picked < count; ++index) {
    if (members_[index].station != Roadmap::none) {
      std::swap(members_[index], members_[picked++]);
    }
  }
  const size_t kept = picked;
  for (; picked < count; ++picked) {
    std::swap(members_[picked],
              members_[kept + (picked - kept) * (members_.size() - kept) / (count - kept)]);
  }
  const std::span<Member> leaders(members_.data(), count);
  // The nearest choose first.
  std::ranges::sort(leaders, {}, [&](const Member& leader) {
    return std::pair(map_.patches[leader.patch].distance, leader.row);
  });
  return leaders;
}

std::optional<Waypoints> CutOffs::station_leader(const SteeringView& view, Cover& cover,
                                                 uint32_t leader) {
  const auto [row, patch, old] = members_[leader];
  if (old != Roadmap::none) {
    cover.add_station(map_, old, -1);
  }
  const NavView nav = view.nav.of_enemy(view, row);
  uint32_t station = cover.best_station(map_, walks_, leader, view.bodies.speed[row], old);
  // The roadmap knows nothing of obstacles.
  while (view.nav.has_solids &&
         !nav.from(map_.patches[station].spot)
              .fits({map_.patches[station].spot.centre, nav.spot().radius / 2}) &&
         cover.rule_out(station)) {
    station = cover.best_station(map_, walks_, leader, view.bodies.speed[row], old);
  }
  cover.add_station(map_, station, 1);
  const uint32_t slot = view.agents.slot[row];
  view.stations.place[slot] = map_.patches[station].spot.centre;
  view.stations.height[slot] = map_.patches[station].spot.height;
  view.stations.flags[row] = station_flag::leads;
  std::array<uint16_t, Roadmap::most_patches> room;
  const std::span<const uint16_t> path = walks_.way_back(map_, leader, station, room);
  const std::optional<Waypoints> waypoints =
      path.empty() ? std::nullopt : waypoints_along(map_, path, nav);
  if (waypoints) {
    send_to(view, row, *waypoints);
  } else {
    // To try again at once would only undo what the route has done meanwhile.
    view.stations.flags[row] = station_flag::sitting_out(12);
  }
  return waypoints;
}

void CutOffs::send_followers(const SteeringView& view, std::span<Squad> squads) {
  constexpr float spread_in_radii = 2.5F;
  std::array<uint8_t, Roadmap::most_patches> leaders;
  leaders.fill(UINT8_MAX);
  const float crowd = std::min<float>(
      static_cast<float>(members_.size()) / static_cast<float>(std::max<size_t>(squads.size(), 1)),
      largest_squad);
  for (const Member& member : std::span(members_).subspan(squads.size())) {
    uint8_t& leader = leaders[member.patch];
    leader =
        leader != UINT8_MAX ? leader : static_cast<uint8_t>(walks_.nearest_start(member.patch));
    Squad& squad = squads[leader];
    if (!squad.waypoints || squad.size == largest_squad) {
      continue;
    }
    ++squad.size;
    const std::optional<Waypoints> waypoints =
        waypoints_beside(view.bodies.spot(members_[leader].row), *squad.waypoints,
                         spread_in_radii * view.bodies.radius[member.row] * std::sqrt(crowd),
                         view.nav.of_enemy(view, member.row));
    if (waypoints) {
      send_to(view, member.row, *waypoints);
    }
  }
}

void CutOffs::plan(const SteeringView& view) {
  const uint32_t target = take_turn(view);
  if (target == no_target) {
    return;
  }
  list_members(view, target);
  place_members(view, target);
  if (members_.empty()) {
    return;
  }
  const std::span<const Member> leaders = pick_leaders();
  std::array<uint16_t, RoadmapWalks::most_starts> starts;
  std::ranges::transform(leaders, starts.begin(), &Member::patch);
  walks_.measure(map_, std::span(starts).first(leaders.size()));
  Cover cover;
  cover.weigh(map_, view.targets.list[target], view.targets.spot(target).centre);
  for (const Member& leader : leaders) {
    if (leader.station != Roadmap::none) {
      cover.add_station(map_, leader.station, 1);
    }
  }
  std::array<Squad, RoadmapWalks::most_starts> squads;
  for (uint32_t leader = 0; leader < leaders.size(); ++leader) {
    squads[leader].waypoints = station_leader(view, cover, leader);
  }
  send_followers(view, std::span(squads).first(leaders.size()));
}

}  // namespace beset::internal
