#include "core/slots.h"

#include "core/serializer.h"

namespace beset::internal {

uint64_t Slots::hash() const {
  Hasher hasher;
  hasher.add(generations_.data(), generations_.size() * sizeof(uint32_t));
  hasher.add(free_.data(), free_.size() * sizeof(uint32_t));
  return hasher.result() + used();
}

void Slots::serialize(Serializer& serializer, size_t limit) {
  const Serializer::Scope scope{serializer, "slots"};
  if (!scope) {
    return;
  }
  serializer.array(generations_, limit);
  serializer.array(free_, used());
  if (!serializer.reads() || !serializer.allocated(reserve(used()))) {
    return;
  }
  // Each free slot is marked alive in turn, which shows one that is listed twice.
  for (const uint32_t slot : free_) {
    if (!serializer.require(slot < used() && !alive(slot), "a free slot")) {
      return;
    }
    ++generations_[slot];
  }
  serializer.require(std::ranges::all_of(generations_, [](uint32_t any) { return any % 2 == 1; }),
                     "a slot");
  for (const uint32_t slot : free_) {
    --generations_[slot];
  }
}

}  // namespace beset::internal
