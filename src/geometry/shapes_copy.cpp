#include "geometry/shapes_copy.h"

namespace beset::internal {
namespace {

const Wall* wall_in(const Shapes& shapes, uint32_t slot) {
  return slot < shapes.list.size() && !shapes.list[slot].points.empty() ? &shapes.list[slot]
                                                                        : nullptr;
}

const Wall* wall_in(const ShapesCopy& copy, uint32_t slot) {
  return slot < copy.list.size() ? copy.list[slot].get() : nullptr;
}

bool are_same(const Wall* a, const Wall* b) {
  return a == nullptr || b == nullptr ? a == b : a->hash == b->hash && a->source == b->source;
}

}  // namespace

Shared<ShapesCopy> copy_shapes(const Shapes& shapes, const Shared<ShapesCopy>& earlier,
                               const Allocator& allocator) {
  const uint64_t hash = shapes.hash();
  if (earlier && earlier->hash == hash) {
    return earlier;
  }
  Shared<ShapesCopy> copy = Shared<ShapesCopy>::make(allocator);
  if (!copy || !copy->slots.copy_from(shapes.slots) || !copy->list.resize(shapes.slots.used())) {
    return {};
  }
  copy->hash = hash;
  for (uint32_t slot = 0; slot < shapes.slots.used(); ++slot) {
    const Wall* wall = wall_in(shapes, slot);
    Shared<Wall>& kept = copy->list[slot];
    if (wall != nullptr && earlier && are_same(wall, wall_in(*earlier, slot))) {
      kept = earlier->list[slot];
    } else if (wall != nullptr) {
      kept = Shared<Wall>::make(allocator);
      if (!kept || !kept->copy_from(*wall)) {
        return {};
      }
    }
  }
  return copy;
}

ShapesReturn::Difference ShapesReturn::difference_at(uint32_t slot) const {
  const Wall* now = wall_in(shapes_, slot);
  const Wall* then = wall_in(copy_, slot);
  if (are_same(now, then)) {
    return Difference::none;
  }
  return now != nullptr && then != nullptr && now->differs_only_in_tiles(*then)
             ? Difference::in_tiles
             : Difference::other;
}

bool ShapesReturn::prepare() {
  differs_ = shapes_.hash() != copy_.hash;
  const uint32_t count = std::max(shapes_.list.count(), copy_.list.count());
  for (uint32_t slot = 0; differs_ && slot < count; ++slot) {
    if (difference_at(slot) == Difference::other) {
      const Wall* then = wall_in(copy_, slot);
      if (!walls_.push(Wall(allocator_)) ||
          (then != nullptr && !walls_[walls_.size() - 1].copy_from(*then))) {
        return false;
      }
    }
  }
  return !differs_ || (slots_.copy_from(copy_.slots) && shapes_.list.reserve(count));
}

void ShapesReturn::commit() {
  if (!differs_) {
    return;
  }
  while (shapes_.list.size() < copy_.list.size()) {
    shapes_.list.push_reserved(Wall(allocator_));
  }
  Wall* next = walls_.begin();
  for (uint32_t slot = 0; slot < shapes_.list.size(); ++slot) {
    if (const Difference difference = difference_at(slot); difference == Difference::in_tiles) {
      shapes_.copy_tiles(slot, *copy_.list[slot]);
    } else if (difference == Difference::other) {
      shapes_.put(slot, std::move(*next++));
    }
  }
  shapes_.list.truncate(copy_.list.size());
  std::swap(shapes_.slots, slots_);
}

}  // namespace beset::internal
