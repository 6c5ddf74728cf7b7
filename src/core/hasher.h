// A quick 64-bit hash of a stream of bytes, for checksums. It is no defence against a forger.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace beset::internal {

static_assert(std::endian::native == std::endian::little);

class Hasher {
 public:
  void add(const void* data, size_t size) {
    const auto* bytes = static_cast<const char*>(data);
    while (size > 0) {
      const auto waiting = static_cast<size_t>(length_ % block_size);
      const size_t taken = waiting == 0 && size >= block_size
                               ? size - size % block_size
                               : std::min(size, block_size - waiting);
      if (taken >= block_size) {
        absorb(bytes, taken);
      } else {
        std::memcpy(&pending_[waiting], bytes, taken);
        absorb(pending_.data(), waiting + taken == block_size ? block_size : 0);
      }
      length_ += taken;
      bytes += taken;
      size -= taken;
    }
  }

  [[nodiscard]] uint64_t result() const {
    Hasher last = *this;
    const std::array<char, block_size> zeros{};
    last.add(zeros.data(), block_size - static_cast<size_t>(length_ % block_size));
    uint64_t hash = length_;
    for (const uint64_t lane : last.lanes_) {
      hash = stir(stir(hash, lane), 0);
    }
    return hash;
  }

 private:
  static constexpr size_t block_size = 32;

  // One-to-one in each argument, so a change to a single word always shows.
  static uint64_t stir(uint64_t state, uint64_t word) {
    const uint64_t product = (state ^ word) * 0x9E3779B97F4A7C15U;
    return product ^ (product >> 29U);
  }

  void absorb(const char* bytes, size_t size) {
    std::array<uint64_t, 4> lanes = lanes_;
    for (size_t at = 0; at < size; at += block_size) {
      for (size_t lane = 0; lane < lanes.size(); ++lane) {
        uint64_t word = 0;
        std::memcpy(&word, bytes + at + lane * sizeof word, sizeof word);
        lanes[lane] = stir(lanes[lane], word);
      }
    }
    lanes_ = lanes;
  }

  std::array<uint64_t, 4> lanes_{1, 2, 3, 4};
  std::array<char, block_size> pending_{};
  uint64_t length_ = 0;
};

}  // namespace beset::internal
