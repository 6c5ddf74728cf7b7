// These numbers were searched together, against laps and the players that beset exploit finds.
#include "ai/steering/groups/cover.h"

namespace beset::internal {
namespace {

// The ground that the target would come to through each patch. Doors and junctions have the most.
void find_traffic(const Roadmap& map, std::span<float> traffic) {
  // So that it spreads across a corridor, and does not keep to the shortest line.
  constexpr float least_slope = 0.3F;
  std::ranges::transform(map.patches, traffic.begin(), &Roadmap::Patch::area);
  for (uint32_t patch = map.patches.count(); patch-- > 1;) {
    const auto share_of = [&](const Roadmap::Way& way) {
      const float gain = map.patches[patch].distance - map.patches[way.to].distance;
      return gain > 0 ? map.patches[way.to].area * (gain / way.length + least_slope) : 0;
    };
    float all = 1e-6F;
    for (const Roadmap::Way& way : map.ways_from(patch)) {
      all += share_of(way);
    }
    const float each = traffic[patch] / all;
    for (const Roadmap::Way& way : map.ways_from(patch)) {
      traffic[way.to] += each * share_of(way);
    }
  }
}

}  // namespace

void Cover::weigh(const Roadmap& map, const Target& target, Vec position) {
  constexpr float bearing_seconds = 2.75F;  // further on, a way is as much ahead as it began
  constexpr float extra_ahead = 0.8F;
  constexpr float ahead_fades_per_second = 0.05F;
  constexpr float horizon_seconds = 11;
  constexpr float worth_beyond_horizon = 0.2F;
  const Vec heading = capped(target.trend * (1 / target.pace), 1);
  ByPatch traffic;
  find_traffic(map, traffic);
  ByPatch ahead;  // from 1 if the way there starts as the target is running, to -1
  stations_ = 0;
  for (uint32_t at = 0; at < map.patches.count(); ++at) {
    const Roadmap::Patch& patch = map.patches[at];
    const float seconds = patch.distance / target.pace;
    ahead[at] = at == 0 || seconds < bearing_seconds
                    ? dot(heading, normalized_or(patch.spot.centre - position, {}))
                    : ahead[patch.parent];
    const float likelihood = 1 + extra_ahead * ahead[at] / (1 + seconds * ahead_fades_per_second);
    const float nearness = worth_beyond_horizon + 1 / (1 + square(seconds / horizon_seconds));
    const float use = std::sqrt(std::sqrt(traffic[at]));
    x_[at] = patch.spot.centre.x;
    y_[at] = patch.spot.centre.y;
    seconds_[at] = seconds;
    worth_[at] = likelihood * nearness * use / patch.cost;
    covered_[at] = 0;
    visited_[at] = 0;
  }
}

// It spreads along the ways, so it stops at a wall and keeps to its storey.
void Cover::add_station(const Roadmap& map, uint32_t patch, float weight) {
  constexpr float radius_in_blocks = 3.7F;
  // It covers less to its sides than before and behind it, so stations make lines across a way.
  constexpr float narrowing = 1.5F;
  // Beyond a place with this share it covers next to nothing, and most of the work would be there.
  constexpr float rim_share = 0.4F;
  const float per_squared = 1 / square(radius_in_blocks * map.block_length());
  std::array<uint16_t, Roadmap::most_patches + 1> found;
  found[0] = static_cast<uint16_t>(patch);
  size_t count = 1;
  visited_[patch] = ++stations_;
  for (size_t done = 0; done < count; ++done) {
    const uint32_t at = found[done];
    const float along = square(map.patches[at].distance - map.patches[patch].distance);
    const float across =
        std::max(square(x_[at] - x_[patch]) + square(y_[at] - y_[patch]) - along, 0.0F);
    const float share = std::max(1 - (along + across * narrowing) * per_squared, 0.0F);
    covered_[at] += weight * square(share);
    if (share > rim_share) {
      for (const Roadmap::Way& way : map.ways_from(at)) {
        found[count] = static_cast<uint16_t>(way.to);
        count += std::exchange(visited_[way.to], stations_) != stations_ ? 1U : 0U;
      }
    }
  }
}

uint32_t Cover::best_station(const Roadmap& map, const RoadmapWalks& walks, uint32_t start,
                             float speed, uint32_t old) const {
  constexpr float cost_per_second = 0.01F;
  constexpr float cost_of_cover = 0.4F;
  constexpr float late_seconds = 0.7F;  // by which it halves a place's worth
  constexpr float worth_when_late =
      0.2F;  // since the target may come round again
             // It prefers places near its old station, or it would dither between two.
  constexpr float loyalty_in_blocks = 2.3F;
  const float loyalty = old != Roadmap::none ? 0.3F : 0;
  const Vec old_centre = map.patches[old != Roadmap::none ? old : 0].spot.centre;
  const float per_squared = 1 / square(loyalty_in_blocks * map.block_length());
  const size_t count = map.patches.size();
  ByPatch walk;
  walks.list(start, std::span(walk).first(count));
  // Gains are never negative, so their bits sort as they do. A compiler can make vectors of that.
  std::array<int32_t, Roadmap::most_patches> gains;
  int32_t most = 0;
  const float per_length = 1 / std::max(speed, limits::smallest_length);
  for (size_t at = 0; at < count; ++at) {
    const float seconds = walk[at] * per_length;
    const float ahead = seconds_[at] - seconds;
    const float late = 1 + square((std::abs(ahead) - ahead) * (0.5F / late_seconds));
    const float away =
        1 + per_squared * (square(x_[at] - old_centre.x) + square(y_[at] - old_centre.y));
    const float cost = (1 + seconds * cost_per_second) * square(1 + cost_of_cover * covered_[at]);
    gains[at] = std::bit_cast<int32_t>(worth_[at] * (worth_when_late + 1 / late) *
                                       (away + loyalty) / (away * cost));
    most = std::max(most, gains[at]);
  }
  return static_cast<uint32_t>(std::find(gains.begin(), gains.begin() + count - 1, most) -
                               gains.begin());
}

}  // namespace beset::internal
