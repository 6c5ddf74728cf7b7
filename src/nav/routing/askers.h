// Whose turn it is to look at its line to its target, or to ask for its way round.
#pragma once

#include "nav/navigator.h"

namespace beset::internal {

// A sweep costs more the longer it is, and matters less, so far enemies look less often. They
// take turns by slot, which keeps ticks even.
inline constexpr uint32_t ticks_between_looks = 8;
inline constexpr uint32_t far_ticks_between_looks = 32;

enum class Askers : uint8_t {
  all,
  urgent,   // with no line tested, or on a back way, which goes by how blocked it is
  routine,  // the rest, a tick early
};

// What a slot is added to, to find whose turn it is.
inline uint32_t turn_of(Askers askers, const Tick& tick) {
  return static_cast<uint32_t>(tick.number) + (askers == Askers::routine ? 1 : 0);
}

// Returns their number. `rows` has room for all, and a vector more.
uint32_t list_askers(const RouteView& view, Askers askers, uint32_t first, uint32_t end,
                     uint32_t* rows);

}  // namespace beset::internal
