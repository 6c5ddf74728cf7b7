// The named lists of points that `waypoints` walks.
#pragma once

#include "agents/spot.h"
#include "common/names.h"
#include "common/parameter.h"
#include "core/buffer.h"
#include "core/view.h"

namespace beset::internal {

struct Path {
  explicit Path(const Allocator& allocator) : as_given(allocator), spots(allocator) {}

  // Works out `spots` from the points as given. False when there is no memory.
  [[nodiscard]] bool convert_points(const beset_world_def& axes);

  // One that a file wrote inside a behaviour. No other enemy takes it for being near.
  [[nodiscard]] bool is_private() const { return name.c_str()[0] == '#'; }
  [[nodiscard]] bool is_loop() const {
    return spots.size() > 2 && spots[0].centre == spots[spots.size() - 1].centre &&
           spots[0].height == spots[spots.size() - 1].height;
  }
  // Of a round: once about a loop, or else there and back.
  [[nodiscard]] uint32_t steps() const {
    return std::max((spots.count() - 1) * (is_loop() ? 1 : 2), 1U);
  }
  [[nodiscard]] const Spot& at_step(uint32_t step) const {
    step %= steps();
    return spots[step < spots.size() ? step : steps() - step];
  }

  Name name;
  Buffer<beset_vec3> as_given;  // in the API's axes
  Buffer<Spot> spots;
  bool is_from_text = false;
};

struct Paths {
  explicit Paths(const Allocator& allocator) : list(allocator) {}

  // The list's size, if there is none.
  [[nodiscard]] uint32_t find(const char* name) const;
  // The one that passes nearest, or with none, the list's size.
  [[nodiscard]] uint32_t nearest_to(const Spot& place) const;

  Buffer<Path> list;
};
BESET_VIEW_PART(Paths, paths);

// The step that leads on from the part of the path that is nearest. It has points.
struct Joining {
  uint32_t step = 0;
  float squared = infinity;
};
Joining join_path(const Path& path, const Spot& place);

}  // namespace beset::internal
