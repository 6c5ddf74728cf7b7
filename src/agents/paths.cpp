#include "agents/paths.h"

#include "common/axes.h"
#include "common/math/segment.h"

namespace beset::internal {

bool Path::convert_points(const beset_world_def& axes) {
  if (!spots.resize(as_given.size())) {
    return false;
  }
  std::ranges::transform(as_given, spots.begin(), [&](const beset_vec3& point) {
    const float height = axes.dimensions == 2 ? swap_axes(axes, internal::as_given(point)).z : 0;
    return Spot{{to_inner(axes, point)}, height};
  });
  return true;
}

uint32_t Paths::find(const char* name) const {
  const auto has_name = [&](const Path& path) { return same_name(path.name.c_str(), name); };
  return static_cast<uint32_t>(std::ranges::find_if(list, has_name) - list.begin());
}

uint32_t Paths::nearest_to(const Spot& place) const {
  uint32_t best = list.count();
  float least = infinity;
  for (uint32_t index = 0; index < list.count(); ++index) {
    const float squared =
        list[index].is_private() ? infinity : join_path(list[index], place).squared;
    best = squared < least ? index : best;
    least = std::min(squared, least);
  }
  return best;
}

Joining join_path(const Path& path, const Spot& place) {
  // In 2D, z is free for the height. In 3D that is zero.
  const auto in_space = [](const Spot& spot) { return spot.centre + Vec{0, 0, spot.height}; };
  const Vec here = in_space(place);
  Joining best;
  for (uint32_t step = 0; step < path.spots.count(); ++step) {
    const Vec from = in_space(path.spots[step > 0 ? step - 1 : 0]);
    const Vec nearest = nearest_on_segment(here, from, in_space(path.spots[step]));
    if (const float squared = length_squared(nearest - here); squared < best.squared) {
      best = {step, squared};
    }
  }
  return best;
}

}  // namespace beset::internal
