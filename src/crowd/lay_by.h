// A place where a body can stand clear of another's whole route, for when a step aside will not do.
#pragma once

#include "crowd/party.h"

namespace beset::internal {

// The nearest that `body` can walk to, or nothing if there is none within about 75 of its radii.
std::optional<Spot> find_lay_by(const Party& body, const Party& claimant);

}  // namespace beset::internal
