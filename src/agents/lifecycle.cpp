#include "agents/lifecycle.h"

#include <bit>

#include "common/math/random.h"

namespace beset::internal {
namespace {

// A float's bits rise with its logarithm. Unlike std::log2, they do so alike on every platform.
float rough_log2(float mass) {
  return static_cast<float>(std::bit_cast<int32_t>(mass) - std::bit_cast<int32_t>(1.0F)) * 0x1p-23F;
}

}  // namespace

bool Lifecycle::reserve(uint32_t capacity) {
  return agents_.slots.reserve(capacity) && agents_.strays.reserve(capacity) &&
         columns_.reserve(capacity);
}

bool Lifecycle::enable(ColumnGroup& group) {
  if (group.is_enabled()) {
    return true;
  }
  if (!group.enable()) {
    return false;
  }
  for (uint32_t row = 0; row < agents_.count(); ++row) {
    columns_.start_at(row, agents_.slot[row], bodies_.position.get(row), bodies_.height_of(row),
                      &group);
  }
  return true;
}

void Lifecycle::update_speed(uint32_t row) {
  const float speed = agents_.kind_of(row).speed_in(agents_.state_of(row)) *
                      traits_.speed_scale.value_or(agents_.slot[row], 1);
  if (const float before = std::exchange(bodies_.speed[row], speed >= slowest_speed ? speed : 0);
      before != bodies_.speed[row]) {
    steering_.rouse(row);
  }
  bodies_.fastest_pace =
      std::max(bodies_.fastest_pace, pace_of(bodies_.speed[row], bodies_.radius[row]));
}

void Lifecycle::rebuild(uint32_t row) {
  const float radius =
      agents_.kind_of(row).radius * traits_.size_scale.value_or(agents_.slot[row], 1);
  if (std::exchange(bodies_.radius[row], radius) != radius) {
    columns_.forget(&Resets::displaced, row);
    agents_.disturb(row);
  }
  bodies_.log_mass[row] = rough_log2(mass_of(agents_, traits_, row));
  update_speed(row);
}

void Lifecycle::rebuild_kind(uint32_t kind) {
  for (uint32_t row = 0; row < agents_.count(); ++row) {
    if (kind_in(agents_.role[row]) == kind) {
      rebuild(row);
      if (!agents_.kinds[kind].is_driven()) {
        columns_.forget(&Resets::handed_back, row);
      }
    }
  }
  agents_.rules_changed = true;
}

void Lifecycle::place(uint32_t row, Vec position, float height) {
  // Its last position goes with it, so that interpolation draws no streak.
  bodies_.last_position.set(
      row, position + (bodies_.last_position.get(row) - bodies_.position.get(row)));
  bodies_.position.set(row, position);
  if (bodies_.grounding.is_enabled()) {
    bodies_.grounding.last_height[row] = height;
    bodies_.grounding.triangle[row] = no_triangle;
  }
  if (bodies_.height.is_enabled()) {
    bodies_.height[row] = height;
  }
  columns_.forget(&Resets::displaced, row);
  agents_.disturb(row);
}

void Lifecycle::teleport(uint32_t row, Vec position, float height) {
  place(row, position, height);
  columns_.forget(&Resets::teleport, row);
}

void Lifecycle::enter_state(uint32_t row, uint32_t state) {
  const uint32_t slot = agents_.slot[row];
  uint32_t& role = agents_.role[row];
  if (traits_.is_enabled() && agents_.state_of(row).tokens == 0) {
    traits_.last_free_state[slot] = state_in(role);
  }
  const bool had_own_hunts = agents_.state_of(row).hunts.count > 0;
  role = role_of(kind_in(role), state);
  if (had_own_hunts || agents_.state_of(row).hunts.count > 0) {
    choice_.flags[row] &= ~target_flag::has_chosen;
  }
  columns_.forget(&Resets::new_state, row);
  steering_.flags[row] = agents_.state_of(row).plan.entry_flags;
  std::fill_n(memory_.of_slot(slot), memory_.words(), 0U);
  update_speed(row);
}

void Lifecycle::set_target(uint32_t row, uint32_t target) {
  if (std::exchange(choice_.target[row], target) != target) {
    note_new_target(row);
  }
}

void Lifecycle::drop_target(uint32_t row) {
  if (std::exchange(choice_.target[row], no_target) != no_target || choice_.is_on_track(row)) {
    note_new_target(row);
  }
}

void Lifecycle::change_kind(uint32_t row, uint32_t kind) {
  const uint32_t start = agents_.kinds[kind].start;
  agents_.role[row] = role_of(kind, start);
  if (traits_.is_enabled()) {
    traits_.last_free_state[agents_.slot[row]] = 0;
  }
  if ((choice_.flags[row] & target_flag::ordered) == 0) {
    drop_target(row);
  }
  choice_.flags[row] &= ~target_flag::has_chosen;
  choice_.needs_review = true;
  for (const auto change : {&Resets::new_kind, &Resets::new_walls, &Resets::displaced}) {
    columns_.forget(change, row);
  }
  if (!agents_.kinds[kind].is_driven()) {
    columns_.forget(&Resets::handed_back, row);
  }
  agents_.disturb(row);
  rebuild(row);
  enter_state(row, start);
}

void Lifecycle::note_new_target(uint32_t row) {
  columns_.forget(&Resets::new_target, row);
  choice_.flags[row] |= target_flag::is_new;
  choice_.may_be_new = true;
}

beset_enemy Lifecycle::spawn(uint32_t kind, Vec position, float height, uint64_t seed) {
  const Kind& settings = agents_.kinds[kind];
  const uint32_t row = agents_.count();
  const uint32_t slot = agents_.slots.take();
  columns_.reset(row, slot);
  columns_.start_at(row, slot, position, height);
  agents_.row_of_slot[slot] = row;
  agents_.slot[row] = slot;
  agents_.role[row] = role_of(kind, settings.start);
  const beset_enemy enemy = agents_.handle_of(row);
  if (traits_.is_enabled()) {
    Random random(seed, slot, enemy.generation, Purpose::scales);
    traits_.speed_scale[slot] = random.between(settings.speed_scale.low, settings.speed_scale.high);
    traits_.size_scale[slot] = random.between(settings.size_scale.low, settings.size_scale.high);
  }
  rebuild(row);
  enter_state(row, settings.start);
  return enemy;
}

const beset_enemy* Lifecycle::remove(std::span<const beset_enemy> enemies) {
  Slots& slots = agents_.slots;
  uint32_t rows = slots.count();
  for (const beset_enemy& enemy : enemies) {
    if (!slots.holds(enemy)) {
      while (slots.count() < rows) {
        slots.undo_release();
      }
      return &enemy;
    }
    slots.release(enemy.slot);
  }
  for (const beset_enemy enemy : enemies) {
    const uint32_t row = agents_.row_of_slot[enemy.slot];
    columns_.move_row(--rows, row);
    agents_.row_of_slot[agents_.slot[row]] = row;
    agents_.disturb(row);
  }
  return nullptr;
}

void Lifecycle::forget_target(uint32_t target) {
  for (uint32_t row = 0; row < agents_.count(); ++row) {
    if (choice_.target[row] == target) {
      set_target(row, no_target);
    }
  }
}

void Lifecycle::rouse_for(uint32_t target, const Ball& body) {
  for (uint32_t row = 0; row < agents_.count(); ++row) {
    const bool is_beside = length_squared(bodies_.position.get(row) - body.centre) <
                           square(2 * (body.radius + bodies_.radius[row]));
    steering_.flags[row] &=
        is_beside || choice_.target[row] == target ? ~steering_flag::inattentive : UINT32_MAX;
  }
}

void Lifecycle::forget_walls() {
  columns_.forget(&Resets::new_walls, 0, agents_.count());
  agents_.disturbed = true;
}

}  // namespace beset::internal
