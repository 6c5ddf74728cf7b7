// What transitions can ask about the enemies in the lanes, all of one kind and state.
#if defined(BESET_AI_STATES_FACTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STATES_FACTS_INL_H
#undef BESET_AI_STATES_FACTS_INL_H
#else
#define BESET_AI_STATES_FACTS_INL_H
#endif

#include "agents/batches.h"
#include "agents/pursuit-inl.h"
#include "ai/states/conditions.h"
#include "ai/states/view.h"
#include "ai/zones-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

template <uint32_t D>
class Facts {
 public:
  HWY_INLINE Facts(const StateView& whole, const Batch& batch, const Rows<D>& these)
      : view(whole),
        tick(view.tick),
        rows(these),
        slots(rows.slots(view.agents)),
        flags(rows.get(view.states.flags)),
        messages(view.states.needs_review ? gather(view.states.message.data(), slots) : 0U),
        has_new_target(has(rows.get(view.choice.flags), target_flag::is_new)),
        hunting(rows.live() & !(rows.get(view.choice.target) == no_target)),
        target(view.targets, rows.get(view.choice.target), hunting),
        batch_(batch),
        is_there_(hunting & !has(rows.get(view.choice.flags), target_flag::remembering)),
        position_(rows.get(view.bodies.position)) {
    const Vectors<D> offset = target.position() - position_;
    const Lanes rise =
        view.bodies.has_floors()
            ? squared_rise(rows.get(view.bodies.height), target.height(), view.bodies.floor_gap)
            : 0.0F;
    distance = select(hunting, sqrt(dot(offset, offset) + rise), infinity);
    // As in Bodies::squared_reach.
    const Lanes level = rows.get(view.bodies.radius) * view.bodies.level_in_radii();
    const Lanes reach =
        tick.has_surface ? select(rise < level * level, length(offset), distance) : distance;

    const Plan& plan = batch.state.plan;
    const Mask near_enough = plan.needs_reach ? is_near_enough(reach) : no_lanes();
    const Attack* attack = batch.kind.attack_in(batch.state);
    const Mask in_range =
        attack != nullptr
            ? is_there_ & (reach <= radii() * touch_within + batch.kind.range_of(*attack))
            : no_lanes();
    if (view.nav.has_walls || view.nav.has_solids) {
      look((is_there_ & all_if(plan.needs_sight)) | near_enough | in_range);
    } else {
      flags = flags & ~state_flag::about_sight;
    }
    // What is settled here does not count as tested, so it looks again as soon as that ends.
    const Words told = rows.get_if_enabled(view.host.flags);
    const Mask denied =
        has(told, host_flag::sight_denied) | (hunting & (rise > 0.0F) & all_if(!tick.has_surface));
    flags = select(
        denied | has(told, host_flag::sight_given),
        (flags & ~state_flag::about_sight) | only(denied, Words(state_flag::sight_blocked)), flags);
    flags = (flags & ~(state_flag::in_reach | state_flag::about_range)) |
            only(near_enough & sees(), Words(state_flag::in_reach)) |
            only(in_range & sees(), Words(state_flag::in_range));
  }

  [[nodiscard]] HWY_INLINE Mask whether(beset_when asked) const {
#define BESET_TEST(when, word, needs, test) \
  if (asked == (when)) {                    \
    return test;                            \
  }
    BESET_EACH_CONDITION(BESET_TEST)
#undef BESET_TEST
    return no_lanes();
  }

  const StateView& view;
  const Tick& tick;
  const Rows<D>& rows;
  Words slots;
  Words flags;  // with sight and reach brought up to date
  Words messages;
  Mask has_new_target;
  Mask hunting;
  TargetLanes<D> target;
  Lanes distance;  // infinite with no target

 private:
  [[nodiscard]] HWY_INLINE Mask is_doing(uint32_t flag) const {
    return has(rows.get(view.steering.flags), flag);
  }

  [[nodiscard]] HWY_INLINE Mask sees() const {
    return is_there_ & !has(flags, state_flag::sight_blocked);
  }

  [[nodiscard]] HWY_INLINE Mask knows_by(uint32_t sense) const {
    return has(rows.get_if_enabled(view.senses.flags), sense);
  }

  [[nodiscard]] HWY_INLINE Lanes radii() const {
    return rows.get(view.bodies.radius) + target.radius();
  }

  [[nodiscard]] HWY_INLINE Mask is_cut_off() const {
    return tick.has_routes
               ? has(rows.get(view.routes.flags), route_flag::no_route) & !has_new_target
               : no_lanes();
  }

  [[nodiscard]] HWY_INLINE Mask in_zone(bool with_margin) const {
    const Zone<D> zone(view.agents, view.traits, tick, slots, batch_.state.plan.zones);
    return hunting &
           zone.holds(target.position(), with_margin ? zone.margin_for(batch_.kind) : Lanes(0));
  }

  // With no reach, these are the distances of a touch and of leaving.
  [[nodiscard]] HWY_INLINE Mask is_near_enough(Lanes reach) const {
    const Kind& kind = batch_.kind;
    const Mask was = has(flags, state_flag::in_reach) & !has_new_target;
    return is_there_ &
           (reach <= select(was, radii() * leave_beyond + kind.reach * (1 + kind.margin),
                            radii() * touch_within + kind.reach));
  }

  // One that stops asking forgets the answer, so that it never acts on an old one.
  HWY_INLINE void look(Mask asking) {
    const Mask due = asking & (has_turn(tick, slots, tick.period(seconds_between::checks)) |
                               !has(flags, state_flag::sight_tested));
    flags = select(due | !asking, flags & ~state_flag::about_sight, flags);
    if (any(due)) {
      EachLane<uint32_t> found{};
      for (const uint32_t lane : LanesIn(due)) {
        const uint32_t row = rows.row(lane);
        const Spot body = view.bodies.spot(row);
        found[lane] =
            view.nav.is_in_sight(body, batch_.kind.tallness(body.radius),
                                 view.targets.states[view.choice.target[row]].body(), tick.simd)
                ? state_flag::sight_tested
                : state_flag::about_sight;
      }
      flags = flags | load(found.data());
    }
  }

  const Batch& batch_;
  Mask is_there_;  // its target is where it hunts it, and not just remembered
  Vectors<D> position_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
