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

// How far the bodies of one class look into the table of another.
struct Outlook {
  const SizeClass* other;
  uint32_t span;
  uint32_t longest_run;
  bool is_own;  // so that the rows are in the order of its keys
};

// One for each class.
class Outlooks {
 public:
  HWY_INLINE Outlooks(const NeighbourGrid& grid, const SizeClass& own) {
    for (const SizeClass& other : grid.classes()) {
      const uint32_t span =
          other.span_for((own.largest_radius + other.largest_radius) * contact_reach);
      list_[count_++] = {&other, span, other.longest_run(span), &other == &own};
    }
  }

  [[nodiscard]] HWY_INLINE std::span<const Outlook> all() const { return {list_.data(), count_}; }

 private:
  std::array<Outlook, NeighbourGrid::most_classes> list_;
  size_t count_ = 0;
};

// Lanes whose cells lie close together in the other class's table share one sweep of candidates.
struct Group {
  Mask lanes;
  uint32_t low, high;  // keys
};

HWY_INLINE Group next_group(Mask waiting, Words keys, const Outlook& outlook) {
  const uint32_t longest = outlook.longest_run == 0 ? INT32_MAX : outlook.longest_run;
  if (outlook.is_own) {
    const EachLane<uint32_t> each = each_lane(keys);
    const uint32_t low = each[first_set(waiting)];
    const Mask lanes = waiting & is_below((keys - low) & INT32_MAX, longest);
    return {lanes, low, each[last_set(lanes)]};
  }
  const uint32_t low = least(select(waiting, keys, UINT32_MAX));
  const Mask lanes = waiting & is_below(keys - low, longest);
  return {lanes, low, most(only(lanes, keys))};
}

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
        is_one_size_(is_one_size(contacts, size)) {
    if constexpr (D == 2) {
      constexpr float largest_word = 0x1.fffffep30F;
      const Lanes own = rows.get(contacts.cores(view.bodies));
      const Lanes steps = rough_reach_of(size, is_one_size_ ? own + size.largest_radius : own);
      rough_reach_ =
          floor_to_words(smaller(steps * steps * (is_one_size_ ? 1.0F : 2.0F), largest_word));
      rough_place_ = rough_places_of(size, rows.get(view.bodies.position));
    }
  }

  // A bit for each such row from `first` to `end`, at most a word's worth, but the lane's own.
  [[nodiscard]] HWY_INLINE Words rows_among(uint32_t first, uint32_t end) const {
    const Words bits =
        D == 3 ? exactly_near(first, end)
               : (is_one_size_ ? roughly_near<true>(first, end) : roughly_near<false>(first, end));
    const Words own = lane_numbers() + (rows_.row(0) - first);
    return bits - (bits & only((own & ~31U) == 0U, single_bit(own & 31U)));
  }

 private:
  // This is the hottest loop of a step. It may read a few rows of padding.
  template <bool IsOneSize>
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
    const uint32_t* sizes = IsOneSize ? nullptr : contacts_.rough_size.data() + first;
    const size_t count = end - first;
    Words bits = 0U;
    for (size_t start = 0; start < count; start += at_once) {
      for (size_t index = start; index < start + at_once; ++index) {
        const Words squared = squared_halves(rough_place_ - places[index]);
        bits = with_bits(bits, is_below(IsOneSize ? squared : squared - sizes[index], rough_reach_),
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
    if (is_one_size_) {
      const Lanes reach = squared_reach(radius, radii[first]);
      for (size_t row = end; row-- > first;) {
        const Vectors<D> offset = position - Vectors<D>{x[row], y[row], z[row]};
        bits = with_bits(bits + bits, dot(offset, offset) < reach, 1U);
      }
      return bits;
    }
    for (size_t row = end; row-- > first;) {
      const Vectors<D> offset = position - Vectors<D>{x[row], y[row], z[row]};
      bits = with_bits(bits + bits, dot(offset, offset) < squared_reach(radius, radii[row]), 1U);
    }
    return bits;
  }

  const Bodies& bodies_;
  const Contacts& contacts_;
  const Rows<D>& rows_;

  bool is_one_size_;
  Words rough_place_ = 0U;
  Words rough_reach_ = 0U;  // squared
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
