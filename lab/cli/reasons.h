// What --debug draws.
#pragma once

#include "cli/easel.h"
#include "core/play.h"

namespace beset::lab {

// Draws the world's debug shapes, and explains the enemy with this number while it lives.
void draw_reasons(const Easel& easel, Play& play, uint32_t number);

// Of those shapes, only the rays of the first few cones that hit something, and of this enemy's.
void draw_cones(const Easel& easel, Play& play, std::optional<uint32_t> number);

}  // namespace beset::lab
