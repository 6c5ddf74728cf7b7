#pragma once

#include "space/neighbour_grid.h"

namespace beset::internal {

// Writes each row's place in the table that all size classes share.
void find_cell_keys(const Horde& horde, std::span<const SizeClass> classes, Buffer<uint32_t>& keys,
                    const Stretch& stretch, beset_simd simd);

}  // namespace beset::internal
