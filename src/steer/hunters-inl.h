// What a behaviour knows of the enemies that it steers: one in each lane, all of one kind and
// state.
#if defined(BESET_STEER_HUNTERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_HUNTERS_INL_H
#undef BESET_STEER_HUNTERS_INL_H
#else
#define BESET_STEER_HUNTERS_INL_H
#endif

#include "horde/batches.h"
#include "horde/memory-inl.h"
#include "horde/quarries-inl.h"
#include "horde/rows-inl.h"
#include "steer/stage.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// The nearest wall. Where none is in range, the normal is zero and the gap is the range.
template <uint32_t D>
struct NearWall {
  Vectors<D> normal;
  Lanes gap;
};

// What is about the target means nothing in a lane that is not `hunting`.
template <uint32_t D>
class Hunters {
 public:
  HWY_INLINE Hunters(const Stage& whole, const Batch& shared, const Rows<D>& these, Words hunted)
      : stage(whole),
        tick(whole.tick),
        columns(whole.horde.columns),
        batch(shared),
        kind(shared.kind),
        rows(these),
        slots(rows.slots(columns)),
        marks(rows.get(columns.marks)),
        hunting(rows.live() & !(hunted == no_target)),
        in_sight(hunting),
        target(stage.targets, hunted, hunting),
        position(rows.get(columns.position)),
        radius(rows.get(columns.radius)),
        pace(pace_of(rows.get(columns.speed), radius)),
        held_up(rows.get(columns.held_up)),
        touch(radius + target.radius()),
        distance(length(target.position() - position)),
        gap(distance - touch),
        straight((target.position() - position) * inverse(distance)),
        way(straight) {
    if (tick.detoured && any(hunting & has(marks, mark::way_blocked))) {
      const Vectors<D> detour = rows.get(columns.detour);
      const Mask hidden = has(marks, mark::way_blocked) & !is_zero(detour);
      in_sight = hunting & !hidden;
      way = select(hidden, direction(detour), way);
      gap = select(hidden, limits::coordinate, gap);
    }
  }

  // The lanes whose turn it is, of work that is done at least this often.
  [[nodiscard]] HWY_INLINE Mask every(float seconds) const {
    return has_turn(tick, slots, tick.period(seconds));
  }

  [[nodiscard]] HWY_INLINE Mask has_route_note(uint32_t note) const {
    return D == 2 && tick.routed ? has(rows.get(columns.route_notes), note) : no_lanes();
  }
  [[nodiscard]] HWY_INLINE Mask is_cut_off() const { return has_route_note(route_note::no_route); }

  // Zero unless the target is on another floor. Steering is flat, so the distances below omit it.
  [[nodiscard]] HWY_INLINE Lanes squared_rise_to_target() const {
    const float floor_gap = stage.horde.floor_gap;
    return D == 2 && floor_gap < infinity
               ? squared_rise(rows.get(columns.height), target.height(), floor_gap)
               : 0.0F;
  }

  [[nodiscard]] HWY_INLINE Lanes braking() const {
    return smaller(acceleration_at(kind.signed_acceleration(), pace), 1e15F);
  }

  // The fastest approach that can still stop in `room`. Half the braking leaves a margin for ticks.
  [[nodiscard]] HWY_INLINE Lanes stoppable_speed(Lanes room) const {
    return smaller(room * tick.rate, sqrt(room * braking()));
  }

  // If not, that speed is over its pace. This needs no root.
  [[nodiscard]] HWY_INLINE Mask may_need_to_brake(Lanes room) const {
    return !((room * tick.rate > pace) & (room * braking() > pace * pace * 1.001F));
  }

  // From its centre to the target that it pursues or a point that it makes for, or infinity.
  [[nodiscard]] HWY_INLINE Lanes distance_to_go() const {
    return smaller(to_point, select(in_sight & has(doing, mark::pursuing), distance, infinity));
  }

  [[nodiscard]] HWY_NOINLINE NearWall<D> nearest_wall(Mask asking, Lanes range) const {
    EachVector<D> normals;
    EachLane<float> gaps = each_lane(range);
    for (const uint32_t lane :
         LanesIn(asking & all_if(tick.walled) & (rows.get(columns.clearance) < range))) {
      const uint32_t row = rows.row(lane);
      const Gap found =
          stage.walls.nearest(columns.position.get(row), columns.radius[row] + gaps[lane]);
      normals.set(lane, found.normal);
      gaps[lane] = found.distance - columns.radius[row];
    }
    return {normals.all(), load(gaps.data())};
  }

  const Stage& stage;
  const Tick& tick;
  const Columns& columns;
  const Batch& batch;
  const Kind& kind;
  const Rows<D>& rows;
  Words slots;
  Words marks;  // as the last tick left them
  Mask hunting;
  Mask in_sight;  // its body can go straight to the target
  Quarries<D> target;
  Vectors<D> position;
  Lanes radius;
  Lanes pace;
  Lanes held_up;        // by others: 0 when running freely, 1 when stopped
  Lanes touch;          // its radius and the target's
  Lanes distance;       // between centres, in a straight line
  Lanes gap;            // between the two bodies; vast when a wall is in the way
  Vectors<D> straight;  // the unit vector to the target
  Vectors<D> way;       // the same, or along the route to it

  // What the behaviours so far have added up to.
  Vectors<D> wanted;
  Vectors<D> approach;  // the part of that from those that approach the target
  Lanes approach_weight;
  Words doing = 0U;
  mutable Lanes to_point = infinity;  // that one of them means to stop at
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
