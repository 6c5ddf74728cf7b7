#include "core/metrics/arena_meter.h"

namespace beset::lab {

ArenaMeter::ArenaMeter(Play& play) : bounds_(bounds_of(play.settings()).value_or(Box{})) {
  if (play.settings().has_bounds == 0 || play.settings().dimensions == 3) {
    return;
  }
  const Vec cell = (bounds_.high - bounds_.low) * (1.0F / cells_a_side);
  std::vector<Vec3> middles;
  for (uint32_t row = 0; row < cells_a_side; ++row) {
    for (uint32_t column = 0; column < cells_a_side; ++column) {
      const Vec offset{cell.x * (static_cast<float>(column) + 0.5F),
                       cell.y * (static_cast<float>(row) + 0.5F)};
      middles.push_back(to_outer(play.settings(), bounds_.low + offset));
    }
  }
  std::vector<float> room(middles.size());
  require(play.world().wall_distances(middles, 0, room.data()));
  std::ranges::transform(room, std::back_inserter(cells_),
                         [](float gap) { return gap < 0 ? Cell::wall : Cell::open; });
}

void ArenaMeter::observe(Vec player) {
  if (cells_.empty() || !bounds_.contains(player)) {
    return;
  }
  const auto place = [&](uint32_t axis) {
    const float share =
        (player[axis] - bounds_.low[axis]) / (bounds_.high[axis] - bounds_.low[axis]);
    return std::min(static_cast<size_t>(share * cells_a_side), size_t{cells_a_side} - 1);
  };
  cells_[place(1) * cells_a_side + place(0)] = Cell::used;
}

std::optional<double> ArenaMeter::share() const {
  const auto used = static_cast<double>(std::ranges::count(cells_, Cell::used));
  const auto open = static_cast<double>(std::ranges::count(cells_, Cell::open));
  return used > 0 ? std::optional(used / (used + open)) : std::nullopt;
}

}  // namespace beset::lab
