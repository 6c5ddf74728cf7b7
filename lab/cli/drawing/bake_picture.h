// What a bake found: each main storey, with the connected ground apart from the rest, and links.
#pragma once

#include "cli/commands/commands.h"
#include "cli/drawing/canvas.h"
#include "core/surface/level_surface.h"

namespace beset::lab {

// `world` has the surface, and nothing else.
Canvas picture_of_bake(const LevelSurface& surface, const World& world, std::optional<Angle> angle);

}  // namespace beset::lab
