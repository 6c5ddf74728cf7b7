// An enemy's nose, left and up, and how it banks.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "common/math/rotation.h"
#include "core/tick.h"

namespace beset::internal {

// How far each enemy leans to its left, in turns. It is only for show.
struct Banks : ColumnGroup {
  explicit Banks(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<float> now{*this, {"bank", Lifetime::durable, Keyed::by_slot, Holds::other, 0, {-1, 1}}};
  Column<float> last{*this,
                     {"last_bank", Lifetime::durable, Keyed::by_slot, Holds::other, 0, {-1, 1}}};
};

// As it steers, without banking. It has faced somewhere.
inline Axes axes_in_flight(const Agents& agents, const Bodies& bodies, uint32_t row) {
  const Vec nose = bodies.facing.get(row);
  const Vec up = agents.dimensions == 3 ? bodies.up.get(row) : Vec{0, 0, 1};
  return {nose, cross_product(up, nose), up};
}

// `fraction` of the way from the tick before to the last.
Vec facing_at(const Bodies& bodies, uint32_t row, float fraction);
// Likewise, and banked.
Axes axes_shown(const Agents& agents, const Bodies& bodies, const Banks& banks, uint32_t row,
                float fraction);

void turn_at_once(const Agents& agents, Bodies& bodies, Banks& banks, uint32_t row, Vec nose,
                  Vec up);

// After a tick's turning.
void lean_into_turns(const Agents& agents, const Bodies& bodies, Banks& banks, const Tick& tick);

}  // namespace beset::internal
