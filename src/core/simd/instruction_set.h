// Which instruction sets this build and this machine share.
#pragma once

#include <array>

#include "beset/beset.h"

namespace beset::internal {

// The floats in the widest vector. Columns are padded by this many.
inline constexpr uint32_t widest_lanes = 16;
inline constexpr beset_simd last_simd = BESET_SIMD_WASM;

bool simd_supported(beset_simd simd);
beset_simd best_simd();

template <class Function>
Function pick_kernel(beset_simd simd, const std::array<Function, last_simd>& copies) {
  return copies[static_cast<size_t>(simd - BESET_SIMD_SCALAR)];
}

}  // namespace beset::internal
