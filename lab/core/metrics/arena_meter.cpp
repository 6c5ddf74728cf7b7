#include "core/metrics/arena_meter.h"

namespace beset::lab {

ArenaMeter::ArenaMeter(Play& play) : floor_gap_(play.settings().floor_gap) {
  const LevelSurface* surface = play.surface();
  const std::optional<Box> given = bounds_of(play.settings());
  if ((!given && surface == nullptr) || play.settings().dimensions == 3) {
    return;
  }
  const Box bounds = given ? *given : surface->extent();
  bounds_ = {planar(bounds.low), planar(bounds.high)};
  const std::vector<Triangle> ground =
      surface != nullptr ? surface->home_ground() : std::vector<Triangle>();
  const Vec cell = (bounds_.high - bounds_.low) * (1.0F / cells_a_side);
  for (uint32_t row = 0; row < cells_a_side; ++row) {
    for (uint32_t column = 0; column < cells_a_side; ++column) {
      const Vec middle = bounds_.low + Vec{cell.x * (static_cast<float>(column) + 0.5F),
                                           cell.y * (static_cast<float>(row) + 0.5F)};
      std::vector<Cell>& stack = stacks_.emplace_back();
      for (const float height :
           surface != nullptr ? heights_at(ground, middle) : std::vector{0.0F}) {
        float room = 0;
        require(play.world().wall_distances(
            std::array{to_api(play.settings(), at_height(middle, height))}, 0, &room));
        if (room >= 0) {
          cell_in(stack, height);
        }
      }
    }
  }
}

ArenaMeter::Cell& ArenaMeter::cell_in(std::vector<Cell>& stack, float height) const {
  const auto found = std::ranges::find_if(
      stack, [&](const Cell& cell) { return std::abs(cell.height - height) <= floor_gap_; });
  return found != stack.end() ? *found : stack.emplace_back(Cell{height});
}

void ArenaMeter::observe(Vec player) {
  if (stacks_.empty() || !bounds_.contains(planar(player))) {
    return;
  }
  const auto place = [&](uint32_t axis) {
    const float share =
        (player[axis] - bounds_.low[axis]) / (bounds_.high[axis] - bounds_.low[axis]);
    return std::min(static_cast<size_t>(share * cells_a_side), size_t{cells_a_side} - 1);
  };
  cell_in(stacks_[place(1) * cells_a_side + place(0)], player.z).is_used = true;
}

std::optional<double> ArenaMeter::share() const {
  double used = 0;
  double all = 0;
  for (const std::vector<Cell>& stack : stacks_) {
    used += static_cast<double>(std::ranges::count(stack, true, &Cell::is_used));
    all += static_cast<double>(stack.size());
  }
  return used > 0 ? std::optional(used / all) : std::nullopt;
}

}  // namespace beset::lab
