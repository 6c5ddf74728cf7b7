#include "horde/horde.h"

#include <bit>

#include "math/random.h"
#include "simd/instruction_set.h"

namespace beset::internal {
namespace {

// A float's bits rise with its logarithm. Unlike std::log2, they do so alike on every platform.
float heft_of(float mass) {
  return static_cast<float>(std::bit_cast<int32_t>(mass) - std::bit_cast<int32_t>(1.0F)) * 0x1p-23F;
}

}  // namespace

bool Horde::reserve(uint32_t capacity) {
  // The padding lets a kernel load a whole vector at the last row.
  const size_t rows = size_t{capacity} + widest_lanes;
  bool fits = slots.reserve(capacity) && strays.reserve(capacity);
  const auto grow = [&](auto& column) {
    fits = fits && column.resize(std::max(rows, column.size()));
  };
  columns.for_each(grow);
  scratch.for_each(grow);
  const auto grow_those_kept = [&](auto&... optional) {
    ((optional.empty() ? void() : grow(optional)), ...);
  };
  grow_those_kept(traits, banks, conditions, reins, user_values, scratch.core, scratch.to_go);
  fits = fits && memory.resize(std::max(rows * memory_words, memory.size()));
  for (Buffer<float>& quads : std::span(scratch.records).first(dimensions)) {
    fits = fits && quads.resize(std::max(4 * rows, quads.size()));
  }
  // Last, since its size stands for the room that all have.
  grow(row_of_slot);
  return fits;
}

bool Horde::keep_traits() {
  if (!traits.empty()) {
    return true;
  }
  if (!traits.resize(row_of_slot.size())) {
    return false;
  }
  for (uint32_t row = 0; row < count(); ++row) {
    traits[columns.slot[row]].home = columns.position.get(row);
  }
  return true;
}

bool Horde::keep_memory(uint32_t words) {
  if (words <= memory_words) {
    return true;
  }
  if (!memory.resize(std::max(row_of_slot.size() * words, memory.size()))) {
    return false;
  }
  // From the top down, so that nothing is overwritten before it has moved.
  for (size_t slot = slots.used(); slot-- > 0;) {
    const uint32_t* old = memory.data() + slot * memory_words;
    uint32_t* end_of_old = memory.data() + slot * words + memory_words;
    if (slot > 0) {
      std::copy_backward(old, old + memory_words, end_of_old);
    }
    std::fill_n(end_of_old, words - memory_words, 0U);
  }
  memory_words = words;
  return true;
}

bool Horde::keep_cores() { return scratch.core.resize(row_of_slot.size()); }

bool Horde::keep_distances() { return scratch.to_go.resize(row_of_slot.size()); }

bool Horde::keep_banks() { return !banks.empty() || banks.resize(row_of_slot.size()); }

bool Horde::keep_leeway() {
  return !columns.leeway.empty() || columns.leeway.resize(row_of_slot.size());
}

bool Horde::keep_routes() {
  const size_t rows = row_of_slot.size();
  bool fits = true;
  if (columns.route_notes.empty()) {
    columns.detour.for_each([&](Buffer<float>& axis) { fits = fits && axis.resize(rows); });
    fits = fits && columns.route_notes.resize(rows);
  }
  return fits;
}

bool Horde::keep_status() {
  const size_t rows = row_of_slot.size();
  return !columns.status.empty() ||
         (keep_traits() && conditions.resize(rows) && columns.status.resize(rows));
}

bool Horde::keep_reins() {
  return !reins.empty() || (keep_status() && keep_routes() && reins.resize(row_of_slot.size()));
}

bool Horde::keep_heights() {
  return !columns.height.empty() || columns.height.resize(row_of_slot.size());
}

bool Horde::keep_user_values() {
  return !user_values.empty() || user_values.resize(row_of_slot.size());
}

bool Horde::keep_for(const Build& kind) {
  return (!kind.is_scaled() || keep_traits()) && (!kind.driven || keep_reins());
}

void Horde::follow_role(uint32_t row) {
  const float speed = kind_of(row).speed_in(state_of(row)) * traits_of(row).speed_scale;
  columns.speed[row] = speed >= slowest_speed ? speed : 0;
  fastest_pace = std::max(fastest_pace, pace_of(columns.speed[row], columns.radius[row]));
  if (!columns.status.empty()) {
    constexpr uint32_t of_an_engine =
        status::driven | status::sight_given | status::sight_denied | status::led_round;
    uint32_t& bits = columns.status[row];
    bits = kind_of(row).driven ? bits | status::driven : bits & ~of_an_engine;
    bits = state_of(row).tokens > 0 ? bits | status::attacking : bits & ~status::attacking;
  }
}

void Horde::rebuild(uint32_t row) {
  const Kind& kind = kind_of(row);
  const float scale = traits_of(row).size_scale;
  if (columns.radius[row] != kind.radius * scale) {
    columns.radius[row] = kind.radius * scale;
    forget_surroundings(row);
    disturb(row);
  }
  columns.heft[row] = heft_of(mass_of(row));
  follow_role(row);
}

void Horde::teleport(uint32_t row, Vec position, float height) {
  // Its last position goes with it, so that interpolation draws no streak.
  columns.last_position.set(
      row, position + (columns.last_position.get(row) - columns.position.get(row)));
  columns.position.set(row, position);
  if (!columns.height.empty()) {
    columns.height[row] = height;
  }
  columns.marks[row] &= ~(mark::way_tested | mark::sight_tested);
  forget_surroundings(row);
  disturb(row);
}

void Horde::enter_state(uint32_t row, uint32_t state) {
  if (!columns.status.empty() && state_of(row).tokens == 0) {
    conditions[columns.slot[row]].came_from = state_in(columns.role[row]);
  }
  columns.role[row] = role_of(kind_in(columns.role[row]), state);
  columns.marks[row] &= ~(mark::from_behaviours | mark::way_tested | mark::changeable);
  columns.marks[row] |= state_of(row).plan.entry_marks;
  std::fill_n(memory_of(row), memory_words, 0U);
  follow_role(row);
}

void Horde::set_target(uint32_t row, uint32_t target) {
  if (columns.target[row] != target) {
    columns.target[row] = target;
    columns.marks[row] = (columns.marks[row] & ~mark::about_target) | mark::new_target;
  }
}

beset_enemy Horde::spawn(uint32_t kind, Vec position, float height, uint64_t seed) {
  const uint32_t row = count();
  const uint32_t slot = slots.take();
  row_of_slot[slot] = row;
  columns.for_each([row](auto& column) { column[row] = {}; });
  columns.position.set(row, position);
  columns.last_position.set(row, position);
  columns.slot[row] = slot;
  columns.role[row] = role_of(kind, kinds[kind].start);
  if (!columns.height.empty()) {
    columns.height[row] = height;
  }
  columns.target[row] = no_target;
  const beset_enemy enemy = handle_of(row);
  const Build& build = kinds[kind];
  if (!traits.empty()) {
    Random random(seed, slot, enemy.generation, Purpose::scales);
    traits[slot] = {position, random.between(build.speed_scale.low, build.speed_scale.high),
                    random.between(build.size_scale.low, build.size_scale.high)};
  }
  const auto reset_those_kept = [slot](auto&... optional) {
    ((optional.empty() ? void() : void(optional[slot] = {})), ...);
  };
  reset_those_kept(banks, conditions, reins, user_values);
  if (!reins.empty()) {
    reins[slot].goal = position;
    reins[slot].goal_height = height;
  }
  rebuild(row);
  enter_state(row, build.start);
  return enemy;
}

const beset_enemy* Horde::remove(std::span<const beset_enemy> enemies) {
  uint32_t rows = count();
  for (const beset_enemy& enemy : enemies) {
    if (!slots.holds(enemy)) {
      while (count() < rows) {
        slots.undo_release();
      }
      return &enemy;
    }
    slots.release(enemy.slot);
  }
  for (const beset_enemy enemy : enemies) {
    const uint32_t row = row_of_slot[enemy.slot];
    const uint32_t last = --rows;
    columns.for_each([=](auto& column) { column[row] = column[last]; });
    row_of_slot[columns.slot[row]] = row;
    disturb(row);
  }
  return nullptr;
}

void Horde::rebuild_kind(uint32_t kind) {
  for (uint32_t row = 0; row < count(); ++row) {
    if (kind_in(columns.role[row]) == kind) {
      rebuild(row);
    }
  }
  rules_changed = true;
}

void Horde::forget_target(uint32_t target) {
  for (uint32_t row = 0; row < count(); ++row) {
    if (columns.target[row] == target) {
      set_target(row, no_target);
    }
  }
}

void Horde::forget_surroundings(uint32_t row) {
  columns.clearance[row] = unchecked_clearance;
  if (!columns.leeway.empty()) {
    columns.leeway[row] = unchecked_clearance;
  }
}

void Horde::forget_walls() {
  std::fill_n(columns.clearance.data(), count(), unchecked_clearance);
  for (uint32_t& marks : std::span(columns.marks).first(count())) {
    marks &= ~mark::wall_tests;
  }
  disturbed = true;
}

void Horde::forget_walls(const Box& change, float reach) {
  for (uint32_t row = 0; row < count(); ++row) {
    const float squared = change.squared_distance_to(columns.position.get(row));
    float& clearance = columns.clearance[row];
    if (squared < square(columns.radius[row] * 1.01F)) {
      forget_surroundings(row);
    } else if (clearance > 0 && squared < square(clearance + 2 * columns.radius[row])) {
      clearance = 0;
    }
    // It then looks again sooner.
    columns.marks[row] &= squared < square(reach) ? ~mark::far_off : ~0U;
  }
}

}  // namespace beset::internal
