// One entry of a `steer` list, as it applies to the enemies in the lanes.
#if defined(BESET_STEER_PART_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_PART_INL_H
#undef BESET_STEER_PART_INL_H
#else
#define BESET_STEER_PART_INL_H
#endif

#include "horde/luck-inl.h"
#include "steer/behaviour.h"
#include "steer/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// A behaviour's answer.
template <uint32_t D>
struct Pull {
  Vectors<D> way;  // as a share of top speed. An escape that gives zero is not active
  Words marks = 0U;
};

template <uint32_t D>
HWY_INLINE Pull<D> select(Mask mask, const Pull<D>& yes, const Pull<D>& no) {
  return {select(mask, yes.way, no.way), select(mask, yes.marks, no.marks)};
}

template <uint32_t D>
class Part {
 public:
  HWY_INLINE Part(const Hunters<D>& me, uint32_t position, Mask lanes)
      : on(lanes),
        memory(me.stage.horde, me.tick, me.slots, me.batch.state.steer_list[position].first_word,
               lanes),
        me_(me),
        steer_(me.batch.state.steer_list[position]),
        first_salt_(lowest_salt +
                    (state_in(me.batch.role) * limits::behaviours_per_state + position) *
                        salts_each) {}

  // The same for fewer lanes.
  [[nodiscard]] HWY_INLINE Part only_for(Mask lanes) const {
    return {me_, static_cast<uint32_t>(&steer_ - me_.batch.state.steer_list.data()), on & lanes};
  }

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

  [[nodiscard]] HWY_INLINE Luck luck() const { return {me_.stage.horde, me_.tick, me_.slots}; }
  // For the behaviour's own draws, up to 20. A different `occasion` draws afresh.
  [[nodiscard]] HWY_INLINE Words salt(uint32_t draw, Words occasion = 0U) const {
    return occasion * salts_in_all + (first_salt_ + most_parameters + draw);
  }
  // Counts spells of `seconds`, at least a tick each, which start at other times for each enemy.
  [[nodiscard]] HWY_INLINE Words spell(Lanes seconds) const {
    const Lanes ticks = larger(floor(seconds * me_.tick.rate + 0.5F), 1.0F);
    const auto now = static_cast<float>(me_.tick.number & 0x7FFFFFU);
    return floor_to_words((floor(luck().share(salt(20)) * ticks) + now) / ticks);
  }

  // What debugging shows. A goal also goes to an engine that moves the body.
  HWY_INLINE void show_goal(Mask where, const Vectors<D>& goal) const {
    if (me_.kind.driven) {
      tell_the_engine(where, goal);
    }
    if (me_.stage.notes != nullptr) {
      note(BESET_DEBUG_GOAL, where, goal, goal, 0.0F);
    }
  }
  HWY_INLINE void show_circle(beset_debug_layer layer, Mask where, const Vectors<D>& centre,
                              Lanes radius) const {
    if (me_.stage.notes != nullptr) {
      note(layer, where, centre, centre, radius);
    }
  }
  HWY_INLINE void show_box(const Vectors<D>& low, const Vectors<D>& high) const {
    if (me_.stage.notes != nullptr) {
      note(BESET_DEBUG_ZONE, on, low, high, 0.0F);
    }
  }

  Mask on;  // the lanes that it steers. What it gives for others is dropped
  Memory memory;

 private:
  // Those below belong to zones and transitions.
  static constexpr uint32_t lowest_salt = 2048;
  static constexpr uint32_t salts_each = 32;
  static constexpr uint32_t salts_in_all = 16411;

  [[nodiscard]] HWY_NOINLINE Lanes drawn(uint32_t parameter) const {
    return luck().between(setting(parameter).range(), first_salt_ + parameter);
  }

  HWY_NOINLINE void tell_the_engine(Mask where, const Vectors<D>& goal) const {
    const EachVector<D> goals(goal);
    for (const uint32_t lane : LanesIn(where & on)) {
      Reins& reins = me_.stage.horde.reins[me_.columns.slot[me_.rows.row(lane)]];
      reins.goal = goals[lane];
      reins.has_goal = true;
    }
  }

  HWY_NOINLINE void note(beset_debug_layer layer, Mask where, const Vectors<D>& first,
                         const Vectors<D>& second, Lanes radius) const {
    Notes& notes = *me_.stage.notes;
    const char* name = behaviour_of(steer_).name;
    const EachVector<D> firsts(first);
    const EachVector<D> seconds(second);
    const EachLane<float> radii = each_lane(radius);
    for (const uint32_t lane : LanesIn(where & on)) {
      if (layer == BESET_DEBUG_GOAL) {
        notes.add_goal(me_.stage.horde, me_.rows.row(lane), name, firsts[lane]);
      } else if (layer == BESET_DEBUG_ZONE) {
        notes.add_box(name, {firsts[lane], seconds[lane]});
      } else {
        notes.add_circle(layer, name, firsts[lane], radii[lane]);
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
