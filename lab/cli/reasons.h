// What --debug draws.
#pragma once

#include "cli/wall_painter.h"
#include "core/play.h"

namespace beset::lab {

// Draws the world's debug shapes, and explains the enemy with this number while it lives.
void draw_reasons(Canvas& canvas, const View& view, Play& play, uint32_t number);

}  // namespace beset::lab
