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
// What it hunts is no target of the game's: it is another enemy, or a place that it remembers.
inline constexpr uint32_t on_prey = 1U << 5;
inline constexpr uint32_t remembering = 1U << 6;
inline constexpr uint32_t on_track = on_prey | remembering;
// It has chosen since it spawned or its hunts last changed.
inline constexpr uint32_t has_chosen = 1U << 7;
}  // namespace target_flag

// The enemy that each hunts or remembers, or none.
struct PreyColumns : ColumnGroup {
  explicit PreyColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  [[nodiscard]] beset_enemy get(uint32_t row) const {
    return {slot.value_or(row), generation.value_or(row)};
  }
  void set(uint32_t row, beset_enemy enemy) {
    if (is_enabled()) {
      slot[row] = enemy.slot;
      generation[row] = enemy.generation;
    }
  }

  static constexpr Resets resets{.new_target = Resets::whole};
  Column<uint32_t> slot{*this,
                        {.name = "prey_slot", .lifetime = Lifetime::durable, .resets = resets}};
  Column<uint32_t> generation{
      *this, {.name = "prey_generation", .lifetime = Lifetime::durable, .resets = resets}};
};

struct TargetChoice : ColumnGroup {
  explicit TargetChoice(ColumnRegistry& registry) : ColumnGroup(registry, always), prey(registry) {}

  [[nodiscard]] bool is_new(uint32_t row) const { return (flags[row] & target_flag::is_new) != 0; }

  [[nodiscard]] bool is_on_track(uint32_t row) const {
    return (flags[row] & target_flag::on_track) != 0;
  }

  // The target's slot. For one that is on a track, it is no_target, except within a tick: see
  // Tracks.
  Column<uint32_t> target{*this,
                          {.name = "target", .lifetime = Lifetime::durable, .initial = no_target}};
  Column<uint32_t> flags{*this,
                         {.name = "target_flags",
                          .lifetime = Lifetime::durable,
                          .resets = {.new_target = target_flag::ordered | target_flag::switching |
                                                   target_flag::on_track}}};
  PreyColumns prey;

  bool may_be_new = true;  // or no row has that flag
  // Or every prey is as it was chosen. A review changes nothing otherwise, so this is not saved.
  bool needs_review = true;
};
BESET_VIEW_PART(TargetChoice, choice);

}  // namespace beset::internal
