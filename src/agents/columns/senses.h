// What each enemy with senses knows of its target.
#pragma once

#include "agents/columns/registry.h"
#include "agents/spot.h"

namespace beset::internal {

namespace sense_flag {
// How it knows of its target. It has at most one of these.
inline constexpr uint32_t sees = 1U << 0;
inline constexpr uint32_t lost = 1U << 1;
inline constexpr uint32_t heard = 1U << 2;
inline constexpr uint32_t alerted = 1U << 3;
inline constexpr uint32_t remembers = lost | heard | alerted;
inline constexpr uint32_t aware = sees | remembers;

inline constexpr uint32_t must_tell = 1U << 4;  // its neighbours
// Its event is still to come.
inline constexpr uint32_t noticed = 1U << 5;
inline constexpr uint32_t forgot = 1U << 6;
}  // namespace sense_flag

struct SenseColumns : ColumnGroup {
  explicit SenseColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  [[nodiscard]] bool has(uint32_t row, uint32_t bits) const {
    return (flags.value_or(row) & bits) != 0;
  }
  [[nodiscard]] Spot known_spot(uint32_t slot) const { return {{place[slot]}, height[slot]}; }

  Column<uint32_t> flags{*this,
                         {.name = "sense_flags",
                          .lifetime = Lifetime::durable,
                          .resets = {.new_kind = Resets::whole}}};
  // These are of its latest knowledge, and stay when it has forgotten that.
  Column<Vec> place{*this, {"known_place", Lifetime::durable, Keyed::by_slot, Holds::place}};
  Column<float> height{*this, {"known_height", Lifetime::durable, Keyed::by_slot, Holds::height}};
  Column<uint32_t> known_at{*this,
                            {"known_at", Lifetime::durable, Keyed::by_slot}};  // a tick's stamp
  // Seconds before its memory starts to run: the time that it needs to get to a noise.
  Column<float> grace{*this, {"memory_grace", Lifetime::durable, Keyed::by_slot}};
  // None for prey, or a noise that had no source.
  Column<beset_target> target{*this, {"known_target", Lifetime::durable, Keyed::by_slot}};
};
BESET_VIEW_PART(SenseColumns, senses);

}  // namespace beset::internal
