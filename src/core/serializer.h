// Moves values to or from a snapshot's bytes, so that one function says both how a thing is written
// and how it is read.
//
// A record is a run of fields, each a name, a length and a payload. A reader passes over fields
// that it does not know, and leaves a value alone if its field is absent. A payload is another
// record, or little-endian words in a fixed order.
//
// The first fault is kept, and every later read gives zeros. A reader can therefore run straight
// through, and check only before it trusts an index or a size. A writer changes no value.
#pragma once

#include <optional>
#include <span>

#include "common/math/rotation.h"
#include "common/names.h"
#include "common/parameter.h"
#include "core/buffer.h"
#include "core/hasher.h"

namespace beset::internal {

// No game comes near this length, speed or time, and its square is well within a float's range.
inline constexpr float vast = 1e13F;
inline bool is_modest(float number) { return std::abs(number) <= vast; }
inline bool is_modest(Vec a) { return is_modest(a.x) && is_modest(a.y) && is_modest(a.z); }
inline bool is_place(Vec a) {
  return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)}) <= limits::coordinate &&
         is_modest(a);
}
inline bool is_modest_size(float size) { return size >= 0 && size <= vast; }

class Serializer {
 public:
  enum class Mode : uint8_t { write, hash, read };

  // While one lasts, values go to or come from its payload.
  class Scope {
   public:
    // A field of the present record.
    Scope(Serializer& serializer, std::string_view name);
    // The next entry of a list.
    explicit Scope(Serializer& serializer);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

    // False for a field that is absent, and after a fault.
    explicit operator bool() const { return is_open_; }

   private:
    void open();

    Serializer& serializer_;
    bool is_open_ = false;
    size_t outer_start_ = 0;
    size_t outer_end_ = 0;
  };

  // What does not fit is still counted. A hash needs no bytes.
  explicit Serializer(Mode mode, std::span<char> bytes = {});
  Serializer(const Serializer&) = delete;
  Serializer& operator=(const Serializer&) = delete;

  [[nodiscard]] bool reads() const { return mode_ == Mode::read; }
  [[nodiscard]] bool hashes() const { return mode_ == Mode::hash; }
  [[nodiscard]] bool failed() const { return status_ != BESET_OK; }
  [[nodiscard]] beset_status status() const { return status_; }
  [[nodiscard]] const char* cause() const { return cause_.data(); }
  // Of the bytes so far.
  [[nodiscard]] size_t size() const { return passed_ + used_; }
  // Of the present payload, when reading.
  [[nodiscard]] size_t left() const { return end_ - used_; }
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

  // ---- By name ----

  template <class... Values>
  void field(std::string_view name, Values&... values) {
    if (const Scope scope{*this, name}) {
      (*this)(values...);
    }
  }
  template <class T>
  void field(std::string_view name, std::optional<T>& value) {
    if (reads() || value) {
      if (const Scope scope{*this, name}) {
        one(value ? *value : value.emplace());
      }
    }
  }
  // A number that was stored outside today's range is read as the nearest within it.
  void field(const Parameter& parameter, float& number);
  void field(const Parameter& parameter, uint32_t& number);
  void field(const Parameter& parameter, beset_range& range);
  template <class T>
  void array_field(std::string_view name, Buffer<T>& values, size_t limit) {
    if (const Scope scope{*this, name}) {
      array(values, limit);
    }
  }
  // A list of records. When reading, `resize(count)` makes room for them, and says whether it has.
  template <class Resize, class Entry>
  void list_field(std::string_view name, size_t count, size_t limit, Resize resize, Entry entry) {
    const Scope scope{*this, name};
    const uint32_t entries = scope ? length(count, limit) : 0;
    if (reads() && !allocated(resize(entries))) {
      return;
    }
    for (uint32_t index = 0; index < entries && !failed(); ++index) {
      if (const Scope record{*this}) {
        entry(index);
      }
    }
  }
  // For state that can be worked out again. It is read only from a snapshot that has this very
  // version of it. Returns whether it was written or read.
  template <class Body>
  bool derived_field(std::string_view name, uint32_t version, Body body) {
    const Scope scope{*this, name};
    uint32_t stored = version;
    if (!scope || (one(stored), stored != version)) {
      return false;
    }
    if (const Scope record{*this}) {
      body();
    }
    return true;
  }

  // ---- In order ----

  template <class... Values>
  void operator()(Values&... values) {
    (one(values), ...);
  }
  // The length of an array whose entries each take at least `least_bytes`. It is zero after a
  // fault.
  uint32_t length(size_t count, size_t limit, size_t least_bytes = 4);
  // Plain numbers or vectors of them, padded to a whole word.
  template <class T>
  void block(T* first, size_t count) {
    std::array<char, 4> padding{};
    raw(first, count * sizeof(T));
    raw(padding.data(), (0 - count * sizeof(T)) % 4);
  }
  template <class T>
  void array(Buffer<T>& values, size_t limit) {
    const uint32_t count = length(values.size(), limit, sizeof(T));
    if (!reads() || allocated(values.resize(count))) {
      block(values.data(), count);
    }
  }
  // When reading: the next bytes, in place. There are none after a fault.
  std::span<char> take(uint64_t size);

 private:
  void fail(beset_status status, const char* cause);
  void overflow(void* data, size_t size);
  bool find(std::string_view name);

  void raw(void* data, size_t size) {
    if (size > left()) {
      overflow(data, size);
    } else if (size > 0) {
      reads() ? std::memcpy(data, bytes_ + used_, size) : std::memcpy(bytes_ + used_, data, size);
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
  void one(Vec& a);
  // As the game gave it, with anything on an axis that the world ignores.
  void one(beset_vec3& a) { block(&a, 1); }
  void one(beset_quat& q) { (*this)(q.x, q.y, q.z, q.w); }
  void one(Quat& q);
  void one(Box& box);
  void one(beset_range& range) { (*this)(range.low, range.high); }
  void one(Name& name);

  Mode mode_;
  char* bytes_;
  size_t start_ = 0;  // of the present payload
  size_t used_ = 0;
  size_t end_;
  size_t passed_ = 0;  // hashed, or not written for lack of room
  beset_status status_ = BESET_OK;
  std::array<char, 512> cause_{};
  Hasher hasher_;
  std::array<char, 1024> staged_{};  // on its way to the hasher
};

}  // namespace beset::internal
