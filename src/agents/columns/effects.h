// What the game has done to each enemy: knocks, slows, stuns and fear.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"

namespace beset::internal {

// A count of ticks that never runs out.
inline constexpr uint32_t for_ever = UINT32_MAX;

namespace effect_flag {
inline constexpr uint32_t has_threat = 1U << 0;  // or in fear, it runs from its target
inline constexpr uint32_t thrown = 1U << 1;      // its knock came from the game, not from a charge
inline constexpr uint32_t slowed = BESET_FLAG_SLOWED;
inline constexpr uint32_t stunned = BESET_FLAG_STUNNED;
inline constexpr uint32_t frightened = BESET_FLAG_FRIGHTENED;
inline constexpr uint32_t knocked = BESET_FLAG_KNOCKED;
inline constexpr uint32_t overcome = stunned | frightened;
inline constexpr uint32_t shown = slowed | overcome | knocked;
}  // namespace effect_flag

struct Effects : ColumnGroup {
  static constexpr size_t most_slows = 4;

  explicit Effects(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  [[nodiscard]] bool has(uint32_t row, uint32_t bits) const {
    return (flags.value_or(row) & bits) != 0;
  }

  // Of the strongest slow that is in force.
  [[nodiscard]] float slow_factor(uint32_t slot) const {
    float factor = 1;
    for (size_t index = 0; index < most_slows; ++index) {
      factor = std::min(factor, slow_ticks[slot][index] > 0 ? slow_factors[slot][index] : 1);
    }
    return factor;
  }

  Column<uint32_t> flags{*this, {"effect_flags", Lifetime::durable}};
  Column<Vec> knock{*this, {"knock", Lifetime::durable, Keyed::by_slot}};  // a velocity
  Column<std::array<float, most_slows>> slow_factors{
      *this, {"slow_factors", Lifetime::durable, Keyed::by_slot, Holds::other, 1, {0, 1}}};
  Column<std::array<uint32_t, most_slows>> slow_ticks{
      *this, {"slow_ticks", Lifetime::durable, Keyed::by_slot}};
  Column<uint32_t> stun_ticks{*this, {"stun_ticks", Lifetime::durable, Keyed::by_slot}};
  Column<uint32_t> fear_ticks{*this, {"fear_ticks", Lifetime::durable, Keyed::by_slot}};
  Column<Vec> threat{*this, {"threat", Lifetime::durable, Keyed::by_slot, Holds::place}};
};
BESET_VIEW_PART(Effects, effects);

// With any knock. The velocity that a host gives already has that in it.
inline Vec velocity_of(const Agents& agents, const Bodies& bodies, const Effects& effects,
                       uint32_t row) {
  return effects.has(row, effect_flag::knocked) && !agents.kind_of(row).is_driven()
             ? bodies.velocity.get(row) + effects.knock[agents.slot[row]]
             : bodies.velocity.get(row);
}

}  // namespace beset::internal
