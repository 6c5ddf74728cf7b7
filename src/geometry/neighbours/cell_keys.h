#pragma once

#include "geometry/neighbours/neighbour_grid.h"

namespace beset::internal {

// Writes each row's place in the table that all size classes share.
void find_cell_keys(const Bodies& bodies, uint32_t dimensions, std::span<const SizeClass> classes,
                    Buffer<uint32_t>& keys, const RowRange& range, beset_simd simd);

// From the number of rows in each cell to the row after its last, where the cells start at row
// `first`. Returns the largest of those numbers.
uint32_t turn_counts_into_ends(std::span<uint32_t> counts, uint32_t first, beset_simd simd);

}  // namespace beset::internal
