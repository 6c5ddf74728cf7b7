#include "geometry/neighbours/bodies_near.h"

#define HWY_TARGET_INCLUDE "geometry/neighbours/bodies_near.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
uint32_t list_near(BodiesNear& near) {
  constexpr float rounding = 1.001F;
  const Vectors<D> point(near.vicinity.point);
  CellRuns& runs = near.runs;
  uint32_t count = 0;
  do {
    const uint32_t end = runs.end;
    for (uint32_t first = runs.first; first < end; first += lane_count) {
      if (count >= BodiesNear::at_once) {
        runs.first = first;
        return count;
      }
      const Rows<D> rows(first, end);
      const Vectors<D> offset = rows.get(near.bodies.position) - point;
      const Lanes reach = rows.get(near.bodies.radius) * (near.vicinity.radii * rounding) +
                          near.vicinity.distance * rounding;
      count +=
          store_packed(lane_numbers() + first, rows.live() & (dot(offset, offset) <= reach * reach),
                       &near.rows[count]);
    }
  } while (runs.next());
  near.is_done = true;
  return count;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

std::span<const uint32_t> BodiesNear::next() {
  return {rows.data(), BESET_KERNEL(list_near, agents_.simd, agents_.dimensions)(*this)};
}

}  // namespace beset::internal
#endif
