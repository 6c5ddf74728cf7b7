#include "spawn/places.h"

namespace beset::internal {

namespace {

constexpr int most_tries = 48;
// The sine of the widest angle from straight ahead or behind.
constexpr float widest_side = 0.86F;

}  // namespace

bool is_in_any_view(const Targets& targets, const Ball& body) {
  bool is_seen = false;
  targets.for_each([&](uint32_t slot) {
    const Quarry& quarry = targets.quarries[slot];
    Vec offset = body.centre - targets.list[slot].frame_end;
    // A view with no depth sees through all of it.
    offset.z = quarry.view.low.z < quarry.view.high.z ? offset.z : quarry.view.low.z;
    is_seen = is_seen ||
              (quarry.has_view() && quarry.view.squared_distance_to(offset) < square(body.radius));
  });
  return is_seen;
}

beset_range usual_distance(const Quarry& quarry, float radius) {
  if (!quarry.has_view()) {
    return {40 * radius + quarry.radius, 50 * radius + quarry.radius};
  }
  const auto [low, high] = quarry.view;
  const float to_edge = std::max(std::min({-low.x, -low.y, high.x, high.y}), 0.0F);
  return {to_edge + radius, length(highest(high, Vec{} - low)) + 8 * radius};
}

Placer::Placer(const Surroundings& round, const Kind& kind, uint32_t target, beset_range distance,
               uint64_t seed)
    : round_(round),
      walls_(round.scenery, kind.flies_over),
      gait_{kind.largest_radius(), kind.flies_over},
      target_(round.targets.list[target]),
      quarry_(round.targets.quarries[target]),
      distance_(distance.high > 0 ? distance : usual_distance(quarry_, gait_.radius)),
      random_(round.tick.seed + seed * 0x9E3779B97F4A7C15U, target, round.tick.number,
              Purpose::find_place) {
  // By default, it fits a small arena.
  if (const std::optional<Box>& bounds = walls_.bounds();
      bounds && distance.high == 0 && !quarry_.has_view()) {
    const float farthest =
        length(highest(bounds->high - target_.frame_end, target_.frame_end - bounds->low));
    distance_ = {std::min(distance_.low, 0.55F * farthest),
                 std::min(distance_.high, 0.9F * farthest)};
  }
}

// Other players that have no view get as much room as this one.
bool Placer::is_unseen(Vec place) const {
  bool is_clear = !is_in_any_view(round_.targets, {place, gait_.radius});
  round_.targets.for_each([&](uint32_t slot) {
    const Target& other = round_.targets.list[slot];
    const Quarry& quarry = round_.targets.quarries[slot];
    const bool needs_room = &other != &target_ && other.kind == target_.kind && !quarry.has_view();
    const float room = std::max(quarry.radius + gait_.radius, needs_room ? distance_.low : 0);
    is_clear = is_clear && length_squared(place - other.frame_end) >= square(room);
  });
  return is_clear;
}

bool Placer::is_free(Vec place, std::span<const beset_vec3> taken) const {
  const Horde& horde = round_.horde;
  const float radius = gait_.radius;
  if (std::max({std::abs(place.x), std::abs(place.y), std::abs(place.z)}) > limits::coordinate ||
      walls_.in_outline(place) || walls_.signed_distance(place, 2 * radius) < radius) {
    return false;
  }
  bool is_clear = std::ranges::none_of(taken, [&](const beset_vec3& other) {
    return length_squared(Vec{other.x, other.y, other.z} - place) < square(2 * radius);
  });
  round_.grid.for_each_in({place, radius}, horde, [&](uint32_t row) {
    is_clear = is_clear && (length_squared(horde.columns.position.get(row) - place) >=
                                square(radius + horde.columns.radius[row]) ||
                            !horde.is_on_floor(row, quarry_.height));
  });
  return is_clear;
}

bool Placer::has_a_way(Vec place) {
  const Ball anchor{target_.frame_end, quarry_.radius};
  if (!walls_.has_faces() ||
      in_plain_reach(walls_, place, gait_.radius, anchor.centre, anchor.radius)) {
    return true;
  }
  if (nodes_ == nullptr && !lacks_memory) {
    nodes_ = round_.routes.start_flood(round_.flood, gait_, anchor, 2 * distance_.high,
                                       round_.scenery, round_.tick);
    lacks_memory = nodes_ == nullptr;
  }
  return !lacks_memory && round_.flood.reaches(*nodes_, place);
}

std::optional<Vec> Placer::next(beset_side side, std::span<const beset_vec3> taken) {
  const Vec facing = target_.given_facing.value_or(quarry_.facing);
  for (int tries = 0; tries < most_tries; ++tries) {
    Vec way = random_.direction(round_.horde.dimensions);
    if (side != BESET_SIDE_AROUND) {
      const float spread = widest_side * std::sqrt(random_.share());
      way = direction_or(way * spread + facing * (side == BESET_SIDE_AHEAD ? 1.0F : -1.0F), way);
    }
    const Vec place = target_.frame_end + way * random_.between(distance_.low, distance_.high);
    if (is_unseen(place) && is_free(place, taken) && has_a_way(place)) {
      return place;
    }
  }
  return std::nullopt;
}

}  // namespace beset::internal
