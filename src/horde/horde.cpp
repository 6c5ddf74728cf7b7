#include "horde/horde.h"

#include <bit>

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
  bool fits = slots.reserve(capacity);
  const auto grow = [&](auto& column) {
    fits = fits && column.resize(std::max(rows, column.size()));
  };
  columns.for_each(grow);
  scratch.for_each(grow);
  grow(row_of_slot);
  for (Buffer<float>& quads : std::span(scratch.records).first(dimensions)) {
    fits = fits && quads.resize(std::max(4 * rows, quads.size()));
  }
  return fits;
}

void Horde::copy_body_from_kind(uint32_t row) {
  const Kind& kind = kinds[columns.kind[row]];
  columns.radius[row] = kind.radius;
  columns.pace[row] = kind.pace();
  columns.heft[row] = heft_of(kind.mass);
  columns.clearance[row] = unchecked_clearance;
  disturbed = true;
}

beset_enemy Horde::spawn(uint32_t kind, Vec position) {
  const uint32_t row = count();
  const uint32_t slot = slots.take();
  row_of_slot[slot] = row;
  columns.for_each([row](auto& column) { column[row] = {}; });
  columns.position.set(row, position);
  columns.last_position.set(row, position);
  columns.slot[row] = slot;
  columns.kind[row] = kind;
  columns.target[row] = no_target;
  copy_body_from_kind(row);
  return slots.handle<beset_enemy>(slot);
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
    disturbed = true;
  }
  return nullptr;
}

void Horde::refresh(uint32_t kind) {
  for (uint32_t row = 0; row < count(); ++row) {
    if (columns.kind[row] == kind) {
      copy_body_from_kind(row);
    }
  }
  disturbed = true;
}

void Horde::forget_target(uint32_t target) {
  for (uint32_t row = 0; row < count(); ++row) {
    if (columns.target[row] == target) {
      columns.target[row] = no_target;
      columns.sight[row] = 0;
    }
  }
}

void Horde::forget_walls() {
  std::fill_n(columns.clearance.data(), count(), unchecked_clearance);
  std::fill_n(columns.sight.data(), count(), 0U);
  disturbed = true;
}

}  // namespace beset::internal
