// Carries on each manoeuvre, on every tick of it.
#pragma once

#include "crowd/right_of_way.h"

namespace beset::internal {

void steer_manoeuvres(const RightOfWayView& view);

}  // namespace beset::internal
