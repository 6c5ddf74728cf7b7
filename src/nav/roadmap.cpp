#include "nav/roadmap.h"

namespace beset::internal {
namespace {

// Blocks fold into a square of buckets with this side.
constexpr size_t patch_buckets_across = 32;

size_t patch_bucket_of(Cell block) {
  return static_cast<uint32_t>(block.y) % patch_buckets_across * patch_buckets_across +
         static_cast<uint32_t>(block.x) % patch_buckets_across;
}

}  // namespace

bool Roadmap::reserve() {
  return patches.reserve(most_patches) && ways.reserve(most_ways) &&
         buckets_.resize(patch_buckets_across * patch_buckets_across);
}

void Roadmap::clear(const Lattice& cells, float storey_gap) {
  lattice = cells;
  storey_gap_ = storey_gap;
  patches.clear();
  ways.clear();
  std::ranges::fill(buckets_, none);
}

void Roadmap::add(const Patch& patch) {
  const auto number = static_cast<uint16_t>(patches.size());
  patches.push_reserved(patch);
  patches[number].next_in_bucket = std::exchange(buckets_[patch_bucket_of(patch.block)], number);
}

uint16_t Roadmap::patch_at(const Spot& body) const {
  uint16_t found = none;
  float least = infinity;
  const auto look_in = [&](Cell cell) {
    const Cell block = block_with(cell);
    for (uint16_t at = buckets_[patch_bucket_of(block)]; at != none;
         at = patches[at].next_in_bucket) {
      const Patch& patch = patches[at];
      if (patch.block != block || (patch.cells & bit_of(cell)) == 0) {
        continue;
      }
      const float rise = storey_gap_ < infinity ? std::abs(patch.spot.height - body.height) : 0;
      const float apart = length(patch.spot.centre - body.centre);
      // On stairs, a patch has nodes well above and below its own spot.
      if (rise < storey_gap_ + apart && apart + rise < least) {
        least = apart + rise;
        found = at;
      }
    }
  };
  look_in(lattice.cell_at(body.centre));
  if (found == none) {
    // Against a wall, its own cell may have no room for a node.
    const Cell low = lattice.cell_at(body.centre - Vec{0.5F, 0.5F} * lattice.spacing);
    CellBox{low, low + Cell{1, 1}}.for_each(look_in);
  }
  return found;
}

}  // namespace beset::internal
