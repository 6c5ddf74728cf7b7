// One entry of a `steer` list, as it applies to the enemies in the lanes.
#if defined(BESET_AI_STEERING_ENTRY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_ENTRY_INL_H
#undef BESET_AI_STEERING_ENTRY_INL_H
#else
#define BESET_AI_STEERING_ENTRY_INL_H
#endif

#include "agents/random-inl.h"
#include "ai/steering/behaviour.h"
#include "ai/steering/debug_data.h"
#include "ai/steering/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// A behaviour's answer.
template <uint32_t D>
struct Steering {
  Vectors<D> vector;  // as a share of top speed. An escape that gives zero is not active
  Words flags = 0U;
};

template <uint32_t D>
HWY_INLINE Steering<D> select(Mask mask, const Steering<D>& yes, const Steering<D>& no) {
  return {select(mask, yes.vector, no.vector), select(mask, yes.flags, no.flags)};
}

template <uint32_t D>
class SteerEntry {
 public:
  HWY_INLINE SteerEntry(const Hunters<D>& me, uint32_t position, Mask lanes)
      : on(lanes),
        memory(me.view.memory, me.tick, me.slots, me.batch.state.steer_list[position].first_word,
               lanes & me.acts()),
        me_(me),
        steer_(me.batch.state.steer_list[position]),
        first_salt_(lowest_salt +
                    (state_in(me.batch.role) * limits::behaviours_per_state + position) *
                        salts_each) {}

  // The same for fewer lanes.
  [[nodiscard]] HWY_INLINE SteerEntry only_for(Mask lanes) const {
    return {me_, static_cast<uint32_t>(&steer_ - me_.batch.state.steer_list.data()), on & lanes};
  }

  [[nodiscard]] HWY_INLINE const Steer& steer() const { return steer_; }
  [[nodiscard]] HWY_INLINE const Behaviour& table() const { return behaviour_of(steer_); }
  // The parameters, by their place in the table.
  [[nodiscard]] HWY_INLINE const Setting& setting(uint32_t parameter) const {
    return steer_.settings[parameter];
  }
  [[nodiscard]] HWY_INLINE Lanes number(uint32_t parameter) const {
    const beset_range range = setting(parameter).range();
    return range.low == range.high ? Lanes(range.low) : drawn(parameter);
  }
  [[nodiscard]] HWY_INLINE Lanes number_or(uint32_t parameter, Lanes fallback) const {
    return setting(parameter).given ? number(parameter) : fallback;
  }
  [[nodiscard]] HWY_INLINE float shared(uint32_t parameter) const {
    return setting(parameter).numbers[0];
  }
  [[nodiscard]] HWY_INLINE bool flag(uint32_t parameter) const { return shared(parameter) != 0; }

  [[nodiscard]] HWY_INLINE RandomLanes random() const {
    return {me_.view.agents, me_.tick, me_.slots};
  }
  // For the behaviour's own draws, up to 20. A different `occasion` draws afresh.
  [[nodiscard]] HWY_INLINE Words salt(uint32_t draw, Words occasion = 0U) const {
    return occasion * salts_in_all + (first_salt_ + most_parameters + draw);
  }
  // Counts spells of `seconds`, at least a tick each, which start at other times for each enemy.
  [[nodiscard]] HWY_INLINE Words spell(Lanes seconds) const {
    const Lanes ticks = larger(floor(seconds * me_.tick.rate + 0.5F), 1.0F);
    const auto now = static_cast<float>(me_.tick.number & 0x7FFFFFU);
    return floor_to_words((floor(random().share(salt(spell_draw)) * ticks) + now) / ticks);
  }

  // What debugging shows. A goal also goes to an engine that moves the body.
  HWY_INLINE void show_goal(Mask where, const Vectors<D>& goal) const {
    if (me_.kind.is_driven()) {
      tell_the_host(where, goal);
    }
    if (me_.view.debug != nullptr) {
      note(BESET_DEBUG_GOAL, where, goal, goal, 0.0F);
    }
  }
  HWY_INLINE void show_circle(beset_debug_layer layer, Mask where, const Vectors<D>& centre,
                              Lanes radius) const {
    if (me_.view.debug != nullptr) {
      note(layer, where, centre, centre, radius);
    }
  }
  HWY_INLINE void show_box(const Vectors<D>& low, const Vectors<D>& high) const {
    if (me_.view.debug != nullptr) {
      note(BESET_DEBUG_ZONE, on, low, high, 0.0F);
    }
  }

  Mask on;  // the lanes that it steers. What it gives for others is dropped
  Memory memory;

 private:
  // Those below belong to zones and transitions.
  static constexpr uint32_t lowest_salt = 2048;
  static constexpr uint32_t salts_each = 32;
  static constexpr uint32_t spell_draw = 20;
  static constexpr uint32_t salts_in_all = 16411;

  [[nodiscard]] HWY_NOINLINE Lanes drawn(uint32_t parameter) const {
    return random().between(setting(parameter).range(), first_salt_ + parameter);
  }

  HWY_NOINLINE void tell_the_host(Mask where, const Vectors<D>& goal) const {
    const EachVector<D> goals(goal);
    for (const uint32_t lane : LanesIn(where & on)) {
      const uint32_t row = me_.rows.row(lane);
      me_.view.host.goal[me_.view.agents.slot[row]] = goals[lane];
      me_.view.host.flags[row] |= host_flag::has_goal;
    }
  }

  HWY_NOINLINE void note(beset_debug_layer layer, Mask where, const Vectors<D>& first,
                         const Vectors<D>& second, Lanes radius) const {
    DebugData& debug = *me_.view.debug;
    const char* name = behaviour_of(steer_).name;
    const EachVector<D> firsts(first);
    const EachVector<D> seconds(second);
    const EachLane<float> radii = each_lane(radius);
    for (const uint32_t lane : LanesIn(where & on)) {
      // On a surface, it is level with what it is most likely about.
      const SteeringView& view = me_.view;
      const uint32_t row = me_.rows.row(lane);
      const uint32_t target = view.choice.target[row];
      const Vec lift{
          0, 0,
          !view.tick.has_surface
              ? 0
              : (target != no_target ? view.targets.spot(target) : view.bodies.spot(row)).height};
      if (layer == BESET_DEBUG_GOAL) {
        debug.add_goal(view, row, name, firsts[lane] + lift);
      } else if (layer == BESET_DEBUG_ZONE) {
        debug.add_box(name, {firsts[lane] + lift, seconds[lane] + lift});
      } else {
        debug.add_circle(layer, name, firsts[lane] + lift, radii[lane]);
      }
    }
  }

  const Hunters<D>& me_;
  const Steer& steer_;
  uint32_t first_salt_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
