#include "world/bumps.h"

#include "agents/batches.h"
#include "agents/events.h"
#include "motion/solid_sweep.h"

namespace beset::internal {

namespace {

// A fast body can go right through loose debris in one tick, so places on the way count too.
float least_gap(const Solid& solid, Vec from, Vec to, float range, beset_simd simd) {
  constexpr float most_places = 64;
  const float places =
      solid.loose ? std::clamp(std::ceil(2 * length(to - from) / range), 1.0F, most_places) : 1;
  float least = range;
  for (int place = 1; place <= static_cast<int>(places); ++place) {
    least = std::min(
        least,
        solid.gap(lerp(from, to, static_cast<float>(place) / places), range, solid.loose, simd)
            .distance);
  }
  return least;
}

}  // namespace

void Bumps::report(const BumpView& view, Buffer<beset_event>& events) {
  const auto is_old = [&](const Contact& contact) {
    return std::ranges::binary_search(before_, contact);
  };
  bool fits = true;
  now_.clear();
  const auto find = [&](uint32_t row) {
    const Vec position = view.bodies.position.get(row);
    const float range = view.bodies.radius[row] * bump_beyond;
    const Vec from = view.bodies.last_position.get(row);
    const float reach = range + length(position - from);
    view.scenery.solids.for_each_near(position, reach, [&](uint32_t index) {
      const Solid& solid = view.scenery.solids.list[index];
      if (solid.obstacle == Solid::no_obstacle) {
        return;
      }
      const beset_enemy enemy = view.agents.handle_of(row);
      const auto obstacle = view.scenery.obstacles.slots.handle<beset_obstacle>(solid.obstacle);
      const Contact contact{enemy.slot, enemy.generation, obstacle.slot, obstacle.generation};
      const float gap = least_gap(solid, from, position, range, view.tick.simd);
      if (gap <= view.bodies.radius[row] * bump_within || (gap < range && is_old(contact))) {
        fits = fits && now_.push(contact);
      }
    });
  };
  for_each_row_that(view.agents, [&](size_t row) { return view.clearance.solids[row] <= 0; }, find);
  if (!fits || !events.reserve_more(now_.size())) {
    return;
  }
  std::ranges::sort(now_);
  for (const Contact& contact : now_) {
    if (!is_old(contact)) {
      beset_event event = make_event(view.tick, BESET_EVENT_BUMP, {contact[0], contact[1]});
      event.obstacle = {contact[2], contact[3]};
      events.push_reserved(event);
    }
  }
  before_.swap(now_);
}

}  // namespace beset::internal
