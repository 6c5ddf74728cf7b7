#include "snapshot/archive.h"

#include <cstdio>

namespace beset::internal {

Archive::Archive(Mode mode, std::span<char> bytes) : mode_(mode), bytes_(bytes) {
  if (hashes()) {
    bytes_ = staged_;
  }
}

uint64_t Archive::hash() {
  overflow(nullptr, 0);
  return hasher_.result();
}

void Archive::fail(beset_status status, const char* cause) {
  if (!failed()) {
    status_ = status;
    std::snprintf(cause_.data(), cause_.size(), "%.500s", cause);
    bytes_ = bytes_.first(used_);
  }
}

bool Archive::require(bool holds, const char* what) {
  if (reads() && !holds) {
    std::array<char, 128> cause{};
    std::snprintf(cause.data(), cause.size(), "%s is not valid", what);
    fail(BESET_BAD_SNAPSHOT, cause.data());
  }
  return !failed();
}

bool Archive::allocated(bool fits) {
  if (reads() && !fits) {
    fail(BESET_OUT_OF_MEMORY, "out of memory");
  }
  return !failed();
}

void Archive::overflow(void* data, size_t size) {
  if (reads()) {
    fail(BESET_BAD_SNAPSHOT, "it ends too soon");
    std::memset(data, 0, size);
    return;
  }
  if (hashes()) {
    hasher_.add(bytes_.data(), used_);
    hasher_.add(data, size);
  } else {
    bytes_ = {};
  }
  passed_ += std::exchange(used_, 0) + size;
}

void Archive::skip(size_t size) {
  if (require(size <= left(), "a section's length")) {
    used_ += size;
  }
}

uint32_t Archive::length(size_t count, size_t limit, size_t least_bytes) {
  auto word = static_cast<uint32_t>(count);
  one(word);
  return require(word <= limit && word * uint64_t{least_bytes} <= left(), "a list's length") ? word
                                                                                             : 0;
}

void Archive::one(Name& name) {
  std::array<char, limits::name_bytes + 1> text{};
  const uint32_t size = length(std::strlen(name.c_str()), limits::name_bytes, 1);
  std::memcpy(text.data(), name.c_str(), size);
  block(text.data(), size);
  attempt([&](beset_error* error) { return name.set(text.data(), "something in it", error); });
}

}  // namespace beset::internal
