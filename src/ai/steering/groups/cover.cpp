// These numbers were searched together, against laps and the players that beset exploit finds.
#include "ai/steering/groups/cover.h"

namespace beset::internal {

// Each patch's ground flows back to the target, so doors and junctions carry what lies beyond them.
void Cover::find_traffic(const Roadmap& map) {
  // So that it spreads across a corridor, and does not keep to the shortest line.
  constexpr float least_slope = 0.3F;
  for (uint32_t patch = map.patches.count(); patch-- > 1;) {
    const auto share_of = [&](const Roadmap::Way& way) {
      const float gain = map.patches[patch].distance - map.patches[way.to].distance;
      return gain > 0 ? map.patches[way.to].area * (gain / way.length + least_slope) : 0;
    };
    float all = 1e-6F;
    for (const Roadmap::Way& way : map.ways_from(patch)) {
      all += share_of(way);
    }
    const float each = places_[patch].traffic / all;
    for (const Roadmap::Way& way : map.ways_from(patch)) {
      places_[way.to].traffic += each * share_of(way);
    }
  }
}

void Cover::weigh(const Roadmap& map, const Target& target, Vec position) {
  constexpr float bearing_seconds = 2.75F;  // further on, a way is as much ahead as it began
  constexpr float extra_ahead = 0.8F;
  constexpr float ahead_fades_per_second = 0.05F;
  constexpr float horizon_seconds = 11;
  constexpr float worth_beyond_horizon = 0.2F;
  constexpr float worth_of_traffic = 0.7F;
  const Vec heading = capped(target.trend * (1 / target.pace), 1);
  visits_ = 0;
  for (uint32_t number = 0; number < map.patches.count(); ++number) {
    const Roadmap::Patch& patch = map.patches[number];
    const float seconds = patch.distance / target.pace;
    const float ahead = number == 0 || seconds < bearing_seconds
                            ? dot(heading, normalized_or(patch.spot.centre - position, {}))
                            : places_[patch.parent].ahead;
    places_[number] = {patch.spot.centre, seconds, 0, 0, ahead, patch.area, 0};
  }
  find_traffic(map);
  for (uint32_t number = 0; number < map.patches.count(); ++number) {
    Place& place = places_[number];
    const float likelihood =
        1 + extra_ahead * place.ahead / (1 + place.seconds * ahead_fades_per_second);
    const float nearness = worth_beyond_horizon + 1 / (1 + square(place.seconds / horizon_seconds));
    const float use = 1 + worth_of_traffic * std::sqrt(std::sqrt(place.traffic));
    place.worth = likelihood * nearness * use / map.patches[number].cost;
  }
}

// It spreads along the ways, so it stops at a wall and keeps to its storey.
void Cover::add_station(const Roadmap& map, uint32_t patch, float weight) {
  constexpr float radius_in_blocks = 3.7F;
  // It covers less to its sides than before and behind it, so stations make lines across a way.
  constexpr float narrowing = 1.5F;
  const Vec centre = places_[patch].centre;
  const float per_squared = 1 / square(radius_in_blocks * map.block_length());
  std::array<uint16_t, 128> found{static_cast<uint16_t>(patch)};
  size_t count = 1;
  places_[patch].visit = ++visits_;
  for (size_t done = 0; done < count; ++done) {
    Place& place = places_[found[done]];
    const float along =
        square(map.patches[found[done]].distance - map.patches[patch].distance) * per_squared;
    const float across =
        std::max(length_squared(place.centre - centre) * per_squared - along, 0.0F);
    const float share = 1 - along - across * narrowing;
    // Near the rim it covers next to nothing, and most of the work would be there.
    constexpr float rim_share = 0.4F;
    place.covered += weight * square(std::max(share, 0.0F));
    for (const Roadmap::Way& way :
         share > rim_share ? map.ways_from(found[done]) : std::span<const Roadmap::Way>()) {
      if (std::exchange(places_[way.to].visit, visits_) != visits_ && count < found.size()) {
        found[count++] = static_cast<uint16_t>(way.to);
      }
    }
  }
}

uint32_t Cover::best_station(const Roadmap& map, const RoadmapWalks& walks, uint32_t start,
                             float speed, uint32_t old) const {
  constexpr float cost_per_second = 0.01F;
  constexpr float cost_of_cover = 0.4F;
  constexpr float late_seconds = 0.7F;     // by which it halves a place's worth
  constexpr float worth_when_late = 0.2F;  // since the target may come round again
  // It prefers places near its old station, or it would dither between two.
  constexpr float loyalty_in_blocks = 2.3F;
  const float loyalty = old != Roadmap::none ? 0.3F : 0;
  const Vec old_centre = places_[old != Roadmap::none ? old : 0].centre;
  const float per_squared = 1 / square(loyalty_in_blocks * map.block_length());
  const float per_length = 1 / speed;
  uint32_t best = 0;
  float most = 0;
  for (uint32_t patch = 0; patch < map.patches.count(); ++patch) {
    const Place& place = places_[patch];
    const float seconds = walks.distance(start, patch) * per_length;
    const float cost = (1 + seconds * cost_per_second) * square(1 + cost_of_cover * place.covered);
    // Most places are out of the running before any division.
    if (place.worth * (1 + worth_when_late) * (1 + loyalty) <= most * cost) {
      continue;
    }
    const float late = std::max(seconds - place.seconds, 0.0F) * (1 / late_seconds);
    const float gain =
        place.worth * (worth_when_late + 1 / (1 + square(late))) *
        (1 + loyalty / (1 + per_squared * length_squared(place.centre - old_centre))) / cost;
    best = gain > most ? patch : best;
    most = std::max(most, gain);
  }
  return best;
}

}  // namespace beset::internal
