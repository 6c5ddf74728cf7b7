// Cutting a face into triangles.
#pragma once

#include <span>
#include <vector>

#include "common/math/vec.h"

namespace beset::internal {

// Appends three places in `corners` for each triangle, wound as the face is. It may be concave, and
// need not be quite flat.
void triangulate(std::span<const Vec> corners, std::vector<uint32_t>& triangles);

}  // namespace beset::internal
