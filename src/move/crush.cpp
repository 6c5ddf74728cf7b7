#include "move/crush.h"

#include "math/random.h"

namespace beset::internal {

Crush::Crush(const Horde& horde, const NeighbourGrid& grid) : horde_(horde), grid_(grid) {
  // Bodies that pass through or over each other may rightly share a cell in any number.
  if (!horde.scratch.meetings.empty()) {
    return;
  }
  for (const Kind& kind : horde.kinds) {
    hardness_ = std::min(hardness_, 1 - kind.overlap);
  }
  for (const SizeClass& size : grid.classes()) {
    const std::span<const uint32_t> starts = grid.starts_of(size);
    const uint32_t most = most_felt(size);
    for (size_t key = 1; most < grid.fullest() && !is_possible_ && key < starts.size(); ++key) {
      is_possible_ = starts[key] - starts[key - 1] > most;
    }
  }
}

// Eight times as many as the class's smallest bodies can pack into a cell.
uint32_t Crush::most_felt(const SizeClass& size) const {
  const float ratio = std::min(size.largest_radius / (size.smallest_radius * hardness_), 64.0F);
  return static_cast<uint32_t>(horde_.dimensions == 2 ? 14 * square(ratio)
                                                      : 21 * square(ratio) * ratio);
}

Crush::Cell Crush::cell_with(uint32_t row, const SizeClass& size) const {
  const VectorColumn& positions = horde_.columns.position;
  const uint32_t key = size.key_of(positions.get(row));
  const uint32_t first = grid_.starts_of(size)[key];
  const uint32_t end = std::max(grid_.starts_of(size)[key + 1], row + 1);
  const uint32_t most = most_felt(size);
  if (first > row || end - first <= most) {
    return {end, end};
  }
  // Distant cells may share a key, and are then no fuller for it.
  const auto is_with_the_middle = [&](uint32_t other) {
    const Vec offset = positions.get(other) - positions.get(first + (end - first) / 2);
    return length_squared(offset * size.cells_per_length) < 3;
  };
  const uint32_t quarter = (end - first) / 4;
  const bool is_one_cell = is_with_the_middle(first + quarter) && is_with_the_middle(end - quarter);
  return {is_one_cell ? first + most : end, end};
}

Vec Crush::escape_of(uint32_t row, const Tick& tick) const {
  Random random(tick.seed, horde_.columns.slot[row], 0, Purpose::part_stack);
  // The largest of so many draws is spread evenly over a disc or a ball.
  float speed = 0;
  for (uint32_t axis = 0; axis < horde_.dimensions; ++axis) {
    speed = std::max(speed, random.share());
  }
  return random.direction(horde_.dimensions) * speed;
}

}  // namespace beset::internal
