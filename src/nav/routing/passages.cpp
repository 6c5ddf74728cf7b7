#include "nav/routing/passages.h"

namespace beset::internal {

namespace {

// A step that brushes a corner will do if there is a clear lane just beside it.
bool has_lane(const Walls& walls, Vec from, Vec to, float radius, float sweep, const Gap& gap) {
  const Vec aside = gap.normal * (radius - gap.distance);
  return gap.distance >= sweep ||
         (gap.distance > radius * brush_share && walls.is_clear(from + aside, to + aside, sweep) &&
          std::min(walls.room_in_bounds(from + aside), walls.room_in_bounds(to + aside)) >= sweep &&
          walls.nearest(lerp(from, to, 0.5F) + aside, sweep).distance >= sweep &&
          // Moving it aside must not itself take an end through too narrow a gap.
          walls.is_clear(from, from + aside, sweep) && walls.is_clear(to, to + aside, sweep));
}

}  // namespace

bool is_passable(const Walls& walls, Vec from, Vec to, float radius, float sweep) {
  const Gap gap = walls.nearest_to_segment(from, to, sweep);

  if (has_lane(walls, from, to, radius, sweep, gap)) {
    return true;
  }
  // At a tight junction neither end can move aside, so the lane must bend.
  constexpr float grazing_share = 0.75F;
  const std::optional<Vec> bend = gap.distance > radius * grazing_share
                                      ? ease_off_walls(walls, lerp(from, to, 0.5F), radius)
                                      : std::nullopt;
  const auto leads = [&](Vec start, Vec end) {
    return has_lane(walls, start, end, radius, sweep, walls.nearest_to_segment(start, end, sweep));
  };
  return bend && leads(from, *bend) && leads(*bend, to);
}

bool in_plain_reach(const Walls& walls, const Spot& target) {
  const auto [from, radius] = Ball(walls.spot());
  const float travel = std::max(0.0F, length(target.centre - from) - radius - target.radius);
  const Vec stop = from + normalized_or(target.centre - from, {}) * travel;
  return walls.is_clear_to(target, stop, sweep_radius(from, radius));
}

std::optional<Vec> middle_of_gap(const Walls& walls, Vec start, float radius, float range,
                                 float farthest) {
  constexpr float other_side_cosine = 0.6F;
  constexpr float widest_gap_in_radii = 2.6F;
  constexpr int rounds = 4;
  Vec place = start;
  for (int round = 0; length_squared(place - start) < square(farthest); ++round) {
    const Gap first = walls.nearest(place, range);
    Gap second{{}, range};
    walls.for_each_gap(place, range, [&](const Gap& gap) {
      second = dot(gap.normal, first.normal) < other_side_cosine && is_nearer(gap, second) ? gap
                                                                                           : second;
    });
    if (second.distance == range ||
        length(first.normal * first.distance - second.normal * second.distance) >
            widest_gap_in_radii * radius) {
      return std::nullopt;
    }
    if (round == rounds || first.distance == second.distance) {
      return first.distance >= sweep_radius(place, radius) ? std::optional(place) : std::nullopt;
    }
    const Vec apart = first.normal - second.normal;
    place = place + apart * ((second.distance - first.distance) / length_squared(apart));
  }
  return std::nullopt;
}

}  // namespace beset::internal
