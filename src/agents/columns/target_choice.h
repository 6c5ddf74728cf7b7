// Whom each enemy hunts. Targeting writes these.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

inline constexpr uint32_t no_target = UINT32_MAX;

namespace target_flag {
inline constexpr uint32_t is_new = 1U << 0;     // until the enemy has next been steered
inline constexpr uint32_t ordered = 1U << 1;    // the game chose it
inline constexpr uint32_t switching = 1U << 2;  // to it, unless its cap turns the enemy away
// Among walls: by straight lines it would switch, and it has weighed that by walking distances.
inline constexpr uint32_t tempted = 1U << 3;
inline constexpr uint32_t has_weighed = 1U << 4;
}  // namespace target_flag

struct TargetChoice : ColumnGroup {
  explicit TargetChoice(ColumnRegistry& registry) : ColumnGroup(registry, always) {}

  [[nodiscard]] bool is_new(uint32_t row) const { return (flags[row] & target_flag::is_new) != 0; }

  // The target's slot.
  Column<uint32_t> target{*this,
                          {.name = "target", .lifetime = Lifetime::durable, .initial = no_target}};
  Column<uint32_t> flags{*this,
                         {.name = "target_flags",
                          .lifetime = Lifetime::durable,
                          .resets = {.new_target = target_flag::ordered | target_flag::switching}}};

  bool may_be_new = true;  // or no row has that flag
};
BESET_VIEW_PART(TargetChoice, choice);

}  // namespace beset::internal
