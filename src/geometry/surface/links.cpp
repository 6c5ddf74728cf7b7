#include "geometry/surface/links.h"

#include "common/axes.h"
#include "core/hasher.h"
#include "core/table.h"

namespace beset::internal {

void Link::measure(const beset_world_def& axes) {
  const auto end_between = [&](const beset_vec3& first, const beset_vec3& last) {
    return LinkEnd{swap_axes(axes, as_given(first)),
                   swap_axes(axes, as_given(given.has_ends != 0 ? last : first))};
  };
  ends = {end_between(given.from, given.from_end), end_between(given.to, given.to_end)};
}

beset_status Links::make_room(size_t count, beset_error* error) {
  BESET_FAIL_IF(slots.count() + count > limits::links, BESET_LIMIT_REACHED,
                "a world has a limit of %u links", limits::links);
  BESET_NEED_MEMORY(slots.reserve(std::bit_ceil(slots.used() + static_cast<uint32_t>(count))) &&
                    list.reserve_more(count));
  return BESET_OK;
}

void Links::note_change(uint32_t slot, Changes& changes) {
  for (const LinkEnd& end : list[slot].ends) {
    changes.add(in_plan(end.box()));
  }
  is_indexed_ = false;
}

uint32_t Links::adopt(const Link& link, Changes& changes) {
  const uint32_t slot = slots.take();
  list.put_reserved(slot, link);
  note_change(slot, changes);
  return slot;
}

void Links::remove(uint32_t slot, Changes& changes) {
  note_change(slot, changes);
  slots.release(slot);
}

bool Links::refresh() {
  if (is_indexed_) {
    return true;
  }
  Buffer<Box> boxes(*allocator_);
  ends_.clear();
  if (!boxes.reserve(2 * size_t{slots.count()}) || !ends_.reserve(2 * size_t{slots.count()})) {
    return false;
  }
  slots.for_each([&](uint32_t slot) {
    for (const Crossing crossing : {Crossing{2 * slot}, Crossing{2 * slot + 1}}) {
      ends_.push_reserved(crossing);
      boxes.push_reserved(in_plan(start_of(crossing).box()));
    }
  });
  is_indexed_ = tree_.build(boxes, 1);
  return is_indexed_;
}

uint64_t Links::hash() const {
  Hasher hasher;
  slots.for_each([&](uint32_t slot) {
    const uint64_t owners = joint_key(list[slot].part, list[slot].source);
    hasher.add(&list[slot].given, sizeof(beset_link_def));
    hasher.add(&owners, sizeof owners);
  });
  return joint_key(slots.hash(), hasher.result());
}

}  // namespace beset::internal
