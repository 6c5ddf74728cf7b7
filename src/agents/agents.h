// Which enemies there are, and of what kind and state. Rows are in the order of the neighbour
// grid's cells; a handle's slot leads to its row.
#pragma once

#include "agents/columns/registry.h"
#include "agents/kind.h"
#include "agents/strays.h"
#include "core/slots.h"

namespace beset::internal {

// What follows from an enemy's kind and state, for stages that pick out a few rows.
namespace role_flag {
inline constexpr uint32_t changeable = 1U << 0;  // as in Plan
inline constexpr uint32_t attacking = 1U << 1;   // its state takes tokens
inline constexpr uint32_t driven = 1U << 2;
inline constexpr uint32_t hunts_prey = 1U << 3;
inline constexpr uint32_t senses = 1U << 4;
inline constexpr uint32_t feels_impacts = 1U << 5;
}  // namespace role_flag

class Agents : public ColumnGroup {
 public:
  Agents(ColumnRegistry& registry, const Allocator& allocator)
      : ColumnGroup(registry, always),
        dimensions(registry.dimensions()),
        kinds(allocator),
        tag_names(allocator),
        slots(allocator),
        role_flags(allocator),
        strays(allocator),
        role_table(allocator),
        registry_(registry) {}

  [[nodiscard]] uint32_t count() const { return slots.count(); }
  // Enough entries for anything that is kept by row or by slot.
  [[nodiscard]] uint32_t room() const { return registry_.size(); }
  [[nodiscard]] const Kind& kind_of(uint32_t row) const { return kinds[kind_in(role[row])]; }
  [[nodiscard]] const State& state_of(uint32_t row) const {
    return kind_of(row).states[state_in(role[row])];
  }
  [[nodiscard]] std::span<const Hunt> hunts_of(uint32_t some_role) const {
    const Kind& kind = kinds[kind_in(some_role)];
    return kind.hunts_in(kind.states[state_in(some_role)]);
  }
  [[nodiscard]] beset_enemy handle_of(uint32_t row) const {
    return slots.handle<beset_enemy>(slot[row]);
  }
  [[nodiscard]] bool needs_plans() const { return rules_changed || has_lost_plans; }

  // For an enemy that the neighbour grid would no longer find.
  void disturb(uint32_t row) {
    strays.add(row);
    disturbed = true;
  }

  uint32_t dimensions;
  beset_simd simd = BESET_SIMD_SCALAR;
  Buffer<Kind> kinds;
  Buffer<Name> tag_names;  // by bit
  Slots slots;
  Column<uint32_t> slot{*this, {"slot", Lifetime::durable}};
  Column<uint32_t> role{*this, {"role", Lifetime::durable}};  // its kind and state
  Column<uint32_t> row_of_slot{*this, {"row", Lifetime::scratch, Keyed::by_slot}};
  Buffer<uint32_t> role_flags;  // by role. They are made with the plans, so only a step reads them
  Strays strays;
  // The game has changed something since the rows were last sorted.
  bool disturbed = true;
  // It has changed a kind since the states' plans were worked out.
  bool rules_changed = true;
  // They must be worked out again, though the kinds are as they were.
  bool has_lost_plans = false;
  // An entry for every role and task, for sorting rows into batches.
  mutable Buffer<uint16_t> role_table;

 private:
  const ColumnRegistry& registry_;
};
BESET_VIEW_PART(Agents, agents);

}  // namespace beset::internal
