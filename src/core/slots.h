// Dense, reusable slots with generations: what every handle names.
#pragma once

#include "core/buffer.h"

namespace beset::internal {

class Serializer;

class Slots {
 public:
  explicit Slots(const Allocator& allocator) : generations_(allocator), free_(allocator) {}

  [[nodiscard]] bool reserve(uint32_t capacity) {
    return generations_.reserve(capacity) && free_.reserve(capacity);
  }
  [[nodiscard]] bool copy_from(const Slots& other) {
    return reserve(other.used()) && generations_.assign(other.generations_) &&
           free_.assign(other.free_);
  }
  // Makes sure that the next take() has room.
  [[nodiscard]] bool reserve_one() {
    return !free_.empty() || (generations_.reserve_more(1) && free_.reserve_more(used() + 1));
  }

  uint32_t take() {
    if (free_.empty()) {
      generations_.push_reserved(1);
      return used() - 1;
    }
    const uint32_t slot = free_[free_.size() - 1];
    free_.truncate(free_.size() - 1);
    ++generations_[slot];
    return slot;
  }

  void release(uint32_t slot) {
    ++generations_[slot];
    free_.push_reserved(slot);
  }

  // Takes back the latest release, for a bulk removal that fails part way.
  void undo_release() {
    --generations_[free_[free_.size() - 1]];
    free_.truncate(free_.size() - 1);
  }

  // An odd generation is alive, so the zero handle never is.
  [[nodiscard]] bool alive(uint32_t slot) const { return (generations_[slot] & 1U) != 0; }

  template <class Handle>
  [[nodiscard]] bool holds(Handle handle) const {
    return handle.slot < used() && alive(handle.slot) &&
           generations_[handle.slot] == handle.generation;
  }

  template <class Handle>
  [[nodiscard]] Handle handle(uint32_t slot) const {
    return {slot, generations_[slot]};
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (uint32_t slot = 0; slot < used(); ++slot) {
      if (alive(slot)) {
        visit(slot);
      }
    }
  }

  [[nodiscard]] const uint32_t* generations() const { return generations_.data(); }

  // One more than the highest slot ever taken.
  [[nodiscard]] uint32_t used() const { return generations_.count(); }
  [[nodiscard]] uint32_t count() const { return used() - free_.count(); }

  // Equal for two that hold the same handles, and will give out the same ones next.
  [[nodiscard]] uint64_t hash() const;

  // As the field "slots" of the present record.
  void serialize(Serializer& serializer, size_t limit);

 private:
  Buffer<uint32_t> generations_;
  Buffer<uint32_t> free_;
};

}  // namespace beset::internal
