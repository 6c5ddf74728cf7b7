// A growing array that reports a failed allocation, which std::vector cannot without exceptions.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "core/allocator.h"

namespace beset::internal {

template <class T>
class Buffer {
  static constexpr size_t each = sizeof(T);  // NOLINT(bugprone-sizeof-expression)

 public:
  Buffer() = default;
  // The allocator outlives the buffer.
  explicit Buffer(const Allocator& allocator) : allocator_(&allocator) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer() {
    clear();
    if (data_ != nullptr) {
      allocator_->release(static_cast<void*>(data_), capacity_ * each);
    }
  }

  void swap(Buffer& other) noexcept {
    std::swap(allocator_, other.allocator_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  [[nodiscard]] bool reserve(size_t capacity) {
    if (capacity <= capacity_) {
      return true;
    }
    if (capacity > SIZE_MAX / each) {
      return false;
    }
    Buffer larger(*allocator_);
    larger.data_ = static_cast<T*>(allocator_->allocate(capacity * each));
    if (larger.data_ == nullptr) {
      return false;
    }
    larger.capacity_ = capacity;
    larger.size_ = size_;
    std::uninitialized_move(begin(), end(), larger.data_);
    swap(larger);
    return true;
  }

  // Room for `extra` more, growing by doubling.
  [[nodiscard]] bool reserve_more(size_t extra) {
    return size_ + extra <= capacity_ || reserve(std::max(size_ + extra, 2 * capacity_));
  }

  // New elements are zeroed.
  [[nodiscard]] bool resize(size_t size) {
    if (!reserve(size)) {
      return false;
    }
    if (size > size_) {
      std::uninitialized_value_construct(data_ + size_, data_ + size);
      size_ = size;
    }
    truncate(size);
    return true;
  }

  [[nodiscard]] bool assign(std::span<const T> values) {
    if (!resize(values.size())) {
      return false;
    }
    std::copy(values.begin(), values.end(), data_);
    return true;
  }

  [[nodiscard]] bool push(T value) {
    if (!reserve_more(1)) {
      return false;
    }
    push_reserved(std::move(value));
    return true;
  }

  void push_reserved(T value) {
    assert(size_ < capacity_);
    std::construct_at(data_ + size_++, std::move(value));
  }

  // Replaces an element, or adds one just past the last.
  void put_reserved(size_t index, T value) {
    if (index == size_) {
      push_reserved(std::move(value));
    } else {
      (*this)[index] = std::move(value);
    }
  }

  void truncate(size_t size) {
    std::destroy(data_ + size, data_ + size_);
    size_ = size;
  }
  // Returns whether it erased any.
  template <class Test>
  bool erase_if(Test test) {
    const size_t before = size_;
    truncate(static_cast<size_t>(std::remove_if(begin(), end(), test) - begin()));
    return size_ != before;
  }
  void clear() { truncate(0); }

  [[nodiscard]] size_t size() const { return size_; }
  // Stated limits keep every list that is indexed by 32 bits short enough.
  [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(size_); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  [[nodiscard]] T* begin() { return data_; }
  [[nodiscard]] T* end() { return data_ + size_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  T& operator[](size_t index) {
    assert(index < size_);
    return data_[index];
  }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return data_[index];
  }

 private:
  const Allocator* allocator_ = nullptr;
  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace beset::internal
