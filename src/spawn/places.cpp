#include "spawn/places.h"

#include "ai/steering/probes.h"
#include "common/math/trig.h"

namespace beset::internal {

namespace {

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
      target_spot_(
          view.nav.ground_near({{target_.frame_end, target_state_.radius}, target_state_.height})),
      anchor_(target_spot_),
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
  if (!(view_.nav.has_walls || view_.nav.has_still_solids) || is_shut_in_ ||
      view_.nav.from(place, kind_.filter()).can_touch(anchor_)) {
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

std::optional<Spot> Placer::try_one(beset_side side, std::span<const beset_vec3> taken) {
  Vec direction = random_.direction(view_.agents.dimensions);
  if (side != BESET_SIDE_AROUND) {
    const Vec facing = target_.given_facing.value_or(target_state_.facing);
    const float spread = widest_side * std::sqrt(random_.share());
    direction = normalized_or(
        direction * spread + facing * (side == BESET_SIDE_AHEAD ? 1.0F : -1.0F), direction);
  }
  const Vec place = target_.frame_end + direction * random_.between(distance_.low, distance_.high);
  const std::optional<Spot> spot = view_.nav.any_storey_at(
      {{place, radius_}, target_state_.height}, view_.nav.has_surface ? random_.share() : 0);
  return spot && is_unseen(place) && is_free(*spot, taken) ? spot : std::nullopt;
}

std::optional<Spot> Placer::next(beset_side side, std::span<const beset_vec3> taken) {
  for (uint32_t tries = 0; tries < most_tries; ++tries) {
    if (const std::optional<Spot> spot = try_one(side, taken); spot && is_reachable(*spot)) {
      is_anchor_good_ = true;
      return spot;
    }
  }
  return turn_to_vantage() ? next(side, taken) : std::nullopt;
}

std::optional<Spot> Placer::next_vantage() {
  // In eight directions at each of 6, 12 and 24 radii.
  constexpr uint32_t directions = 8;
  constexpr uint32_t rings = 3;
  while (vantages_tried_ < rings * directions) {
    const uint32_t index = vantages_tried_++;
    const float distance = static_cast<float>(6U << (index / directions)) * radius_;
    const std::optional<Spot> spot = ground_at(distance, static_cast<double>(index) / directions);
    if (spot &&
        view_.nav.is_in_sight(*spot, kind_.tallness(radius_), target_spot_, view_.tick.simd) &&
        !is_reachable(*spot)) {
      return spot;
    }
  }
  return std::nullopt;
}

std::optional<Spot> Placer::ground_at(float distance, double turns) const {
  const Vec place = target_spot_.centre + turned({distance, 0}, turns);
  const Spot spot = view_.nav.ground_near({{place, radius_}, target_spot_.height});
  // The nearest ground to a point in a pit may be far from it.
  const bool is_there = length(spot.centre - place) < distance / 2;
  return is_there && view_.nav.from(spot, kind_.filter()).fits(spot) ? std::optional(spot)
                                                                     : std::nullopt;
}

bool Placer::is_marooned() {
  // About a radius apart, so that no corridor lies between two.
  constexpr float most_points = 256;
  const float distance = std::max(distance_.low, distance_.high / 2);
  const auto points = static_cast<int>(std::min(7 * distance / radius_, most_points)) + 1;
  for (int index = 0; index < points; ++index) {
    if (const std::optional<Spot> spot = ground_at(distance, static_cast<double>(index) / points);
        spot && is_reachable(*spot)) {
      return false;
    }
  }
  return true;
}

bool Placer::turn_to_vantage() {
  if (!is_anchor_good_ && has_reach_test_ && view_.agents.dimensions == 3) {
    // Waves then come to wait outside, as at a hatch.
    is_anchor_good_ = true;
    is_shut_in_ = view_.navigator.is_shut_in(distance_.low);
    return is_shut_in_;
  }
  if (is_anchor_good_ || !view_.nav.has_walls) {
    return false;
  }
  const std::optional<Spot> vantage = next_vantage();
  is_anchor_good_ = !vantage || !is_marooned();
  if (is_anchor_good_ || lacks_memory) {
    return false;
  }
  anchor_ = *vantage;
  has_reach_test_ = false;
  return true;
}

Spot Placer::along_facing(float distance) const {
  const Vec direction =
      target_.given_facing.value_or(target_state_.facing) * (distance < 0 ? -1.0F : 1.0F);
  const NavView nav = view_.nav.from(anchor_, kind_.filter());
  const float open = open_length(nav, anchor_.centre, direction, std::abs(distance) + radius_);
  return nav.locate(anchor_.centre + direction * std::max(open - radius_, 0.0F));
}

std::array<float, Placer::most_tries> Placer::walks_to(const Spot& end) {
  std::array<float, most_tries> walks{};
  bool has_begun = false;
  for (uint32_t index = 0; index < candidate_count_; ++index) {
    const Spot& place = candidates_[index];
    if (view_.nav.from(place, kind_.filter()).can_touch(end)) {
      walks[index] = length(place.centre - end.centre);
      continue;
    }
    if (!std::exchange(has_begun, true)) {
      has_reach_test_ = false;
      lacks_memory =
          lacks_memory || !view_.navigator.begin_reach_test(kind_, end, 2 * distance_.high);
    }
    const std::optional<float> walk =
        lacks_memory ? std::nullopt : view_.navigator.walk_from(place);
    lacks_memory = !walk;
    walks[index] = walk.value_or(infinity);
  }
  return walks;
}

// A body comes from behind if it has less far to walk to a point behind the target than to one
// ahead. In the open, the difference over the length between the two is the cosine of its bearing.
void Placer::find_candidates(beset_side side) {
  constexpr float least_cosine = 0.5F;
  constexpr float reach_share = 0.25F;  // of the least distance, from the target to each point
  constexpr float least_reach_in_radii = 4;
  const float reach = std::max(reach_share * distance_.low, least_reach_in_radii * radius_);
  const Spot near_end = along_facing(side == BESET_SIDE_AHEAD ? reach : -reach);
  const Spot far_end = along_facing(side == BESET_SIDE_AHEAD ? -reach : reach);
  // In a narrow corridor, most tries are in a wall.
  for (uint32_t tries = 0; tries < 4 * most_tries && candidate_count_ < most_tries; ++tries) {
    if (const std::optional<Spot> spot = try_one(BESET_SIDE_AROUND, {})) {
      candidates_[candidate_count_++] = *spot;
    }
  }
  const std::array to_near = walks_to(near_end);
  const std::array to_far = walks_to(far_end);
  const float least_lead = least_cosine * length(far_end.centre - near_end.centre);
  const uint32_t tested = std::exchange(candidate_count_, 0);
  for (uint32_t index = 0; index < tested; ++index) {
    if (to_near[index] <= 2 * distance_.high && to_near[index] + least_lead < to_far[index]) {
      candidates_[candidate_count_++] = candidates_[index];
    }
  }
}

std::optional<Spot> Placer::next_by_route(beset_side side) {
  if (!view_.nav.has_walls) {
    return next(side);
  }
  for (bool may_search = true; candidate_count_ > 0 || may_search;) {
    if (candidate_count_ == 0) {
      find_candidates(side);
      may_search = false;
    } else if (const Spot& spot = candidates_[--candidate_count_]; is_free(spot, {})) {
      is_anchor_good_ = true;
      return spot;
    }
  }
  return turn_to_vantage() ? next_by_route(side) : std::nullopt;
}

}  // namespace beset::internal
