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
    const TargetState& target_state = targets.states[slot];
    Vec offset = body.centre - targets.list[slot].frame_end;
    // A view with no depth sees through all of it.
    offset.z =
        target_state.view.low.z < target_state.view.high.z ? offset.z : target_state.view.low.z;
    is_seen = is_seen || (target_state.has_view() &&
                          target_state.view.squared_distance_to(offset) < square(body.radius));
  });
  return is_seen;
}

beset_range usual_distance(const TargetState& target_state, float radius) {
  constexpr beset_range screen_in_radii{40, 50};
  constexpr float past_corner_in_radii = 8;
  if (!target_state.has_view()) {
    return {screen_in_radii.low * radius + target_state.radius,
            screen_in_radii.high * radius + target_state.radius};
  }
  const auto [low, high] = target_state.view;
  const float to_edge = std::max(std::min({-low.x, -low.y, high.x, high.y}), 0.0F);
  return {to_edge + radius, length(highest(high, Vec{} - low)) + past_corner_in_radii * radius};
}

Placer::Placer(const SpawnView& view, const Kind& kind, uint32_t target, beset_range distance,
               uint64_t seed)
    : view_(view),
      kind_(kind),
      radius_(kind.largest_radius()),
      target_(view.targets.list[target]),
      target_state_(view.targets.states[target]),
      anchor_(
          view.nav.ground_near({{target_.frame_end, target_state_.radius}, target_state_.height})),
      distance_(distance.high > 0 ? distance : usual_distance(target_state_, radius_)),
      random_(view.tick.seed + seed * 0x9E3779B97F4A7C15U, target, view.tick.number,
              Purpose::find_place) {
  // By default, it fits a small arena.
  if (const std::optional<Box>& bounds = view.nav.bounds ? view.nav.bounds : view.nav.ground;
      bounds && distance.high == 0 && !target_state_.has_view()) {
    constexpr beset_range most_shares{0.55F, 0.9F};
    const float farthest =
        length(highest(bounds->high - target_.frame_end, target_.frame_end - bounds->low));
    distance_ = {std::min(distance_.low, most_shares.low * farthest),
                 std::min(distance_.high, most_shares.high * farthest)};
  }
}

// Other players that have no view get as much room as this one.
bool Placer::is_unseen(Vec place) const {
  bool is_clear = !is_in_any_view(view_.targets, {place, radius_});
  view_.targets.for_each([&](uint32_t slot) {
    const Target& other = view_.targets.list[slot];
    const TargetState& target_state = view_.targets.states[slot];
    const bool needs_room =
        &other != &target_ && other.kind == target_.kind && !target_state.has_view();
    const float room = std::max(target_state.radius + radius_, needs_room ? distance_.low : 0);
    is_clear = is_clear && length_squared(place - other.frame_end) >= square(room);
  });
  return is_clear;
}

bool Placer::is_free(const Spot& spot, std::span<const beset_vec3> taken) const {
  const Vec place = spot.centre;
  const float radius = radius_;
  if (std::max({std::abs(place.x), std::abs(place.y), std::abs(place.z)}) > limits::coordinate ||
      !view_.nav.from(spot, kind_.filter()).fits(spot)) {
    return false;
  }
  bool is_clear = std::ranges::none_of(taken, [&](const beset_vec3& other) {
    return length_squared(Vec{other.x, other.y, other.z} - place - Vec{0, 0, spot.height}) <
           square(2 * radius);
  });
  const Bodies& bodies = view_.bodies;
  view_.grid.for_each_in({place, radius}, view_.agents, [&](uint32_t row) {
    is_clear = is_clear && (length_squared(bodies.position.get(row) - place) >=
                                square(radius + bodies.radius[row]) ||
                            !bodies.is_on_floor(row, spot.height));
  });
  return is_clear;
}

bool Placer::is_reachable(const Spot& place) {
  if (!view_.nav.has_walls || view_.nav.from(place, kind_.filter()).can_touch(anchor_)) {
    return true;
  }
  if (!has_reach_test_ && !lacks_memory) {
    has_reach_test_ = view_.navigator.begin_reach_test(kind_, anchor_, 2 * distance_.high);
    lacks_memory = !has_reach_test_;
  }
  const std::optional<bool> is_reached =
      lacks_memory ? std::nullopt : view_.navigator.is_reachable(place);
  lacks_memory = !is_reached;
  return is_reached.value_or(false);
}

std::optional<Spot> Placer::next(beset_side side, std::span<const beset_vec3> taken) {
  const Vec facing = target_.given_facing.value_or(target_state_.facing);
  for (int tries = 0; tries < most_tries; ++tries) {
    Vec direction = random_.direction(view_.agents.dimensions);
    if (side != BESET_SIDE_AROUND) {
      const float spread = widest_side * std::sqrt(random_.share());
      direction = normalized_or(
          direction * spread + facing * (side == BESET_SIDE_AHEAD ? 1.0F : -1.0F), direction);
    }
    const Vec place =
        target_.frame_end + direction * random_.between(distance_.low, distance_.high);
    const std::optional<Spot> spot = view_.nav.any_storey_at(
        {{place, radius_}, target_state_.height}, view_.nav.has_surface ? random_.share() : 0);
    if (spot && is_unseen(place) && is_free(*spot, taken) && is_reachable(*spot)) {
      return spot;
    }
  }
  return std::nullopt;
}

}  // namespace beset::internal
