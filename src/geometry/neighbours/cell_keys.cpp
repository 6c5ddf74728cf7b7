#include "geometry/neighbours/cell_keys.h"

#define HWY_TARGET_INCLUDE "geometry/neighbours/cell_keys.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"
#include "geometry/neighbours/cell_keys-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
void write_keys(const Bodies& bodies, std::span<const SizeClass> classes, Buffer<uint32_t>& keys,
                RowRange range) {
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Vectors<D> position = rows.get(bodies.position);
    Words key = keys_of(classes[0], position);
    for (size_t index = 1; index < classes.size(); ++index) {
      const SizeClass& size = classes[index];
      key = select(rows.get(bodies.radius) > classes[index - 1].largest_radius,
                   keys_of(size, position) + size.table_start, key);
    }
    rows.set(keys, key);
  }
}

uint32_t sum_counts(std::span<uint32_t> counts, uint32_t below) {
  Words before = below;
  Words largest = 0U;
  size_t next = 0;
  for (; next + lane_count <= counts.size(); next += lane_count) {
    const Words these = load(&counts[next]);
    const Words sums = running_sums(these);
    largest = larger(largest, these);
    store(before + sums, &counts[next]);
    before = before + pick(sums, lane_count - 1);
  }
  uint32_t fullest = most(largest);
  for (uint32_t sum = first_lane(before); uint32_t& count : counts.subspan(next)) {
    fullest = std::max(fullest, count);
    count = sum += count;
  }
  return fullest;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void find_cell_keys(const Bodies& bodies, uint32_t dimensions, std::span<const SizeClass> classes,
                    Buffer<uint32_t>& keys, const RowRange& range, beset_simd simd) {
  BESET_KERNEL(write_keys, simd, dimensions)(bodies, classes, keys, range);
}

uint32_t turn_counts_into_ends(std::span<uint32_t> counts, uint32_t first, beset_simd simd) {
  return BESET_COPY_OF(sum_counts, simd)(counts, first);
}

}  // namespace beset::internal
#endif
