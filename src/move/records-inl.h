// Copies of what contacts read of a neighbour, laid out so that each lane can fetch its own.
#if defined(BESET_MOVE_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_MOVE_RECORDS_INL_H
#undef BESET_MOVE_RECORDS_INL_H
#else
#define BESET_MOVE_RECORDS_INL_H
#endif

#include "horde/rows-inl.h"
#include "simd/quads-inl.h"
#include "space/cell_keys-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// What one body needs to know of another.
template <uint32_t D>
struct Neighbours {
  Vectors<D> position, velocity, pull;
  Lanes radius, heft;
};

// Bodies meet with their hard cores, which are the whole of them unless their kind is soft.
HWY_INLINE const Buffer<float>& cores_of(const Horde& horde) {
  return horde.scratch.core.empty() ? horde.columns.radius : horde.scratch.core;
}

// One that is shoving its way through counts as heavier.
template <uint32_t D>
HWY_INLINE Lanes hefts_of(const Columns& columns, const Rows<D>& rows) {
  constexpr float doublings = 4;
  return rows.get(columns.heft) +
         only(has(rows.get(columns.marks), mark::shoving), Lanes(doublings));
}

// A flat class of one size also has its places in one word each: x in the low half and y in the
// high one, both wrapping. Such words give a distance in two instructions.
template <uint32_t D>
HWY_INLINE bool has_rough_places(const Horde& horde, const SizeClass& size) {
  return D == 2 && size.smallest_radius == size.largest_radius && horde.scratch.core.empty();
}

// From 128 to 256 steps a cell. A power of two, so that scaling rounds nothing.
HWY_INLINE float rough_steps_per_length(const SizeClass& size) {
  constexpr uint32_t exponent_bits = 0x7F800000;
  return std::bit_cast<float>(std::bit_cast<uint32_t>(size.cells_per_length * 256) & exponent_bits);
}

template <uint32_t D>
HWY_INLINE Words rough_places_of(const SizeClass& size, const Vectors<D>& position) {
  const Vectors<D> steps = position * rough_steps_per_length(size);
  return cells_of(steps.x) + shifted_up<16>(cells_of(steps.y));
}

template <uint32_t D>
void write_records(Horde& horde, const SizeClass& size, Stretch stretch) {
  const Columns& columns = horde.columns;
  std::array<Buffer<float>, 3>& records = horde.scratch.records;
  for (uint32_t first = stretch.first; first < stretch.end; first += lane_count) {
    const Rows<D> rows(first, stretch.end);
    const Vectors<D> position = rows.get(columns.position);
    const Vectors<D> velocity = rows.get(columns.velocity);
    const Vectors<D> pull = rows.get(horde.scratch.pull);
    store_quads({position.x, position.y, rows.get(cores_of(horde)), hefts_of(columns, rows)},
                records[0].data(), first);
    store_quads({velocity.x, velocity.y, pull.x, pull.y}, records[1].data(), first);
    if constexpr (D == 3) {
      store_quads({position.z, velocity.z, pull.z, 0.0F}, records[2].data(), first);
    }
    if (has_rough_places<D>(horde, size)) {
      store(rough_places_of(size, position), horde.scratch.rough_place.data() + first);
    }
  }
}

// A place is four times a row.
template <uint32_t D>
HWY_INLINE Neighbours<D> read_records(const Scratch& scratch, const EachLane<uint32_t>& places) {
  const Quads body = gather_quads<1>(scratch.records[0].data(), places.data());
  const Quads motion = gather_quads<1>(scratch.records[1].data(), places.data());
  const Quads depth = D == 3 ? gather_quads<1>(scratch.records[2].data(), places.data()) : Quads{};
  return {{body.first, body.second, depth.first},
          {motion.first, motion.second, depth.second},
          {motion.third, motion.fourth, depth.third},
          body.third,
          body.fourth};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
