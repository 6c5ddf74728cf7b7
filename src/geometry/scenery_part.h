// For a view that passes the scenery on, and does not look into it.
#pragma once

#include "core/view.h"

namespace beset::internal {

class Scenery;
BESET_VIEW_PART(Scenery, scenery);

}  // namespace beset::internal
