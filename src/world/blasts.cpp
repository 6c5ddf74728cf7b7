#include "world/blasts.h"

#include "agents/events.h"
#include "common/axes.h"

namespace beset::internal {

const Blasts::Fuse* Blasts::find(beset_ground ground) const {
  const Fuse* found = std::ranges::find_if(fuses_, [&](const Fuse& fuse) {
    return fuse.ground.slot == ground.slot && fuse.ground.generation == ground.generation;
  });
  return found != fuses_.end() ? found : nullptr;
}

bool Blasts::reserve(Shapes& grounds) {
  const size_t blasts = grounds.count_of(shape_sort::blast);
  return blasts == 0 || (fuses_.reserve(std::bit_ceil(blasts)) && grounds.reserve_removals());
}

void Blasts::follow(const Shapes& grounds) {
  fuses_.erase_if([&](const Fuse& fuse) {
    return !grounds.slots.holds(fuse.ground) ||
           grounds.list[fuse.ground.slot].sort != shape_sort::blast;
  });
  const size_t blasts = grounds.count_of(shape_sort::blast);
  for (uint32_t slot = 0; fuses_.size() < blasts && slot < grounds.slots.used(); ++slot) {
    const auto ground = grounds.slots.handle<beset_ground>(slot);
    if (grounds.slots.alive(slot) && grounds.list[slot].sort == shape_sort::blast &&
        find(ground) == nullptr) {
      fuses_.push_reserved({ground, grounds.list[slot].lands_in});
    }
  }
}

float Blasts::seconds_left(const Shapes& grounds, beset_ground ground) const {
  const Fuse* fuse = find(ground);
  return fuse != nullptr ? static_cast<float>(fuse->seconds) : grounds.list[ground.slot].lands_in;
}

void Blasts::forget(beset_ground ground) {
  fuses_.erase_if([&](const Fuse& fuse) { return fuse.ground.slot == ground.slot; });
}

void Blasts::count_down(Shapes& grounds, const Tick& tick, Buffer<beset_event>& events) {
  for (Fuse& fuse : fuses_) {
    // On the nearest tick.
    if (fuse.seconds > 1.5 * tick.seconds) {
      fuse.seconds -= tick.seconds;
      continue;
    }
    // A damaged snapshot may have given it two fuses.
    if (!grounds.slots.holds(fuse.ground)) {
      continue;
    }
    const Wall& area = grounds.list[fuse.ground.slot];
    beset_event event = make_event(tick, BESET_EVENT_BLAST, {});
    event.ground = fuse.ground;
    event.aim = to_outer(*tick.axes, area.extent().middle(), area.heights.low);
    event.damage = area.damage;
    if (events.push(event)) {
      grounds.remove_in_place(fuse.ground.slot);
    }
  }
  fuses_.erase_if([&](const Fuse& fuse) { return !grounds.slots.holds(fuse.ground); });
}

void Blasts::serialize(Serializer& serializer) {
  serializer.list_field(
      "blasts", fuses_.size(), limits::walls, [&](uint32_t count) { return fuses_.resize(count); },
      [&](uint32_t index) {
        serializer.field("ground", fuses_[index].ground);
        serializer.field("seconds", fuses_[index].seconds);
        serializer.require(
            fuses_[index].seconds > 0 && fuses_[index].seconds <= ground_lands_in.highest,
            "a blast");
      });
}

}  // namespace beset::internal
