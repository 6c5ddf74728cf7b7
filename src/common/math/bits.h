#pragma once

#include <bit>
#include <cstdint>

namespace beset::internal {

// Two 32-bit values of any type, as one key.
constexpr uint64_t pair_key(auto high, auto low) {
  return uint64_t{std::bit_cast<uint32_t>(high)} << 32U | std::bit_cast<uint32_t>(low);
}

}  // namespace beset::internal
