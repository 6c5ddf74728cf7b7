// What a behaviour knows of the enemies that it steers: one in each lane, all of one kind.
#if defined(BESET_STEER_HUNTERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_HUNTERS_INL_H
#undef BESET_STEER_HUNTERS_INL_H
#else
#define BESET_STEER_HUNTERS_INL_H
#endif

#include <cstddef>

#include "horde/horde.h"
#include "horde/rows-inl.h"
#include "horde/targets.h"
#include "horde/tick.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Each lane's target. Nearly always they share one, which needs no gather.
template <uint32_t D>
class Quarries {
 public:
  HWY_INLINE Quarries(const Targets& targets, Words slots, Mask hunting)
      : floats_(&targets.quarries.data()->position.x),
        offsets_(select(hunting, slots, 0U) * (sizeof(Quarry) / sizeof(float))),
        shared_(!any(hunting & !(offsets_ == first_lane(offsets_)))) {}

  [[nodiscard]] HWY_INLINE Vectors<D> position() const {
    return vector(offsetof(Quarry, position));
  }
  [[nodiscard]] HWY_INLINE Vectors<D> velocity() const {
    return vector(offsetof(Quarry, velocity));
  }
  [[nodiscard]] HWY_INLINE Lanes radius() const { return number(offsetof(Quarry, radius)); }
  [[nodiscard]] HWY_INLINE Lanes pack_size() const { return number(offsetof(Quarry, pack_size)); }
  [[nodiscard]] HWY_INLINE Vectors<D> pack_centre() const {
    return vector(offsetof(Quarry, pack_centre));
  }
  [[nodiscard]] HWY_INLINE Lanes crowd_radius() const {
    return number(offsetof(Quarry, crowd_radius));
  }
  [[nodiscard]] HWY_INLINE Vectors<D> crowd_lean() const {
    return vector(offsetof(Quarry, crowd_lean));
  }

 private:
  [[nodiscard]] HWY_INLINE Lanes number(size_t byte) const {
    const float* field = floats_ + byte / sizeof(float);
    return shared_ ? Lanes(field[first_lane(offsets_)]) : gather(field, offsets_);
  }
  [[nodiscard]] HWY_INLINE Vectors<D> vector(size_t byte) const {
    return {number(byte), number(byte + sizeof(float)),
            D == 3 ? number(byte + 2 * sizeof(float)) : Lanes()};
  }

  const float* floats_;
  Words offsets_;
  bool shared_;
};

template <uint32_t D>
class Hunters {
 public:
  // Some lane is hunting.
  HWY_INLINE Hunters(const Horde& horde, const Targets& targets, const Tick& now,
                     const Kind& shared_kind, const Rows<D>& rows, Mask hunting)
      : tick(now),
        kind(shared_kind),
        target(targets, rows.get(horde.columns.target), hunting),
        position(rows.get(horde.columns.position)),
        radius(rows.get(horde.columns.radius)),
        horde_(horde),
        rows_(rows) {
    const Vectors<D> offset = target.position() - position;
    distance = length(offset);
    gap = distance - radius - target.radius();
    way = offset * inverse(distance);
    held_up = rows.get(horde.columns.held_up);
    in_sight = hunting;
    if (tick.routed) {
      const Vectors<D> detour = rows.get(horde.scratch.detour);
      const Mask hidden = dot(detour, detour) > 0.0F;
      in_sight = !hidden;
      way = select(hidden, direction(detour), way);
      gap = select(hidden, limits::coordinate, gap);
    }
  }

  // For a behaviour that declares needs_pack.
  [[nodiscard]] HWY_INLINE Words pack_rank() const { return rows_.get(horde_.scratch.pack_rank); }
  // For a behaviour that declares a wall_range. The normal is zero where no wall is in range.
  [[nodiscard]] HWY_INLINE Vectors<D> wall_normal() const {
    return tick.walled ? rows_.get(horde_.scratch.wall_normal) : Vectors<D>();
  }
  [[nodiscard]] HWY_INLINE Lanes wall_gap() const {
    return tick.walled ? rows_.get(horde_.scratch.wall_gap) : Lanes();
  }

  const Tick& tick;
  const Kind& kind;
  Quarries<D> target;
  Vectors<D> position;
  Lanes radius;
  Lanes distance;  // between centres, in a straight line
  Lanes gap;       // between the two bodies; vast when a wall is in the way
  Lanes held_up;   // by others: 0 when running freely, 1 when stopped
  Mask in_sight;
  Vectors<D> way;  // the unit vector to the target, or along the route to it

 private:
  const Horde& horde_;
  const Rows<D>& rows_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
