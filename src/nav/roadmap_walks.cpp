#include "nav/roadmap_walks.h"

#include "common/inline.h"

namespace beset::internal {
namespace {

constexpr int16_t walk_units_per_cell = 8;
// Their sum fits the type.
constexpr int16_t unwalked = 30000;
constexpr float longest_way = 2000;

}  // namespace

bool RoadmapWalks::reserve() {
  return walks_.resize(size_t{most_starts / lanes} * Roadmap::most_patches) &&
         steps_.resize(Roadmap::most_ways);
}

int16_t RoadmapWalks::sweep(const Roadmap& map, Walks* walks, bool is_inwards) const {
  const uint32_t count = map.patches.count();
  Walks gained{};
  for (uint32_t done = 0; done < count; ++done) {
    const uint32_t patch = is_inwards ? count - 1 - done : done;
    const Walks old = walks[patch];
    Walks best = old;
    for (const auto [to, step] : steps_from(map, patch)) {
      const Walks& beyond = walks[to];
      BESET_VECTORISED
      for (uint32_t lane = 0; lane < lanes; ++lane) {
        best[lane] = std::min(best[lane], static_cast<int16_t>(beyond[lane] + step));
      }
    }
    BESET_VECTORISED
    for (uint32_t lane = 0; lane < lanes; ++lane) {
      gained[lane] = std::max(gained[lane], static_cast<int16_t>(old[lane] - best[lane]));
    }
    walks[patch] = best;
  }
  return std::ranges::max(gained);
}

void RoadmapWalks::measure(const Roadmap& map, std::span<const uint16_t> starts) {
  // A walk needs a sweep for each time that it turns towards the target or away from it.
  constexpr uint32_t most_sweeps = 16;
  constexpr int16_t gain_worth_a_sweep = 3 * walk_units_per_cell;
  unit_ = map.lattice.spacing / walk_units_per_cell;
  const float per_unit = 1 / unit_;
  start_count_ = static_cast<uint32_t>(starts.size());
  for (uint32_t way = 0; way < map.ways.count(); ++way) {
    steps_[way] = {
        static_cast<uint16_t>(map.ways[way].to),
        static_cast<int16_t>(std::min(map.ways[way].length * per_unit + 0.5F, longest_way))};
  }
  Walks none;
  none.fill(unwalked);
  for (uint32_t first = 0; first < start_count_; first += lanes) {
    Walks* walks = &walks_[size_t{first / lanes} * Roadmap::most_patches];
    std::fill_n(walks, map.patches.size(), none);
    for (uint32_t start = first; start < std::min(first + lanes, start_count_); ++start) {
      walks[starts[start]][start - first] = 0;
    }
    sweep(map, walks, true);
    for (uint32_t done = 1; done < most_sweeps; ++done) {
      if (sweep(map, walks, done % 2 == 0) < gain_worth_a_sweep) {
        break;
      }
    }
  }
}

uint32_t RoadmapWalks::nearest_start(uint32_t patch) const {
  uint32_t nearest = 0;
  for (uint32_t start = 1; start < start_count_; ++start) {
    nearest = units(start, patch) < units(nearest, patch) ? start : nearest;
  }
  return nearest;
}

std::span<uint16_t> RoadmapWalks::way_back(const Roadmap& map, uint32_t start, uint32_t patch,
                                           std::span<uint16_t> path) const {
  for (size_t count = 0; count < path.size() && units(start, patch) < unwalked;) {
    path[count++] = static_cast<uint16_t>(patch);
    const int16_t own = units(start, patch);
    if (own == 0) {
      return path.first(count);
    }
    int32_t least = INT32_MAX;
    for (const auto [to, step] : steps_from(map, patch)) {
      const int16_t beyond = units(start, to);
      if (beyond < own && beyond + step < least) {
        least = beyond + step;
        patch = to;
      }
    }
  }
  return {};
}

}  // namespace beset::internal
