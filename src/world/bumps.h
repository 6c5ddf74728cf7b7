// Reports enemies that meet obstacles.
#pragma once

#include <array>

#include "horde/horde.h"
#include "space/walls.h"

namespace beset::internal {

class Bumps {
 public:
  explicit Bumps(const Allocator& allocator) : before_(allocator), now_(allocator) {}

  // Room for an ordinary tick's.
  static constexpr size_t usual = 64;
  [[nodiscard]] bool reserve() { return before_.reserve(usual) && now_.reserve(usual); }

  // Without the memory for them, they come on a later tick instead.
  void report(const Horde& horde, const Walls& walls, uint64_t tick, Buffer<beset_event>& events);

 private:
  friend class Carrier;

  // The slot and generation of an enemy, then of an obstacle.
  using Contact = std::array<uint32_t, 4>;

  Buffer<Contact> before_;
  Buffer<Contact> now_;
};

}  // namespace beset::internal
