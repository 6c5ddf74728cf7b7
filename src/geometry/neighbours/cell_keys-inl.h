// SizeClass::key_of, in lanes.
#if defined(BESET_GEOMETRY_NEIGHBOURS_CELL_KEYS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_GEOMETRY_NEIGHBOURS_CELL_KEYS_INL_H
#undef BESET_GEOMETRY_NEIGHBOURS_CELL_KEYS_INL_H
#else
#define BESET_GEOMETRY_NEIGHBOURS_CELL_KEYS_INL_H
#endif

#include "core/simd/vectors-inl.h"
#include "geometry/neighbours/neighbour_grid.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

HWY_INLINE Words cells_of(Lanes coordinate) {
  return floor_to_words(smaller(larger(coordinate, -farthest_cell), farthest_cell));
}

template <uint32_t D>
HWY_INLINE Words keys_of(const SizeClass& size, const Vectors<D>& points) {
  const Vectors<D> cells = points * size.cells_per_length;
  const Words flat = cells_of(cells.x) + cells_of(cells.y) * size.y_stride;
  return (D == 3 ? flat + cells_of(cells.z) * size.z_stride : flat) & size.key_mask;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
