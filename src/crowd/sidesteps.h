// Which way a body steps, to be out of another's lane or to get past it.
#pragma once

#include "crowd/party.h"

namespace beset::internal {

// Where `body` should go to be out of the lane of `claimant`: a unit vector, or nothing if walls
// leave it nowhere. With `keeps_on`, it goes only sideways.
std::optional<Vec> way_out_of_lane(const Party& body, const Party& claimant, bool keeps_on);

// The side on which `body` should pass `other`, which is ahead of it, if there is room on either.
std::optional<Vec> way_past(const Party& body, const Party& other);
// Its heading, less what goes into a wall that it touches.
Vec slide_of(const Party& body);

}  // namespace beset::internal
