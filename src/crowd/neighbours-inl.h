// Finds each lane's neighbours, in two phases.
//
// A cheap test of every candidate against all lanes at once leaves a word of bits in each lane.
// Then every lane takes its own next neighbour, so the costly part runs about as often as one body
// has contacts. A full queue is worked off and refilled, so no contact is dropped.
#if defined(BESET_CROWD_NEIGHBOURS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CROWD_NEIGHBOURS_INL_H
#undef BESET_CROWD_NEIGHBOURS_INL_H
#else
#define BESET_CROWD_NEIGHBOURS_INL_H
#endif

#include "crowd/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// In each lane, up to three words whose bit i stands for the row `base` + i.
class NeighbourQueue {
 public:
  static constexpr uint32_t rows_per_word = 32;

  HWY_INLINE NeighbourQueue() {}

  [[nodiscard]] HWY_INLINE Mask waiting() const { return !(bits_ == 0U); }
  [[nodiscard]] HWY_INLINE Mask full() const { return !(last_bits_ == 0U); }

  // `bits` is zero in the lanes that are full.
  HWY_INLINE void push(Words bits, uint32_t base) {
    const Mask in_first = bits_ == 0U;
    const Mask in_first_two = next_bits_ == 0U;
    last_base_ = select(last_bits_ == 0U, base, last_base_);
    last_bits_ = last_bits_ | select(in_first_two, 0U, bits);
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

HWY_INLINE Lanes squared_reach(Lanes radius, Lanes other) {
  const Lanes touch = radius + other;
  return touch * touch * square(contact_reach);
}

// Picks out the rows of one class that may be in reach of each lane's body.
template <uint32_t D>
class Sieve {
 public:
  HWY_INLINE Sieve(const CrowdView& view, const Contacts& contacts, const Rows<D>& rows,
                   const SizeClass& size)
      : bodies_(view.bodies),
        contacts_(contacts),
        rows_(rows),
        is_rough_(has_rough_places<D>(contacts, size)),
        is_one_size_(size.smallest_radius == size.largest_radius && !contacts.core.is_enabled()) {
    if (is_rough_) {
      // More than rounding can add to a distance.
      constexpr float slack = 3;
      constexpr float largest_word = 0x1.fffffep30F;
      const Lanes steps = (rows.get(view.bodies.radius) + size.largest_radius) *
                              (contact_reach * rough_steps_per_length(size)) +
                          slack;
      rough_reach_ = floor_to_words(smaller(steps * steps, largest_word));
      rough_place_ = rough_places_of(size, rows.get(view.bodies.position));
    }
  }

  // A bit for each such row from `first` to `end`, at most a word's worth, but the lane's own.
  [[nodiscard]] HWY_INLINE Words rows_among(uint32_t first, uint32_t end) const {
    const Words bits = is_rough_ ? roughly_near(first, end) : exactly_near(first, end);
    const Words own = lane_numbers() + (rows_.row(0) - first);
    return bits - (bits & only((own & ~31U) == 0U, single_bit(own & 31U)));
  }

 private:
  // This is the hottest loop of a step. It may read a few rows of padding.
  [[nodiscard]] HWY_INLINE Words roughly_near(uint32_t first, uint32_t end) const {
    constexpr uint32_t at_once = lane_count == 1 ? 1 : 4;
    static constexpr std::array<uint32_t, 32> each_bit = [] {
      std::array<uint32_t, 32> all{};
      for (uint32_t index = 0; index < all.size(); ++index) {
        all[index] = 1U << index;
      }
      return all;
    }();
    const uint32_t* places = contacts_.rough_place.data() + first;
    const size_t count = end - first;
    Words bits = 0U;
    for (size_t start = 0; start < count; start += at_once) {
      for (size_t index = start; index < start + at_once; ++index) {
        bits = with_bits(bits, is_below(squared_halves(rough_place_ - places[index]), rough_reach_),
                         each_bit[index]);
      }
    }
    return bits & static_cast<uint32_t>((uint64_t{1} << count) - 1);
  }

  [[nodiscard]] HWY_INLINE Words exactly_near(uint32_t first, uint32_t end) const {
    const VectorColumn& all = bodies_.position;
    const Vectors<D> position = rows_.get(all);
    const Lanes radius = rows_.get(contacts_.cores(bodies_));
    const float* x = all.x.data();
    const float* y = all.y.data();
    const float* z = all.z.data();
    const float* radii = contacts_.cores(bodies_).data();
    Words bits = 0U;
    if (D == 3 && is_one_size_) {
      const Lanes reach = squared_reach(radius, radii[first]);
      for (size_t row = end; row-- > first;) {
        const Vectors<D> offset = position - Vectors<D>{x[row], y[row], z[row]};
        bits = with_bits(bits + bits, dot(offset, offset) < reach, 1U);
      }
      return bits;
    }
    for (size_t row = end; row-- > first;) {
      const Vectors<D> offset = position - Vectors<D>{x[row], y[row], D == 3 ? z[row] : 0};
      bits = with_bits(bits + bits, dot(offset, offset) < squared_reach(radius, radii[row]), 1U);
    }
    return bits;
  }

  const Bodies& bodies_;
  const Contacts& contacts_;
  const Rows<D>& rows_;
  bool is_rough_;
  bool is_one_size_;
  Words rough_place_ = 0U;
  Words rough_reach_ = 0U;  // squared
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
