// Finds each lane's neighbours, in two phases.
//
// A cheap test of every candidate against all lanes at once leaves a word of bits in each lane.
// Then every lane takes its own next neighbour, so the costly part runs about as often as one body
// has contacts. A full queue is worked off and refilled, so no contact is dropped.
#if defined(BESET_MOVE_NEIGHBOURS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_MOVE_NEIGHBOURS_INL_H
#undef BESET_MOVE_NEIGHBOURS_INL_H
#else
#define BESET_MOVE_NEIGHBOURS_INL_H
#endif

#include "horde/rows-inl.h"
#include "simd/quads-inl.h"
#include "space/neighbour_grid.h"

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

template <uint32_t D>
void write_records(Horde& horde, Stretch stretch) {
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
  }
}

template <uint32_t D>
HWY_INLINE Neighbours<D> read_records(const Scratch& scratch, Words rows) {
  std::array<uint32_t, lane_count> indices;
  store(rows, indices.data());
  const Quads body = gather_quads(scratch.records[0].data(), indices.data());
  const Quads motion = gather_quads(scratch.records[1].data(), indices.data());
  const Quads depth = D == 3 ? gather_quads(scratch.records[2].data(), indices.data()) : Quads{};
  return {{body.first, body.second, depth.first},
          {motion.first, motion.second, depth.second},
          {motion.third, motion.fourth, depth.third},
          body.third,
          body.fourth};
}

// In each lane, up to three words whose bit i stands for the row `base` + i.
class NeighbourQueue {
 public:
  static constexpr uint32_t rows_per_word = 32;

  HWY_INLINE NeighbourQueue() {}

  [[nodiscard]] HWY_INLINE Mask waiting() const { return !(bits_ == 0U); }
  [[nodiscard]] HWY_INLINE bool full() const { return any(!(last_bits_ == 0U)); }

  // The queue is not full.
  HWY_INLINE void push(Words bits, uint32_t base) {
    const Mask in_first = bits_ == 0U;
    const Mask in_first_two = next_bits_ == 0U;
    last_bits_ = select(in_first_two, 0U, bits);
    last_base_ = base;
    next_bits_ = select(in_first_two & !in_first, bits, next_bits_);
    next_base_ = select(in_first_two, base, next_base_);
    bits_ = select(in_first, bits, bits_);
    base_ = select(in_first, base, base_);
  }

  // Row 0 in a lane that is not waiting.
  HWY_INLINE Words pop() {
    const Words lowest = bits_ & (Words(0U) - bits_);
    const Words row = only(waiting(), base_ + bit_number(lowest));
    bits_ = bits_ - lowest;
    const Mask spent = bits_ == 0U;
    bits_ = select(spent, next_bits_, bits_);
    base_ = select(spent, next_base_, base_);
    next_bits_ = select(spent, last_bits_, next_bits_);
    next_base_ = select(spent, last_base_, next_base_);
    last_bits_ = select(spent, 0U, last_bits_);
    return row;
  }

 private:
  Words bits_ = 0U, next_bits_ = 0U, last_bits_ = 0U;
  Words base_ = 0U, next_base_ = 0U, last_base_ = 0U;
};

HWY_INLINE Lanes squared_reach(Lanes radius, float other) {
  const Lanes touch = radius + other;
  return touch * touch * square(contact_reach);
}

// A bit for each row from `first` to `end`, at most a word's worth, that is in reach of the lane's
// body and is not that body. The rows are of the class `size`.
template <uint32_t D>
HWY_INLINE Words rows_in_reach(const Horde& horde, const Rows<D>& rows, const SizeClass& size,
                               uint32_t first, uint32_t end) {
  const Columns& columns = horde.columns;
  const Vectors<D> position = rows.get(columns.position);
  const Lanes radius = rows.get(cores_of(horde));
  const float* x = columns.position.x.data();
  const float* y = columns.position.y.data();
  const float* z = columns.position.z.data();
  const float* radii = cores_of(horde).data();
  Words bits = 0U;
  // This is the hottest loop of a step. Bodies of one size save it a third of its work.
  if (size.smallest_radius == size.largest_radius && horde.scratch.core.empty()) {
    const Lanes reach = squared_reach(radius, size.largest_radius);
    for (size_t row = end; row-- > first;) {
      const Vectors<D> offset = position - Vectors<D>{x[row], y[row], D == 3 ? z[row] : 0};
      bits = shifted_in(bits, dot(offset, offset) < reach);
    }
  } else {
    for (size_t row = end; row-- > first;) {
      const Vectors<D> offset = position - Vectors<D>{x[row], y[row], D == 3 ? z[row] : 0};
      bits = shifted_in(bits, dot(offset, offset) < squared_reach(radius, radii[row]));
    }
  }
  const Words own = lane_numbers() + (rows.row(0) - first);
  const Words own_bit = only((own & ~31U) == 0U, single_bit(own & 31U));
  return bits - (bits & own_bit);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
