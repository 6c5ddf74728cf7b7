// A box or a ball that things are scattered in.
#pragma once

#include <optional>

#include "common/math/random.h"
#include "core/scenario/space.h"

namespace beset::lab {

struct Region {
  // Evenly.
  [[nodiscard]] internal::Vec draw(internal::Random& random, uint32_t dimensions) const;
  // The unit vector that leads out at a point that has left it; zero inside.
  [[nodiscard]] internal::Vec outward_at(internal::Vec point) const;

  internal::Box box;
  bool is_round = false;  // only the ball in that box
};

// From the key `area` or `ball` of a table, if it has one.
std::optional<Region> read_region(const internal::Entry& table, const Space& space);

}  // namespace beset::lab
