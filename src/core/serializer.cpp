#include "core/serializer.h"

#include <cstdio>

namespace beset::internal {

Serializer::Scope::Scope(Serializer& serializer, std::string_view name) : serializer_(serializer) {
  if (!serializer.reads()) {
    serializer.block(const_cast<char*>(name.data()), serializer.length(name.size(), 0));
    open();
  } else if (serializer.find(name)) {
    open();
  }
}

Serializer::Scope::Scope(Serializer& serializer) : serializer_(serializer) { open(); }

void Serializer::Scope::open() {
  // A writer fills it in once it is known.
  uint32_t size = 0;
  serializer_.one(size);
  is_open_ = serializer_.require(size <= serializer_.left(), "a field's length");
  if (is_open_) {
    outer_start_ = std::exchange(serializer_.start_, serializer_.used_);
    outer_end_ = serializer_.end_;
    serializer_.end_ = serializer_.reads() ? serializer_.used_ + size : outer_end_;
  }
}

Serializer::Scope::~Scope() {
  if (!is_open_ || serializer_.failed()) {
    return;
  }
  const size_t start = std::exchange(serializer_.start_, outer_start_);
  if (serializer_.reads()) {
    serializer_.used_ = std::exchange(serializer_.end_, outer_end_);
  } else if (!serializer_.hashes() && serializer_.passed_ == 0) {
    const auto size = static_cast<uint32_t>(serializer_.used_ - start);
    std::memcpy(serializer_.bytes_ + start - sizeof size, &size, sizeof size);
  }
}

Serializer::Serializer(Mode mode, std::span<char> bytes)
    : mode_(mode), bytes_(bytes.data()), end_(bytes.size()) {
  if (hashes()) {
    bytes_ = staged_.data();
    end_ = staged_.size();
  }
}

// Fields are nearly always asked for in the order that they were written, so it starts at the next.
bool Serializer::find(std::string_view name) {
  const size_t next = used_;
  for (const auto& [from, to] : {std::pair(next, end_), {start_, next}}) {
    for (used_ = failed() ? used_ : from; used_ < to && !failed();) {
      uint32_t name_size = 0;
      one(name_size);
      const std::span<char> stored = take((uint64_t{name_size} + 3) / 4 * 4);
      if (!failed() && same_name({stored.data(), name_size}, name)) {
        return true;
      }
      uint32_t size = 0;
      one(size);
      take(size);
    }
  }
  return false;
}

uint64_t Serializer::hash() {
  overflow(nullptr, 0);
  return hasher_.result();
}

void Serializer::fail(beset_status status, const char* cause) {
  if (!failed()) {
    status_ = status;
    std::snprintf(cause_.data(), cause_.size(), "%.500s", cause);
    end_ = used_;
  }
}

bool Serializer::require(bool holds, const char* what) {
  if (reads() && !holds) {
    std::array<char, 128> cause{};
    std::snprintf(cause.data(), cause.size(), "%s is not valid", what);
    fail(BESET_BAD_SNAPSHOT, cause.data());
  }
  return !failed();
}

bool Serializer::allocated(bool fits) {
  if (reads() && !fits) {
    fail(BESET_OUT_OF_MEMORY, "out of memory");
  }
  return !failed();
}

void Serializer::overflow(void* data, size_t size) {
  if (reads()) {
    fail(BESET_BAD_SNAPSHOT, "it ends too soon");
    std::memset(data, 0, size);
    return;
  }
  if (hashes()) {
    hasher_.add(bytes_, used_);
    hasher_.add(data, size);
  } else {
    end_ = 0;
  }
  passed_ += std::exchange(used_, 0) + size;
}

std::span<char> Serializer::take(uint64_t size) {
  if (!require(size <= left(), "a field's length")) {
    return {};
  }
  const auto count = static_cast<size_t>(size);
  return {bytes_ + std::exchange(used_, used_ + count), count};
}

uint32_t Serializer::length(size_t count, size_t limit, size_t least_bytes) {
  auto word = static_cast<uint32_t>(count);
  one(word);
  return require(word <= limit && word * uint64_t{least_bytes} <= left(), "a list's length") ? word
                                                                                             : 0;
}

void Serializer::field(const Parameter& parameter, float& number) {
  field(parameter.name, number);
  if (reads()) {
    number = parameter.nearest(number);
  }
}

void Serializer::field(const Parameter& parameter, uint32_t& number) {
  field(parameter.name, number);
  if (reads()) {
    number = static_cast<uint32_t>(std::clamp<double>(number, parameter.lowest, parameter.highest));
  }
}

void Serializer::field(const Parameter& parameter, beset_range& range) {
  field(parameter.name, range);
  if (reads()) {
    range = {parameter.nearest(range.low), parameter.nearest(range.high)};
    require(range.low == range.high || (range.low < range.high && range.high < infinity),
            "a range");
  }
}

void Serializer::one(Vec& a) {
  block(&a, 1);
  require(!reads() || is_modest(a), "a vector");
}

void Serializer::one(Quat& q) {
  (*this)(q.v, q.w);
  require(std::abs(length_squared(q.v) + square(q.w) - 1) < 0.1F, "a rotation");
}

void Serializer::one(Box& box) {
  (*this)(box.low, box.high);
  require(lowest(box.low, box.high) == box.low, "a box");
}

void Serializer::one(Name& name) {
  std::array<char, limits::name_bytes + 1> text{};
  const uint32_t size = length(std::strlen(name.c_str()), limits::name_bytes, 1);
  std::memcpy(text.data(), name.c_str(), size);
  block(text.data(), size);
  attempt([&](beset_error* error) { return name.set(text.data(), "something in it", error); });
}

}  // namespace beset::internal
