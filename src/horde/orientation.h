// An enemy's nose, left and up, and how it banks.
#pragma once

#include "horde/horde.h"
#include "horde/tick.h"
#include "math/rotation.h"

namespace beset::internal {

// As it steers, without banking. It has faced somewhere.
inline Axes axes_in_flight(const Columns& columns, uint32_t row) {
  const Vec nose = columns.facing.get(row);
  const Vec up = columns.up.dimensions == 3 ? columns.up.get(row) : Vec{0, 0, 1};
  return {nose, cross_product(up, nose), up};
}

// `fraction` of the way from the tick before to the last.
Vec facing_at(const Horde& horde, uint32_t row, float fraction);
// Likewise, and banked.
Axes axes_shown(const Horde& horde, uint32_t row, float fraction);

void turn_at_once(Horde& horde, uint32_t row, Vec nose, Vec up);

// After a tick's turning. Banking is only for show.
void lean_into_turns(Horde& horde, const Tick& tick);

}  // namespace beset::internal
