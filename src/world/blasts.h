// Counts down the patches of ground that are blasts, and lands them.
#pragma once

#include "core/serializer.h"
#include "core/tick.h"
#include "geometry/shapes.h"

namespace beset::internal {

class Blasts {
 public:
  explicit Blasts(const Allocator& allocator) : fuses_(allocator) {}

  // Before a frame, once the ground is indexed.
  [[nodiscard]] bool reserve(Shapes& grounds);
  // Lights the fuses of those that the game has added or set since, and drops the others'.
  void follow(const Shapes& grounds);
  [[nodiscard]] size_t count() const { return fuses_.size(); }
  [[nodiscard]] float seconds_left(const Shapes& grounds, beset_ground ground) const;
  // The game has given it a new time.
  void forget(beset_ground ground);

  // At the end of a tick. Without the memory for its event, one lands on a later tick instead.
  void count_down(Shapes& grounds, const Tick& tick, Buffer<beset_event>& events);

  void serialize(Serializer& serializer);

 private:
  struct Fuse {
    beset_ground ground;
    double seconds;
  };

  [[nodiscard]] const Fuse* find(beset_ground ground) const;

  Buffer<Fuse> fuses_;
};

}  // namespace beset::internal
