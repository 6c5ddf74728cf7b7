// Remembers the last few answers of a pure function, so it changes no result.
#pragma once

#include <array>
#include <bit>

#include "core/buffer.h"

namespace beset::internal {

// A question is a few 32-bit words, with no padding.
template <class Question, class Answer>
class Memo {
 public:
  explicit Memo(const Allocator& allocator) : entries_(allocator) {}

  [[nodiscard]] bool reserve() { return entries_.reserve(size); }

  // It forgets all when `revision` changes. Without the memory, it remembers nothing.
  template <class Find>
  Answer recall(const Question& question, uint64_t revision, Find find) {
    if (std::exchange(revision_, revision) != revision) {
      entries_.clear();
    }
    if (!entries_.resize(size)) {
      return find();
    }
    const auto words = std::bit_cast<Words>(question);
    uint32_t mixed = 0;
    for (const uint32_t word : words) {
      mixed = std::rotl(mixed ^ word, 13) * 0x9E3779B9U;
    }
    Entry& entry = entries_[mixed >> (32 - size_bits)];
    if (!entry.is_known || entry.question != words) {
      entry = {words, find(), true};
    }
    return entry.answer;
  }

 private:
  static constexpr uint32_t size_bits = 9;
  static constexpr size_t size = size_t{1} << size_bits;
  using Words = std::array<uint32_t, sizeof(Question) / sizeof(uint32_t)>;
  struct Entry {
    Words question;
    Answer answer;
    bool is_known;
  };

  Buffer<Entry> entries_;
  uint64_t revision_ = 0;
};

}  // namespace beset::internal
