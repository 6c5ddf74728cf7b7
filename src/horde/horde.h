// The living enemies and their kinds. Rows are in cell order; handles go through slots.
#pragma once

#include "base/slots.h"
#include "horde/columns.h"
#include "horde/kind.h"

namespace beset::internal {

class Horde {
 public:
  Horde(const Allocator& allocator, uint32_t axes)
      : dimensions(axes),
        kinds(allocator),
        columns(allocator, axes),
        scratch(allocator, axes),
        slots(allocator),
        row_of_slot(allocator) {}

  [[nodiscard]] bool reserve(uint32_t capacity);

  // There is room for it.
  beset_enemy spawn(uint32_t kind, Vec position);
  // Removes all of them, or none and gives the first that is stale or listed twice.
  const beset_enemy* remove(std::span<const beset_enemy> enemies);

  // Passes a change of the kind on to its enemies.
  void refresh(uint32_t kind);
  void forget_target(uint32_t target);
  void forget_walls();

  [[nodiscard]] uint32_t count() const { return slots.count(); }

  uint32_t dimensions;
  Buffer<Kind> kinds;
  Columns columns;
  Scratch scratch;
  Slots slots;
  Buffer<uint32_t> row_of_slot;
  // The game has changed something since the rows were last sorted.
  bool disturbed = true;

 private:
  void copy_body_from_kind(uint32_t row);
};

}  // namespace beset::internal
