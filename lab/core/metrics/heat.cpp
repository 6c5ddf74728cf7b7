#include "core/metrics/heat.h"

namespace beset::lab {

namespace {

constexpr float heat_cells_a_side = 40;

}  // namespace

void Heat::add(const Heat& other) {
  for (const auto side : {&Heat::ticks, &Heat::hits}) {
    for (const auto& [cell, count] : other.*side) {
      (this->*side)[cell] += count;
    }
  }
}

HeatMeter::HeatMeter(Play& play, std::optional<Projection> projection)
    : play_(play), projection_(std::move(projection)), hits_(play.settings()) {
  if (projection_) {
    // Finer, since a level seldom fills its picture.
    cell_size_ = projection_->size / (2 * heat_cells_a_side);
    return;
  }
  if (const std::optional<Box> bounds = bounds_of(play.settings())) {
    const Vec size = bounds->high - bounds->low;
    cell_size_ = std::max(size.x, size.y) / heat_cells_a_side;
    return;
  }
  for (const TargetSpec& target : play.scenario().targets) {
    cell_size_ = std::max({cell_size_, 2 * target.radius, target.speed / 5});
  }
}

void HeatMeter::observe() {
  const Scene& scene = play_.scene();
  hits_.observe(scene);
  const bool is_warm = scene.tick > play_.ticks_in(play_.scenario().warm_up);
  for (size_t index = 0; is_warm && index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& player = scene.targets[index]; player.is_playing()) {
      const Vec place = projection_ ? projection_->place_of(player.position) : player.position;
      const std::pair cell(internal::cell_of(place.x / cell_size_),
                           internal::cell_of(place.y / cell_size_));
      ++heat_.ticks[cell];
      if (hits_.was_hit(index, scene.tick)) {
        ++heat_.hits[cell];
      }
    }
  }
}

}  // namespace beset::lab
