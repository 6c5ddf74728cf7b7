#include "geometry/queries/hit_list.h"
#include "geometry/queries/upright.h"
#include "geometry/surface/sight.h"

namespace beset::internal {

namespace {

constexpr auto is_earlier = [](const beset_hit& a, const beset_hit& b) {
  return a.distance != b.distance ? a.distance < b.distance : a.enemy.slot < b.enemy.slot;
};

}  // namespace

HitList::HitList(const Agents& agents, const Bodies& bodies, const Walls& walls, beset_simd simd,
                 const beset_query_def& def)
    : agents_(agents),
      bodies_(bodies),
      walls_(walls.as_cover(def.wall_layers)),
      simd_(simd),
      hits_(def.hits, def.hits != nullptr ? def.capacity : 0),
      layers_(def.layers),
      wall_layers_(def.wall_layers),
      most_(def.most),
      filters_(bodies.has_floors() || std::ranges::any_of(agents.kinds, [&](const Kind& kind) {
                 return !kind.is_in(layers_);
               })) {}

bool HitList::is_hidden(uint32_t row) const {
  return walls_.is_on_surface()
             ? !is_in_sight_over_surface(walls_,
                                         clear_of_the_ground(walls_.scenery().surface, origin_),
                                         UprightBody(agents_, bodies_, row).middle(), simd_)
             : !is_in_sight(walls_, origin_, bodies_.position.get(row), simd_);
}

void HitList::offer(uint32_t row, float distance) {
  if (distance > farthest() ||
      (filters_ && !(agents_.kind_of(row).is_in(layers_) &&
                     (walls_.is_on_surface() || bodies_.is_on_floor(row, height_)))) ||
      (is_hidden_by_walls_ && is_hidden(row))) {
    return;
  }
  add(agents_.slot[row], distance);
}

void HitList::add(uint32_t slot, float distance) {
  beset_hit hit{};
  hit.enemy.slot = slot;
  hit.distance = distance;
  ++found_;
  if (most_ > 0 && kept_ == most_) {
    if (const std::span heap = hits_.subspan(static_cast<size_t>(total_), kept_);
        is_earlier(hit, heap[0])) {
      std::ranges::pop_heap(heap, is_earlier);
      heap.back() = hit;
      std::ranges::push_heap(heap, is_earlier);
    }
  } else if (total_ + kept_ < hits_.size()) {
    hits_[static_cast<size_t>(total_) + kept_++] = hit;
    if (kept_ == most_ && most_ > 1) {
      std::ranges::make_heap(hits_.subspan(static_cast<size_t>(total_), kept_), is_earlier);
    }
  }
}

std::span<beset_hit> HitList::finish() {
  const std::span<beset_hit> own =
      kept_ > 0 ? hits_.subspan(static_cast<size_t>(total_), kept_) : std::span<beset_hit>();
  if (own.size() > 1) {
    std::ranges::sort(own, is_earlier);
  }
  total_ += is_full() ? most_ : found_;
  return own;
}

}  // namespace beset::internal
