// Reports enemies that meet obstacles.
#pragma once

#include <array>

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "geometry/scenery.h"

namespace beset::internal {

using BumpView = View<const Agents, const Bodies, const Clearance, const Scenery>;

class Bumps {
 public:
  explicit Bumps(const Allocator& allocator) : before_(allocator), now_(allocator) {}

  // Room for an ordinary tick's.
  static constexpr size_t usual = 64;
  [[nodiscard]] bool reserve() { return before_.reserve(usual) && now_.reserve(usual); }

  // Without the memory for them, they come on a later tick instead.
  void report(const BumpView& view, Buffer<beset_event>& events);

  void serialize(Serializer& serializer) { serializer.array_field("bumps", before_, UINT32_MAX); }

 private:
  // The slot and generation of an enemy, then of an obstacle.
  using Contact = std::array<uint32_t, 4>;

  Buffer<Contact> before_;
  Buffer<Contact> now_;
};

}  // namespace beset::internal
