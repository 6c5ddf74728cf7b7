// What `beset level` does with a mesh or a surface.
#pragma once

#include "cli/commands/commands.h"
#include "cli/output/report.h"

namespace beset::lab {

// Also writes the picture and the export that were asked for. Throws BadInput.
void describe_mesh(const beset_level* level, const LevelOptions& options, Report& report);

}  // namespace beset::lab
