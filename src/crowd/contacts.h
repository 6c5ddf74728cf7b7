// Turns preferred velocities into ones that the bodies in the way allow.
#pragma once

#include "crowd/view.h"

namespace beset::internal {
// However hard a body is shoved by others, it moves at no more than this many times its pace.
inline constexpr float fastest_shove = 2.5F;

// The most that a blocked body may add to its move each tick, in radii. How hard bodies press sets
// how far they overlap, so this makes a crowd equally calm at any speed and tick rate.
inline constexpr float crowded_gain = 0.022F;

// As a speed, in radii a second. Long ticks get a little more, or their queues would start slowly.
inline float crowded_gain_at(float tick_rate) {
  return crowded_gain * std::clamp(60.0F, tick_rate, 1.6F * tick_rate);
}

struct Contacts : ColumnGroup {
  Contacts(ColumnRegistry& registry, const Allocator& allocator)
      : ColumnGroup(registry, always),
        core(registry, {"core", Lifetime::scratch}),
        hardness(allocator),
        filters(allocator) {}

  // After a change to the kinds. False when there is no memory.
  [[nodiscard]] bool prepare(const Agents& agents);

  // Moves everyone. The old positions, which the grid still describes, end up in last_position.

  void move(const CrowdView& view, uint32_t sleepers, SideJob job);

  // Bodies meet with their hard cores, which are the whole of them unless their kind is soft.
  [[nodiscard]] const Column<float>& cores(const Bodies& bodies) const {
    return core.is_enabled() ? core : bodies.radius;
  }

  // Copies of what one body reads of another.
  using Record = std::array<float, 4>;
  Column<Record> body_records{*this, {"body_records", Lifetime::scratch}};
  Column<Record> motion_records{*this, {"motion_records", Lifetime::scratch}};
  Column<Record> depth_records{
      *this, {.name = "depth_records", .lifetime = Lifetime::scratch, .in_2d = false}};
  Column<uint32_t> rough_place{*this, {"rough_place", Lifetime::scratch}};
  // Twice the square of its reach. Two of these add up to at least the square of two reaches.
  Column<uint32_t> rough_size{*this, {"rough_size", Lifetime::scratch}};
  OptionalColumn<float> core;

  Buffer<float> hardness;  // by kind: the share of the radius that is not soft
  // By kind: its layers, and above them those that it passes through. Empty if all bodies collide.
  Buffer<uint32_t> filters;
};

}  // namespace beset::internal
