// What --debug draws.
#pragma once

#include "cli/drawing/draw_context.h"
#include "core/play/play.h"

namespace beset::lab {

// Draws the world's debug shapes, and explains the enemy with this number while it lives.
void draw_debug_overlay(const DrawContext& context, Play& play, uint32_t number);

// Of those shapes, only the rays of the first few cones that hit something, and of this enemy's.
void draw_cones(const DrawContext& context, Play& play, std::optional<uint32_t> number);

}  // namespace beset::lab
