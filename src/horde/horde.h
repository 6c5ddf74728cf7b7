// The living enemies and their kinds. Rows are in cell order; handles go through slots.
#pragma once

#include "base/slots.h"
#include "horde/columns.h"
#include "horde/condition.h"
#include "horde/kind.h"
#include "horde/marks.h"
#include "horde/strays.h"

namespace beset::internal {

class Horde {
 public:
  Horde(const Allocator& allocator, uint32_t axes)
      : dimensions(axes),
        kinds(allocator),
        columns(allocator, axes),
        scratch(allocator, axes),
        slots(allocator),
        row_of_slot(allocator),
        traits(allocator),
        banks(allocator),
        conditions(allocator),
        reins(allocator),
        user_values(allocator),
        memory(allocator),
        strays(allocator) {}

  [[nodiscard]] bool reserve(uint32_t capacity);
  // Each makes room for something that a plain horde does without.
  [[nodiscard]] bool keep_traits();
  [[nodiscard]] bool keep_memory(uint32_t words);
  [[nodiscard]] bool keep_cores();
  [[nodiscard]] bool keep_distances();
  [[nodiscard]] bool keep_banks();
  [[nodiscard]] bool keep_leeway();
  [[nodiscard]] bool keep_routes();
  [[nodiscard]] bool keep_status();
  [[nodiscard]] bool keep_reins();
  [[nodiscard]] bool keep_heights();
  [[nodiscard]] bool keep_user_values();
  // Whatever an enemy of that kind needs from the moment that it spawns.
  [[nodiscard]] bool keep_for(const Build& kind);

  // There is room for it.
  beset_enemy spawn(uint32_t kind, Vec position, float height, uint64_t seed);
  // Removes all of them, or none and gives the first that is stale or listed twice.
  const beset_enemy* remove(std::span<const beset_enemy> enemies);

  void teleport(uint32_t row, Vec position, float height);
  void enter_state(uint32_t row, uint32_t state);
  void set_target(uint32_t row, uint32_t target);
  // Passes on a change of an enemy's scales, or of the kind that its enemies are of.
  void rebuild(uint32_t row);
  void rebuild_kind(uint32_t kind);
  void forget_target(uint32_t target);
  void forget_walls();
  // Near a change to them. Routes may differ within `reach` of it.
  void forget_walls(const Box& change, float reach);
  // For a body that is new, has grown or has jumped.
  void forget_surroundings(uint32_t row);
  // For one that the grid would no longer find.
  void disturb(uint32_t row) {
    strays.add(row);
    disturbed = true;
  }

  [[nodiscard]] uint32_t count() const { return slots.count(); }
  [[nodiscard]] const Kind& kind_of(uint32_t row) const {
    return kinds[kind_in(columns.role[row])];
  }
  [[nodiscard]] const State& state_of(uint32_t row) const {
    return kind_of(row).states[state_in(columns.role[row])];
  }
  [[nodiscard]] Traits traits_of(uint32_t row) const {
    return traits.empty() ? Traits{} : traits[columns.slot[row]];
  }
  [[nodiscard]] uint32_t status_of(uint32_t row) const {
    return columns.status.empty() ? 0 : columns.status[row];
  }
  [[nodiscard]] float height_of(uint32_t row) const {
    return floor_gap < infinity ? columns.height[row] : 0;
  }
  [[nodiscard]] bool is_on_floor(uint32_t row, float height) const {
    return std::abs(height_of(row) - height) < floor_gap;
  }
  // Height counts only between floors, as in squared_rise for lanes.
  [[nodiscard]] float squared_distance(uint32_t row, Vec place, float height) const {
    return length_squared(place - columns.position.get(row)) +
           (is_on_floor(row, height) ? 0 : square(height_of(row) - height));
  }
  [[nodiscard]] uint64_t user_value_of(uint32_t row) const {
    return user_values.empty() ? 0 : user_values[columns.slot[row]];
  }
  [[nodiscard]] float size_scale_of(uint32_t row) const {
    return traits.empty() ? 1 : traits[columns.slot[row]].size_scale;
  }
  [[nodiscard]] float mass_of(uint32_t row) const {
    const float scale = size_scale_of(row);
    return kind_of(row).mass * square(scale) * (dimensions == 3 ? scale : 1);
  }
  // With any knock. An engine's already has that in it.
  [[nodiscard]] Vec velocity_of(uint32_t row) const {
    const bool flies = (status_of(row) & (status::knocked | status::driven)) == status::knocked;
    return flies ? columns.velocity.get(row) + conditions[columns.slot[row]].knock
                 : columns.velocity.get(row);
  }
  [[nodiscard]] bool needs_plans() const { return rules_changed || has_lost_plans; }
  [[nodiscard]] beset_flags flags_of(uint32_t row) const {
    const bool has_notes = !columns.route_notes.empty() && columns.target[row] != no_target;
    return (columns.marks[row] & mark::public_flags) | (status_of(row) & status::public_flags) |
           (has_notes ? columns.route_notes[row] & route_note::no_route : 0);
  }
  [[nodiscard]] beset_enemy handle_of(uint32_t row) const {
    return slots.handle<beset_enemy>(columns.slot[row]);
  }
  uint32_t* memory_of(uint32_t row) {
    return memory.data() + size_t{columns.slot[row]} * memory_words;
  }

  uint32_t dimensions;
  Buffer<Kind> kinds;
  Columns columns;
  Scratch scratch;
  Slots slots;
  Buffer<uint32_t> row_of_slot;
  Buffer<Traits> traits;
  Buffer<Bank> banks;            // by slot; empty unless a kind banks
  Buffer<Condition> conditions;  // by slot, as are the next two
  Buffer<Reins> reins;
  Buffer<uint64_t> user_values;
  float floor_gap = infinity;
  Vec first_facing{1, 0, 0};  // what is shown until an enemy has one
  Vec upright{0, 0, 1};       // what a new ship takes for up
  // What transitions and behaviours remember, `memory_words` a slot. A new state starts with zeros.
  Buffer<uint32_t> memory;
  uint32_t memory_words = 0;
  float fastest_pace = 0;  // that any enemy has had
  Strays strays;
  // The game has changed something since the rows were last sorted.
  bool disturbed = true;
  // It has changed a kind since the states' plans were worked out.
  bool rules_changed = true;
  // They must be worked out again, though the kinds are as they were.
  bool has_lost_plans = false;
  // It has sent a message or changed a kind, so no enemy may skip the stage for states.
  bool needs_review = false;
  // Some enemy has been able to change its state.
  bool changes_states = false;
  bool has_own_zones = false;

 private:
  void follow_role(uint32_t row);
};

}  // namespace beset::internal
