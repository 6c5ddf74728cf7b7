// A shared_ptr to an object in a world's own memory. Its owners must all be on one thread.
#pragma once

#include <memory>
#include <utility>

#include "core/allocator.h"

namespace beset::internal {

template <class T>
class Shared {
 public:
  Shared() = default;
  Shared(const Shared& other) : held_(other.held_) {
    if (held_ != nullptr) {
      ++held_->owners;
    }
  }
  Shared(Shared&& other) noexcept : held_(std::exchange(other.held_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }
  ~Shared() {
    if (held_ != nullptr && --held_->owners == 0) {
      const Allocator& allocator = *held_->allocator;
      std::destroy_at(held_);
      allocator.release(held_, sizeof(Held));
    }
  }

  // Null when there is no memory. The allocator outlives the object, and is given to it.
  static Shared make(const Allocator& allocator) {
    Shared made;
    if (void* memory = allocator.allocate(sizeof(Held))) {
      made.held_ = new (memory) Held{T(allocator), &allocator};
    }
    return made;
  }

  explicit operator bool() const { return held_ != nullptr; }
  [[nodiscard]] T* get() const { return held_ != nullptr ? &held_->value : nullptr; }
  T* operator->() const { return &held_->value; }
  T& operator*() const { return held_->value; }

 private:
  struct Held {
    T value;
    const Allocator* allocator;
    size_t owners = 1;
  };

  Held* held_ = nullptr;
};

}  // namespace beset::internal
