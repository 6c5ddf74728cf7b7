// What a behaviour knows of the enemies that it steers: one in each lane, all of one kind and
// state.
#if defined(BESET_AI_STEERING_HUNTERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_HUNTERS_INL_H
#undef BESET_AI_STEERING_HUNTERS_INL_H
#else
#define BESET_AI_STEERING_HUNTERS_INL_H
#endif

#include "agents/batches.h"
#include "agents/memory-inl.h"
#include "agents/pursuit-inl.h"
#include "ai/steering/view.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// As shares of top speed: shorter steering is no move to correct, and a slower body has stopped.
inline constexpr float least_move = 0.05F;
inline constexpr float stopped_speed = 0.1F;
// How far ahead a body looks for walls, however slow it is.
inline constexpr float least_sight_in_radii = 4;
// Within this gap to its target, whatever would turn it aside fades.
inline constexpr float strike_in_radii = 4;

// The nearest wall. Where none is in range, the normal is zero and the gap is the range.
template <uint32_t D>
struct NearWall {
  Vectors<D> normal;
  Lanes gap;
};

template <uint32_t D>
class Hunters : public Pursuit<D> {
 public:
  using Pursuit<D>::rows;
  using Pursuit<D>::tick;

  HWY_INLINE Hunters(const SteeringView& whole, const Batch& shared, const Rows<D>& these)
      : Pursuit<D>(whole, these),
        view(whole),
        batch(shared),
        kind(shared.kind),
        slots(rows.slots(view.agents)),
        last_flags(rows.get(view.steering.flags)),
        pace(pace_of(rows.get(view.bodies.speed), this->radius)) {
    // A place that it only remembers must be walked up to, whatever its reach.
    if (kind.has_senses()) {
      this->gap = this->gap + only(remembers(), Lanes(kind.reach));
    }
  }

  [[nodiscard]] HWY_INLINE Mask remembers() const {
    return has(rows.get(view.choice.flags), target_flag::remembering);
  }

  // That many, or twice as many for one that is remote.
  [[nodiscard]] HWY_INLINE Words ticks_in(uint32_t period) const {
    return select(has(last_flags, steering_flag::remote), Words(2 * period), period);
  }

  // The lanes whose turn it is, of work that is done at least this often.
  [[nodiscard]] HWY_INLINE Mask every(float seconds) const {
    return has_turn(tick, slots, ticks_in(tick.period(seconds)));
  }

  // Since it was last steered.
  [[nodiscard]] HWY_INLINE Lanes ticks() const {
    return select(has(last_flags, steering_flag::coasting),
                  to_lanes(ticks_in(coasting::period(tick))), 1.0F);
  }
  [[nodiscard]] HWY_INLINE Lanes seconds() const { return ticks() * tick.seconds; }

  // A rehearsal only shows how it would steer, and must change nothing.
  [[nodiscard]] HWY_INLINE Mask acts() const { return all_if(!view.is_rehearsal); }

  // Those of the lanes that may now write to what others share. The rest may on the next tick.
  [[nodiscard]] HWY_INLINE Mask leave_to_share(Mask asking) const {
    shares = shares | asking;
    return asking & has(last_flags, steering_flag::put_off);
  }

  [[nodiscard]] HWY_INLINE Mask has_new_target() const {
    return has(rows.get(view.choice.flags), target_flag::is_new);
  }

  // Zero unless the target is on another floor. Steering is flat, so other distances omit it.
  [[nodiscard]] HWY_INLINE Lanes squared_rise_to_target() const {
    return D == 2 && view.bodies.has_floors()
               ? squared_rise(rows.get(view.bodies.height), this->target.height(),
                              view.bodies.floor_gap)
               : 0.0F;
  }

  // On a surface, routes and gaps already tell floors apart.
  [[nodiscard]] HWY_INLINE Mask is_on_its_floor() const {
    return (tick.has_surface ? Lanes(0) : squared_rise_to_target()) == 0.0F;
  }

  // The level as one lane's enemy finds it: from where it is, and from where its target is.
  [[nodiscard]] HWY_INLINE NavView nav(uint32_t lane) const {
    return view.nav.from(view.bodies.spot(rows.row(lane)),
                         view.hazards.filter_for_routes(kind, rows.row(lane)));
  }
  [[nodiscard]] HWY_INLINE NavView nav_at_target(uint32_t lane) const {
    const uint32_t row = rows.row(lane);
    return view.nav.from(
        view.targets.spot(view.choice.target[row]).with_radius(view.bodies.radius[row]),
        view.hazards.filter_for_routes(kind, row));
  }

  [[nodiscard]] HWY_INLINE Lanes braking() const {
    constexpr float hardest = 1e15F;  // so that its products stay finite
    return smaller(acceleration_at(kind.signed_acceleration(), pace), hardest);
  }

  // The fastest approach that can still stop in `room`. Half the braking leaves a margin for ticks.
  [[nodiscard]] HWY_INLINE Lanes stoppable_speed(Lanes room) const {
    return smaller(room * tick.rate, sqrt(room * braking()));
  }

  // If not, that speed is over its pace. This needs no root.
  [[nodiscard]] HWY_INLINE Mask may_need_to_brake(Lanes room) const {
    constexpr float rounding_margin = 1.001F;
    return !((room * tick.rate > pace) & (room * braking() > pace * pace * rounding_margin));
  }

  // From its centre to the target that it pursues or a point that it makes for, or infinity.
  [[nodiscard]] HWY_INLINE Lanes distance_to_go() const {
    const Lanes on_leg = D == 3 && tick.has_routes && any(this->hunting & !this->in_sight)
                             ? select(this->hunting, length(rows.get(view.routes.detour)), infinity)
                             : infinity;
    return smaller(to_point, select(has(flags, steering_flag::pursuing),
                                    select(this->in_sight, this->distance, on_leg), infinity));
  }

  [[nodiscard]] HWY_NOINLINE NearWall<D> nearest_wall(Mask asking, Lanes range) const {
    EachVector<D> normals;
    EachLane<float> gaps = each_lane(range);
    for (const uint32_t lane :
         LanesIn(asking & all_if(tick.has_walls) & (rows.get(view.clearance.walls) < range))) {
      const uint32_t row = rows.row(lane);
      const Gap found = nav(lane).nearest_wall(view.bodies.position.get(row),
                                               view.bodies.radius[row] + gaps[lane]);
      normals.set(lane, found.normal);
      gaps[lane] = found.distance - view.bodies.radius[row];
    }
    return {normals.all(), load(gaps.data())};
  }

  const SteeringView& view;
  const Batch& batch;
  const Kind& kind;
  Words slots;
  Words last_flags;  // as the last tick's steering left them
  Lanes pace;
  // From the crowd: what a blocked enemy adds to its direction, to get round a pile.
  Vectors<D> (*turn_from_crowd)(const Hunters& me) = nullptr;
  Vectors<D> wanted;
  Vectors<D> approach;  // the part of that from those that approach the target
  Lanes approach_weight;
  Words flags = 0U;
  mutable Lanes to_point = infinity;  // that one of them means to stop at
  mutable Mask shares = no_lanes();
  mutable Mask is_on_errand = no_lanes();  // in 3D, it follows a route to a place of its own
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
