#include "core/surface/scouts.h"

#include "core/play/arena.h"
#include "core/surface/walker.h"

namespace beset::lab {

namespace {

// The runtime promises BESET_FLAG_NO_ROUTE within 3 s, and coarse ticks get there soonest.
constexpr float scout_tick_rate = 15;
constexpr int scout_patience_ticks = 50;

KindDef scout_of(float radius) {
  KindDef scout;
  scout.name = "scout";
  scout.radius = std::max(radius, internal::limits::smallest_length);
  scout.speed = std::min(scout.radius * scout_tick_rate / 2, internal::limits::speed);
  scout.passes_through = BESET_ALL_LAYERS;
  return scout;
}

World scouting(const World& world, const KindDef& scout, std::span<const Vec> starts,
               std::span<const Vec> goals, float goal_radius) {
  WorldDef own;
  own.tick_rate = scout_tick_rate;
  own.capacity = static_cast<uint32_t>(starts.size());
  own.route_budget *= 64;
  World arena = arena_like(world, own, scout);
  for (const Vec goal : goals) {
    add_goal(arena, goal, goal_radius);
  }
  std::vector<Vec3> places(starts.size());
  std::ranges::transform(starts, places.begin(), in_arena);
  require(arena.spawn(0, places));
  return arena;
}

// A new world hands out its slots in order, and reads them so.
std::vector<bool> routes_in(const World& arena) {
  std::vector<beset_flags> flags(arena.enemy_count());
  ReadDef read;
  read.capacity = arena.enemy_count();
  read.flags.data = flags.data();
  require(arena.read(read));
  std::vector<bool> found(flags.size());
  for (size_t index = 0; index < flags.size(); ++index) {
    found[index] = (flags[index] & BESET_FLAG_NO_ROUTE) == 0;
  }
  return found;
}

std::vector<Vec> straight_way(const Walker& walker, Vec from, Vec to) {
  constexpr float most_points = 4096;
  const float spacing = walker.floor_gap() / 8;
  const int count =
      static_cast<int>(std::clamp(std::ceil(length(to - from) / spacing), 1.0F, most_points));
  std::vector<Vec> way;
  Vec feet = from;
  for (int index = 1; index <= count; ++index) {
    const Vec next = lerp(from, to, static_cast<float>(index) / static_cast<float>(count));
    feet = way.emplace_back(walker.walk(feet, next));
    if (length(planar(feet - next)) > spacing / 4) {
      return {};
    }
  }
  return std::abs(feet.z - to.z) < walker.floor_gap() / 2 ? way : std::vector<Vec>();
}

}  // namespace

std::vector<bool> have_routes(const World& world, const KindDef& kind, std::span<const Vec> starts,
                              std::span<const Vec> goals, float goal_radius) {
  if (starts.empty() || goals.empty()) {
    return std::vector<bool>(starts.size(), true);
  }
  KindDef scout = scout_of(kind.radius * kind.size_scale.high);
  // So that it answers for where it starts.
  scout.speed /= scout_patience_ticks;
  scout.links = kind.links;
  scout.flies_over = kind.flies_over;
  World arena = scouting(world, scout, starts, goals, goal_radius);
  for (int tick = 0; tick < scout_patience_ticks; ++tick) {
    require(arena.step());
  }
  return routes_in(arena);
}

std::vector<Vec> joined_to(const World& world, float radius, Vec goal, std::vector<Vec> places) {
  const std::vector<bool> is_joined =
      have_routes(world, scout_of(radius), places, {&goal, 1}, radius);
  size_t kept = 0;
  for (size_t index = 0; index < places.size(); ++index) {
    places[kept] = places[index];
    kept += is_joined[index] ? 1U : 0U;
  }
  places.resize(kept);
  return places;
}

std::vector<Vec> way_between(const World& world, float radius, Vec from, Vec to) {
  constexpr size_t most_ticks = 1 << 18;
  const Walker walker(world);
  std::vector<Vec> way = straight_way(walker, from, to);
  if (!way.empty()) {
    return way;
  }
  const KindDef scout = scout_of(std::max(radius, walker.floor_gap() / 20));
  World arena = scouting(world, scout, {&from, 1}, {&to, 1}, scout.radius);
  Vec last = from;
  for (int idle = 0; idle < scout_patience_ticks && arena.tick() < most_ticks; ++idle) {
    require(arena.step());
    const Vec feet = place_in(arena);
    if (length(planar(to - feet)) < 3 * scout.radius &&
        std::abs(to.z - feet.z) < walker.floor_gap()) {
      way.push_back(to);
      return way;
    }
    if (length(feet - last) > 0.75F * scout.radius) {
      last = way.emplace_back(feet);
      idle = routes_in(arena)[0] ? 0 : idle;
    }
  }
  return {to};
}

}  // namespace beset::lab
