// What is an enemy's own for life.
#pragma once

#include "agents/agents.h"

namespace beset::internal {

// A patrol zone of its own, unless the size is zero.
struct OwnZones : ColumnGroup {
  explicit OwnZones(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<Vec> corner{*this, {"zone_corner", Lifetime::durable, Keyed::by_slot, Holds::place}};
  Column<Vec> size{*this, {"zone_size", Lifetime::durable, Keyed::by_slot}};
};

// Every world keeps these, since a game may first ask for them long after the enemies have spawned.
struct Homes : ColumnGroup {
  explicit Homes(ColumnRegistry& registry) : ColumnGroup(registry, always) {}

  Column<Vec> place{*this, {"home", Lifetime::durable, Keyed::by_slot, Holds::place}};
};

struct Traits : ColumnGroup {
  explicit Traits(ColumnRegistry& registry)
      : ColumnGroup(registry, optional),
        user_value(registry, {"user_value", Lifetime::durable, Keyed::by_slot}),
        tags(registry, {"tags", Lifetime::durable}),
        zones(registry),
        homes(registry) {}

  // A draw from a range may round just past its end.
  static constexpr ColumnSpec scale(const char* name, const Parameter& range) {
    return {name,
            Lifetime::durable,
            Keyed::by_slot,
            Holds::other,
            1,
            {range.lowest / 2, range.highest * 2}};
  }

  Column<float> speed_scale{*this, scale("speed_scale", kind_parameters::speed_scale)};
  Column<float> size_scale{*this, scale("size_scale", kind_parameters::size_scale)};
  Column<uint32_t> group{*this, {"group", Lifetime::durable, Keyed::by_slot}};
  // The last state that it was in that takes no tokens.
  Column<uint32_t> last_free_state{*this, {"last_free_state", Lifetime::durable, Keyed::by_slot}};
  OptionalColumn<uint64_t> user_value;
  OptionalColumn<beset_tags> tags;  // by row

  OwnZones zones;
  Homes homes;
};
BESET_VIEW_PART(Traits, traits);

inline float mass_of(const Agents& agents, const Traits& traits, uint32_t row) {
  const float scale = traits.size_scale.value_or(agents.slot[row], 1);
  return agents.kind_of(row).mass * square(scale) * (agents.dimensions == 3 ? scale : 1);
}

}  // namespace beset::internal
