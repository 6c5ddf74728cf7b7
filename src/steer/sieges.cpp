#include "steer/sieges.h"

#include <numeric>

#include "math/trig.h"
#include "steer/probes.h"

#define HWY_TARGET_INCLUDE "steer/sieges.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/quarries-inl.h"
#include "horde/rows-inl.h"
#include "steer/sieges-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Each enemy is shared between the two nearest sectors, so that its own count never moves its rank.
template <uint32_t D>
void count_besiegers(const Horde& horde, const Targets& targets, Buffer<Siege>& sieges) {
  for (uint32_t first = 0; first < horde.count(); first += lane_count) {
    const Rows<D> rows(first, horde.count());
    const Words hunted = rows.get(horde.columns.target);
    const Mask on =
        rows.live() & has(rows.get(horde.columns.marks), mark::encircling) & !(hunted == no_target);
    if (!any(on)) {
      continue;
    }
    const Vectors<D> offset =
        rows.get(horde.columns.position) - Quarries<D>(targets, hunted, on).position();
    const EachLane<uint32_t> places =
        each_lane(floor_to_words(only(on, place_round(offset)) * 256.0F));
    const EachLane<float> distances = each_lane(length(offset));
    for (const uint32_t lane : LanesIn(on)) {
      Siege& siege = sieges[horde.columns.target[first + lane]];
      siege.counts[places[lane] / 256] += 256 - places[lane] % 256;
      siege.counts[places[lane] / 256 + 1] += places[lane] % 256;
      siege.total_distance += distances[lane];
    }
  }
}

}  // namespace

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

constexpr uint32_t sectors = Siege::sectors;
using BySector = std::array<float, sectors>;

// The inverse of place_round.
Vec way_of(uint32_t sector) {
  const float quarters = static_cast<float>(sector) * 4 / sectors;
  const float across = quarters < 2 ? 1 - quarters : quarters - 3;
  return direction_or({across, (1 - std::abs(across)) * (quarters < 2 ? 1.0F : -1.0F)}, {});
}

struct Compass {
  Compass() {
    for (uint32_t sector = 0; sector < sectors; ++sector) {
      ways[sector] = way_of(sector);
      bearings[sector] = bearing_of(ways[sector].x, ways[sector].y);
    }
    bearings[sectors] = 1;
  }

  std::array<Vec, sectors> ways;
  std::array<float, sectors + 1> bearings;
};

// It keeps most of its speed and its turn. It stops at a wall, and runs along the bounds.
void foresee(Siege& siege, const Target& target, const Quarry& quarry, const Walls& walls) {
  constexpr float horizon = 6.4F;
  // Of both, from each step to the next, since the further off, the less sure.
  constexpr float kept = 0.89F;
  siege.step_seconds = horizon / Siege::moments;
  // One that dithers is going nowhere, and to lead it far would make the whole horde weave.
  const float steadiness = std::clamp(
      dot(target.trend, target.course) / (length_squared(target.course) + 1e-20F), 0.0F, 1.0F);
  Vec stride = target.course * siege.step_seconds;
  double turn = 0.86 * target.turning * siege.step_seconds / (2 * std::numbers::pi);
  Vec place = quarry.position;
  siege.path[0] = {};
  for (uint32_t moment = 1; moment <= Siege::moments; ++moment, turn *= kept) {
    const Vec half_turn = turned({1, 0}, turn / 2);
    const auto turn_half = [&](Vec a) { return a * half_turn.x + left_of(a) * half_turn.y; };
    const Vec move = turn_half(stride);
    stride = turn_half(move) * (moment == 1 ? kept * steadiness : kept);
    place = place + move * (walls.open_share(place, place + move) < 1 ? 0.0F : 1.0F);
    if (const std::optional<Box>& bounds = walls.bounds()) {
      place = bounds->nearest_to(place);
    }
    siege.path[moment] = place - quarry.position;
  }
}

// How much of the ring each stretch from one sector to the next deserves. A wall guards its own,
// and the way that the target is running needs more.
BySector needs_of(const Compass& compass, const Siege& siege, const Quarry& quarry,
                  const Walls& walls, float reach) {
  const Vec ahead = siege.path[1] * (1 / (length(siege.path[1]) + 2 * quarry.radius + 1e-6F));
  BySector at{};
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const Vec way = compass.ways[sector];
    const float room =
        walls.has_any() ? open_length(walls, quarry.position, way, reach) / reach : 1;
    at[sector] = std::max(room - 0.28F, 0.02F) * (1 + 0.11F * dot(way, ahead));
  }
  BySector needs{};
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    needs[sector] = (at[sector] + at[(sector + 1) % sectors]) *
                    (compass.bearings[sector + 1] - compass.bearings[sector]);
  }
  return needs;
}

// Lays the ranks round the ring in order, starting where that moves the enemies least. Both sides
// of the widest gap therefore close on it.
void share_out(Siege& siege, const Compass& compass, const BySector& needs, float count) {
  std::array<float, sectors + 1> filled{};
  std::partial_sum(needs.begin(), needs.end(), filled.begin() + 1);
  for (const float all = filled[sectors]; float& share : filled) {
    share /= all;
  }
  BySector rank{};
  float before = 0;
  float shift = 0;
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const float here = static_cast<float>(siege.counts[sector]) / 256 / count;
    rank[sector] = before + here / 2;
    before += here;
    shift += (filled[sector] - rank[sector]) * here;
  }
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const float turns = std::floor(rank[sector] + shift);
    const float share = rank[sector] + shift - turns;
    const auto from = static_cast<size_t>(
        std::upper_bound(filled.begin() + 1, filled.end() - 1, share) - filled.begin() - 1);
    const float along = (share - filled[from]) / (filled[from + 1] - filled[from]);
    siege.bearing[sector] = turns + compass.bearings[from] +
                            along * (compass.bearings[from + 1] - compass.bearings[from]);
  }
  siege.bearing[sectors] = siege.bearing[0] + 1;
}

}  // namespace

void Sieges::plan(const Horde& horde, const Targets& targets, const Walls& walls,
                  const Tick& tick) {
  targets.for_each([&](uint32_t slot) {
    list[slot].counts.fill(0);
    list[slot].total_distance = 0;
  });
  BESET_COPY_OF(count_besiegers<2>, tick.simd)(horde, targets, list);
  const Compass compass;
  targets.for_each([&](uint32_t slot) {
    Siege& siege = list[slot];
    siege.counts[0] += std::exchange(siege.counts[sectors], 0);
    const auto count =
        static_cast<float>(std::reduce(siege.counts.begin(), siege.counts.end())) / 256;
    if (count == 0) {
      // For any that join on this tick: each comes straight from its own side.
      siege.bearing = compass.bearings;
      siege.path = {};
      siege.step_seconds = 1;
      return;
    }
    const Quarry& quarry = targets.quarries[slot];
    foresee(siege, targets.list[slot], quarry, walls);
    const float reach =
        std::max(static_cast<float>(siege.total_distance) / count, limits::smallest_length);
    share_out(siege, compass, needs_of(compass, siege, quarry, walls, reach), count);
  });
}

}  // namespace beset::internal
#endif
