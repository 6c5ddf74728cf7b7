#include "nav/grid/crowding.h"

namespace beset::internal {

namespace {

// A block loses this share each time, so it remembers for about two seconds.
constexpr uint32_t fading = 8;
constexpr uint32_t fades_to_vanish = 40;
constexpr float least_block_in_radii = 3;
constexpr uint32_t most_shift = 12;

}  // namespace

Crowding::Crowding(const Allocator& allocator, float radius_in_cells) : blocks_(allocator) {
  while (shift_ < most_shift &&
         static_cast<float>(1U << shift_) < least_block_in_radii * radius_in_cells) {
    ++shift_;
  }
}

bool Crowding::allocate(Cell cells) {
  columns_ = (static_cast<size_t>(cells.x) >> shift_) + 1;
  return blocks_.resize(columns_ * ((static_cast<size_t>(cells.y) >> shift_) + 1));
}

void Crowding::add(Cell cell, float area) {
  const float share = std::min(area / static_cast<float>(1U << (2 * shift_)), 1.0F);
  uint16_t& block = blocks_[index_of(cell)];
  block = static_cast<uint16_t>(
      std::min(block + static_cast<int32_t>(share * packed / fading), 2 * packed));
  if (block > tolerated) {
    has_any_ = true;
  }
  ticks_to_fade_ = fades_to_vanish * period;
}

void Crowding::fade(uint64_t tick) {
  has_any_ = has_any_ && ticks_to_fade_ > 0;
  if (ticks_to_fade_ == 0) {
    return;
  }
  --ticks_to_fade_;
  const size_t turn = tick % period;
  const size_t first = blocks_.size() * turn / period;
  for (uint16_t& block :
       std::span(blocks_).subspan(first, blocks_.size() * (turn + 1) / period - first)) {
    block = static_cast<uint16_t>(block - (block + fading - 1) / fading);
  }
}

}  // namespace beset::internal
