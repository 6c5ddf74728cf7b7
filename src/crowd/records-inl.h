// Copies of what contacts read of a neighbour, laid out so that each lane can fetch its own.
#if defined(BESET_CROWD_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CROWD_RECORDS_INL_H
#undef BESET_CROWD_RECORDS_INL_H
#else
#define BESET_CROWD_RECORDS_INL_H
#endif

#include "agents/rows-inl.h"
#include "core/simd/quads-inl.h"
#include "crowd/contacts.h"
#include "geometry/neighbours/cell_keys-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// What one body needs to know of another.
template <uint32_t D>
struct Neighbours {
  Vectors<D> position, velocity, steering;
  Lanes radius, log_mass;
};

// One that has the right of way counts as heavier.
template <uint32_t D>
HWY_INLINE Lanes log_masses_of(const CrowdView& view, const Rows<D>& rows) {
  constexpr float doublings = 3.25F;
  return rows.get(view.bodies.log_mass) +
         only(has(rows.get(view.crowd.flags), crowd_flag::shoving), Lanes(doublings));
}

HWY_INLINE bool is_one_size(const Contacts& contacts, const SizeClass& size) {
  return size.smallest_radius == size.largest_radius && !contacts.core.is_enabled();
}

// From 128 to 256 steps a cell. A power of two, so that scaling rounds nothing.
HWY_INLINE float rough_steps_per_length(const SizeClass& size) {
  constexpr uint32_t exponent_bits = 0x7F800000;
  return std::bit_cast<float>(std::bit_cast<uint32_t>(size.cells_per_length * 256) & exponent_bits);
}

// With more than rounding can add to a distance.
HWY_INLINE Lanes rough_reach_of(const SizeClass& size, Lanes radius) {
  constexpr float slack = 3;
  return radius * (contact_reach * rough_steps_per_length(size)) + slack;
}

// In the flat, each place is also in one word: x in the low half and y in the high one, both
// wrapping. Such words give a distance in two instructions.
template <uint32_t D>
HWY_INLINE Words rough_places_of(const SizeClass& size, const Vectors<D>& position) {
  const Vectors<D> steps = position * rough_steps_per_length(size);
  return cells_of(steps.x) + shifted_up<16>(cells_of(steps.y));
}

template <uint32_t D>
void write_records(const CrowdView& view, Contacts& contacts, const SizeClass& size,
                   RowRange range) {
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Vectors<D> position = rows.get(view.bodies.position);
    const Vectors<D> velocity = rows.get(view.bodies.velocity);
    const Vectors<D> steering = rows.get(view.steering.vector);
    Lanes core = rows.get(view.bodies.radius);
    if (contacts.core.is_enabled()) {
      core = core * gather(contacts.hardness.data(), rows.kinds(view.agents));
      rows.set(contacts.core, core);
    }
    store_quads({position.x, position.y, core, log_masses_of(view, rows)},
                contacts.body_records.data()->data(), first);
    store_quads({velocity.x, velocity.y, steering.x, steering.y},
                contacts.motion_records.data()->data(), first);
    if constexpr (D == 3) {
      store_quads({position.z, velocity.z, steering.z, 0.0F}, contacts.depth_records.data()->data(),
                  first);
    }
    if constexpr (D == 2) {
      store(rough_places_of(size, position), contacts.rough_place.data() + first);
    }
    if (D == 2 && !is_one_size(contacts, size)) {
      const Lanes steps = rough_reach_of(size, only(rows.live(), core));
      store(floor_to_words(steps * steps * 2.0F), contacts.rough_size.data() + first);
    }
  }
}

// A place is four times a row.
template <uint32_t D>
HWY_INLINE Neighbours<D> read_records(const Contacts& contacts, const EachLane<uint32_t>& places) {
  const Quads body = gather_quads<1>(contacts.body_records.data()->data(), places.data());
  const Quads motion = gather_quads<1>(contacts.motion_records.data()->data(), places.data());
  const Quads depth =
      D == 3 ? gather_quads<1>(contacts.depth_records.data()->data(), places.data()) : Quads{};
  return {{body.first, body.second, depth.first},
          {motion.first, motion.second, depth.second},
          {motion.third, motion.fourth, depth.third},
          body.third,
          body.fourth};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
