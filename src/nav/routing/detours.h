// Each hunter's line to its target, and its detour where that is blocked.
#pragma once

#include "nav/routing/askers.h"
#include "nav/routing/router.h"

namespace beset::internal {

// A Router's own bits of the route flags.
namespace route_flag {
inline constexpr uint32_t side = 3;         // from which it comes, by a back way
inline constexpr uint32_t turned_back = 8;  // from one, until it sees that its target has moved on
inline constexpr uint32_t window_shift =
    9;  // two bits: which of the windows over its cell it follows
inline constexpr uint32_t window = 3U << window_shift;
inline constexpr uint32_t waiting = 1U << 11U;  // for an answer
inline constexpr uint32_t square_x_shift = 16;  // a byte each: where its target was then
inline constexpr uint32_t square_y_shift = 24;
inline constexpr uint32_t about_turning_back = turned_back | ~0U << square_x_shift;
}  // namespace route_flag

void find_detours(const RouteView& view, Router& router, Askers askers);
// Has the enemies within `reach` of a change look at their lines as often as near ones do.
void look_sooner_near(const RouteView& view, const Box& change, float reach);

}  // namespace beset::internal
