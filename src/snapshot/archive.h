// Carries values to or from a snapshot's bytes, so that one function says both how a thing is
// written and how it is read. Every value is whole little-endian words, with no padding.
//
// The first fault is kept, and every later read gives zeros. A reader can therefore run straight
// through, and check only before it trusts an index or a size.
#pragma once

#include <optional>
#include <span>

#include "base/buffer.h"
#include "base/hasher.h"
#include "base/names.h"
#include "base/parameter.h"
#include "math/rotation.h"

namespace beset::internal {

// No game comes near this length, speed or time, and its square is well within a float's range.
inline constexpr float vast = 1e13F;
inline bool is_modest(float number) { return std::abs(number) <= vast; }
inline bool is_modest_size(float size) { return size >= 0 && size <= vast; }
// With room for any rounding.
inline bool is_at_most_unit(Vec direction) { return length_squared(direction) < 2; }

class Archive {
 public:
  enum class Mode : uint8_t { write, hash, read };

  // What does not fit is still counted. A hash needs no bytes.
  explicit Archive(Mode mode, std::span<char> bytes = {});
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  [[nodiscard]] bool reads() const { return mode_ == Mode::read; }
  [[nodiscard]] bool hashes() const { return mode_ == Mode::hash; }
  [[nodiscard]] bool failed() const { return status_ != BESET_OK; }
  [[nodiscard]] beset_status status() const { return status_; }
  [[nodiscard]] const char* cause() const { return cause_.data(); }
  // Of the bytes so far.
  [[nodiscard]] size_t size() const { return passed_ + used_; }
  [[nodiscard]] size_t left() const { return bytes_.size() - used_; }
  uint64_t hash();

  // These three check only what is read, and return whether all is still well.
  bool require(bool holds, const char* what);
  bool allocated(bool fits);
  template <class Call>
  bool attempt(Call call) {
    if (beset_error error; reads() && !failed() && call(&error) != BESET_OK) {
      fail(error.status == BESET_OUT_OF_MEMORY || error.status == BESET_NOT_FOUND
               ? error.status
               : BESET_BAD_SNAPSHOT,
           error.message);
    }
    return !failed();
  }

  template <class... Values>
  void operator()(Values&... values) {
    (one(values), ...);
  }
  template <class Value>
  void within(Value& value, const Parameter& range) {
    one(value);
    attempt([&](beset_error* error) { return range.admit(value, error); });
  }
  // The length of a list whose entries each take at least `least_bytes`. It is zero after a fault.
  uint32_t length(size_t count, size_t limit, size_t least_bytes = 4);
  // Plain numbers or vectors of them, padded to a whole word.
  template <class T>
  void block(T* first, size_t count) {
    std::array<char, 4> padding{};
    raw(first, count * sizeof(T));
    raw(padding.data(), (0 - count * sizeof(T)) % 4);
  }
  template <class T>
  void list(Buffer<T>& values, size_t limit) {
    const uint32_t count = length(values.size(), limit, sizeof(T));
    if (!reads() || allocated(values.resize(count))) {
      block(values.data(), count);
    }
  }
  void skip(size_t size);

 private:
  void fail(beset_status status, const char* cause);
  void overflow(void* data, size_t size);

  void raw(void* data, size_t size) {
    if (size > left()) {
      overflow(data, size);
    } else if (size > 0) {
      reads() ? std::memcpy(data, &bytes_[used_], size) : std::memcpy(&bytes_[used_], data, size);
      used_ += size;
    }
  }

  template <class T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void one(T& value) {
    if constexpr (sizeof(T) >= 4) {
      raw(&value, sizeof value);
    } else {
      auto word = static_cast<uint32_t>(value);
      raw(&word, sizeof word);
      if (reads()) {
        value = static_cast<T>(word);
      }
    }
    if constexpr (std::is_floating_point_v<T>) {
      if (std::isnan(value)) {
        require(false, "a number");
      }
    }
  }
  template <class Handle>
    requires requires(Handle handle) { handle.generation; }
  void one(Handle& handle) {
    (*this)(handle.slot, handle.generation);
  }
  template <class T>
  void one(std::optional<T>& value) {
    bool is_present = value.has_value();
    one(is_present);
    if (reads()) {
      value = is_present ? std::optional(T{}) : std::nullopt;
    }
    if (value) {
      one(*value);
    }
  }
  template <class T, size_t Count>
  void one(std::array<T, Count>& values) {
    for (T& value : values) {
      one(value);
    }
  }
  void one(Vec& a) {
    block(&a, 1);
    if (reads()) {
      require(is_modest(a.x) && is_modest(a.y) && is_modest(a.z), "a vector");
    }
  }
  // As the game gave it, with anything on an axis that the world ignores.
  void one(beset_vec3& a) { block(&a, 1); }
  void one(beset_quat& q) { (*this)(q.x, q.y, q.z, q.w); }
  void one(Quat& q) {
    (*this)(q.v, q.w);
    require(std::abs(length_squared(q.v) + square(q.w) - 1) < 0.1F, "a rotation");
  }
  void one(Box& box) {
    (*this)(box.low, box.high);
    require(lowest(box.low, box.high) == box.low, "a box");
  }
  void one(beset_range& range) { (*this)(range.low, range.high); }
  void one(Name& name);

  Mode mode_;
  std::span<char> bytes_;
  size_t used_ = 0;
  size_t passed_ = 0;  // hashed, or not written for lack of room
  beset_status status_ = BESET_OK;
  std::array<char, 512> cause_{};
  Hasher hasher_;
  std::array<char, 1024> staged_{};  // on its way to the hasher
};

}  // namespace beset::internal
