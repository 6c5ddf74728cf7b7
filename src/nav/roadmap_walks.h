// How far it is to walk on a roadmap, from each of several starts to every patch.
//
// A search from each start would be too dear. Instead all of them share a few sweeps over the
// patches, with a start in each lane of a vector.
#pragma once

#include "nav/roadmap.h"

namespace beset::internal {

class RoadmapWalks {
 public:
  static constexpr uint32_t most_starts = 64;

  explicit RoadmapWalks(const Allocator& allocator) : walks_(allocator), steps_(allocator) {}

  [[nodiscard]] bool reserve();
  void measure(const Roadmap& map, std::span<const uint16_t> starts);

  // It is vast, but finite, where the sweeps have not come.
  [[nodiscard]] float distance(uint32_t start, uint32_t patch) const {
    return static_cast<float>(units(start, patch)) * unit_;
  }
  [[nodiscard]] uint32_t nearest_start(uint32_t patch) const;
  // The patches from that one back to the start, in `path`. It is empty if there is no way.
  [[nodiscard]] std::span<uint16_t> way_back(const Roadmap& map, uint32_t start, uint32_t patch,
                                             std::span<uint16_t> path) const;

 private:
  static constexpr uint32_t lanes = 16;
  using Walks = std::array<int16_t, lanes>;
  struct Step {
    uint16_t to;
    int16_t length;
  };

  [[nodiscard]] int16_t units(uint32_t start, uint32_t patch) const {
    return walks_[size_t{start / lanes} * Roadmap::most_patches + patch][start % lanes];
  }
  [[nodiscard]] std::span<const Step> steps_from(const Roadmap& map, uint32_t patch) const {
    return {steps_.data() + map.patches[patch].first_way, map.patches[patch].way_count};
  }
  // Returns the most by which it shortened a walk.
  int16_t sweep(const Roadmap& map, Walks* walks, bool is_inwards) const;

  Buffer<Walks> walks_;  // by patch, for each vector of starts
  Buffer<Step> steps_;   // by way
  float unit_ = 0;
  uint32_t start_count_ = 0;
};

}  // namespace beset::internal
