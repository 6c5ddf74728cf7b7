// What transitions can ask about the enemies in the lanes, all of one kind and state.
#if defined(BESET_DECIDE_FACTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_DECIDE_FACTS_INL_H
#undef BESET_DECIDE_FACTS_INL_H
#else
#define BESET_DECIDE_FACTS_INL_H
#endif

#include "horde/batches.h"
#include "horde/quarries-inl.h"
#include "horde/rows-inl.h"
#include "horde/zones-inl.h"
#include "space/casts.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

template <uint32_t D>
class Facts {
 public:
  HWY_INLINE Facts(const Horde& all, const Targets& targets, const Walls& walls, const Tick& now,
                   const Batch& batch, const Rows<D>& these, Words old_marks, Words hunted)
      : horde(all),
        tick(now),
        rows(these),
        slots(rows.slots(horde.columns)),
        marks(old_marks),
        status_bits(horde.columns.status.empty() ? 0U : rows.get(horde.columns.status)),
        messages(
            horde.needs_review && !horde.traits.empty()
                ? gather(&horde.traits.data()->message, slots * (sizeof(Traits) / sizeof(uint32_t)))
                : 0U),
        hunting(rows.live() & !(hunted == no_target)),
        target(targets, hunted, hunting),
        batch_(batch),
        position_(rows.get(horde.columns.position)) {
    const Vectors<D> offset = target.position() - position_;
    const Lanes rise = horde.floor_gap < infinity ? squared_rise(rows.get(horde.columns.height),
                                                                 target.height(), horde.floor_gap)
                                                  : 0.0F;
    distance = select(hunting, sqrt(dot(offset, offset) + rise), infinity);
    const Plan& plan = batch.state.plan;
    const Mask near_enough = plan.needs_reach ? is_near_enough() : no_lanes();
    if (walls.has_faces() || !walls.solids.empty()) {
      look(walls, (hunting & all_if(plan.needs_sight)) | near_enough);
    } else {
      marks = marks & ~(mark::sight_tested | mark::sight_blocked);
    }
    // What is settled here does not count as tested, so it looks again as soon as that ends.
    const Mask denied = has(status_bits, status::sight_denied) | (hunting & (rise > 0.0F));
    marks = select(denied | has(status_bits, status::sight_given),
                   (marks & ~(mark::sight_tested | mark::sight_blocked)) |
                       only(denied, Words(mark::sight_blocked)),
                   marks);
    marks = (marks & ~mark::in_reach) | only(near_enough & sees(), Words(mark::in_reach));
  }

  [[nodiscard]] HWY_INLINE Mask whether(beset_when when) const {
    switch (when) {
      case BESET_WHEN_HAS_TARGET:
        return hunting;
      case BESET_WHEN_NO_TARGET:
        return !hunting;
      case BESET_WHEN_IN_SIGHT:
        return sees();
      case BESET_WHEN_OUT_OF_SIGHT:
        return !sees();
      case BESET_WHEN_IN_ZONE:
        return in_zone(false);
      case BESET_WHEN_OUT_OF_ZONE:
        return !in_zone(true);
      case BESET_WHEN_IN_REACH:
        return has(marks, mark::in_reach);
      case BESET_WHEN_OUT_OF_REACH:
        return !has(marks, mark::in_reach);
      case BESET_WHEN_ARRIVED:
        return has(marks, mark::arrived);
      case BESET_WHEN_FORMED:
        return has(marks, mark::formed);
      case BESET_WHEN_HAS_ROUTE:
        return hunting & !is_cut_off();
      case BESET_WHEN_NO_ROUTE:
        return hunting & is_cut_off();
      default:
        return all_if(true);
    }
  }

  const Horde& horde;
  const Tick& tick;
  const Rows<D>& rows;
  Words slots;
  Words marks;  // with sight and reach brought up to date
  Words status_bits;
  Words messages;
  Mask hunting;
  Quarries<D> target;
  Lanes distance;  // infinite with no target

 private:
  [[nodiscard]] HWY_INLINE Mask sees() const { return hunting & !has(marks, mark::sight_blocked); }

  [[nodiscard]] HWY_INLINE Mask is_cut_off() const {
    return tick.routed ? has(rows.get(horde.columns.route_notes), route_note::no_route) &
                             !has(marks, mark::new_target)
                       : no_lanes();
  }

  [[nodiscard]] HWY_INLINE Mask in_zone(bool with_margin) const {
    const Zone<D> zone(horde, tick, slots, batch_.state.plan.zones);
    return hunting &
           zone.holds(target.position(), with_margin ? zone.margin_for(batch_.kind) : Lanes(0));
  }

  // With no reach, these are the distances of a touch and of leaving.
  [[nodiscard]] HWY_INLINE Mask is_near_enough() const {
    const Kind& kind = batch_.kind;
    const Lanes radii = rows.get(horde.columns.radius) + target.radius();
    const Mask was = has(marks, mark::in_reach) & !has(marks, mark::new_target);
    return hunting & (distance <= select(was, radii * leave_beyond + kind.reach * (1 + kind.margin),
                                         radii * touch_within + kind.reach));
  }

  // One that stops asking forgets the answer, so that it never acts on an old one.
  HWY_INLINE void look(const Walls& walls, Mask asking) {
    constexpr uint32_t sight = mark::sight_tested | mark::sight_blocked;
    const Mask due =
        asking & (has_turn(tick, slots, tick.period(0.14F)) | !has(marks, mark::sight_tested));
    marks = select(due | !asking, marks & ~sight, marks);
    if (any(due)) {
      const EachVector<D> from(position_);
      const EachVector<D> to(target.position());
      EachLane<uint32_t> found{};
      for (const uint32_t lane : LanesIn(due)) {
        found[lane] =
            is_in_sight(walls, from[lane], to[lane], tick.simd) ? mark::sight_tested : sight;
      }
      marks = marks | load(found.data());
    }
  }

  const Batch& batch_;
  Vectors<D> position_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
