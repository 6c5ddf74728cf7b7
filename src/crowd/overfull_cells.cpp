#include "crowd/overfull_cells.h"

#include "common/math/random.h"

namespace beset::internal {

OverfullCells::OverfullCells(const CrowdView& view, const Contacts& contacts) : view_(view) {
  const NeighbourGrid& grid = view.grid;
  // Bodies that pass through or over each other may rightly share a cell in any number.
  if (!contacts.filters.empty() || view.tick.storeys == 0) {
    return;
  }
  for (const float hardness : contacts.hardness) {
    hardness_ = std::min(hardness_, hardness);
  }
  for (const SizeClass& size : grid.classes()) {
    const std::span<const uint32_t> starts = grid.starts_of(size);
    const uint32_t most = most_felt(size);
    for (size_t key = 1; most < grid.fullest() && !is_possible_ && key < starts.size(); ++key) {
      is_possible_ = starts[key] - starts[key - 1] > most;
    }
  }
}

// Eight times as many as the class's smallest bodies can pack into a cell, on every storey.
uint32_t OverfullCells::most_felt(const SizeClass& size) const {
  constexpr float widest_ratio = 64;
  constexpr float most_in_2d = 14;  // for bodies of one size
  constexpr float most_in_3d = 21;
  const float ratio =
      std::min(size.largest_radius / (size.smallest_radius * hardness_), widest_ratio);
  return view_.tick.storeys * static_cast<uint32_t>(view_.agents.dimensions == 2
                                                        ? most_in_2d * square(ratio)
                                                        : most_in_3d * square(ratio) * ratio);
}

OverfullCells::Cell OverfullCells::cell_with(uint32_t row, const SizeClass& size) const {
  const VectorColumn& positions = view_.bodies.position;
  const uint32_t key = size.key_of(positions.get(row));
  const uint32_t first = view_.grid.starts_of(size)[key];
  const uint32_t end = std::max(view_.grid.starts_of(size)[key + 1], row + 1);
  const uint32_t most = most_felt(size);
  if (first > row || end - first <= most) {
    return {end, end};
  }
  // Distant cells may share a key, and are then no fuller for it.
  constexpr float squared_diagonal = 3;  // of a cell
  const auto is_with_the_middle = [&](uint32_t other) {
    const Vec offset = positions.get(other) - positions.get(first + (end - first) / 2);
    return length_squared(offset * size.cells_per_length) < squared_diagonal;
  };
  const uint32_t quarter = (end - first) / 4;
  const bool is_one_cell = is_with_the_middle(first + quarter) && is_with_the_middle(end - quarter);
  return {is_one_cell ? first + most : end, end};
}

Vec OverfullCells::escape_of(uint32_t row, const Tick& tick) const {
  Random random(tick.seed, view_.agents.slot[row], 0, Purpose::part_stack);
  // The largest of so many draws is spread evenly over a disc or a ball.
  float speed = 0;
  for (uint32_t axis = 0; axis < view_.agents.dimensions; ++axis) {
    speed = std::max(speed, random.share());
  }
  return random.direction(view_.agents.dimensions) * speed;
}

}  // namespace beset::internal
