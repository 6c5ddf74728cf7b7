#include "world/touches.h"
#include "agents/events.h"
#include "geometry/neighbours/bodies_near.h"

namespace beset::internal {
namespace {

// Twelve spheres fit round one of their own size. A larger target makes the lists grow once.
constexpr size_t usual_touches = 32;

}  // namespace

bool Touches::reserve(const Agents& agents, const Targets& targets, uint32_t ticks,
                      size_t other_events, Buffer<beset_event>& events) {
  const size_t touches =
      std::min<size_t>(usual_touches * targets.slots.count(), usual_touches + agents.room());
  return before_.reserve(touches) && now_.reserve(touches) &&
         events.reserve(2 * touches + usual_touches * ticks + other_events);
}

bool Touches::find(const TouchView& view) {
  const Targets& targets = view.targets;
  bool fits = true;
  now_.clear();
  targets.for_each([&](uint32_t slot) {
    const TargetState& target_state = targets.states[slot];
    for_each_body_near(view,
                       {target_state.position, target_state.radius * leave_beyond, leave_beyond},
                       [&](uint32_t row) {
                         const float squared =
                             length_squared(view.bodies.position.get(row) - target_state.position);
                         const float radii = view.bodies.radius[row] + target_state.radius;
                         if (squared > square(radii * leave_beyond) ||
                             !shares_floor(view, row, target_state.body())) {
                           return;
                         }
                         const Touch touch{targets.handle_of(slot), view.agents.handle_of(row)};
                         if (squared <= square(radii * touch_within) ||
                             std::binary_search(before_.begin(), before_.end(), touch)) {
                           fits = fits && now_.push(touch);
                         }
                       });
  });
  std::sort(now_.begin(), now_.end());
  return fits;
}

void Touches::report(const TouchView& view, Buffer<beset_event>& events) {
  if (!find(view) || !events.reserve_more(before_.size() + now_.size())) {
    return;
  }
  const Touch* old = before_.begin();
  const Touch* fresh = now_.begin();
  while (old != before_.end() || fresh != now_.end()) {
    if (fresh == now_.end() || (old != before_.end() && *old < *fresh)) {
      events.push_reserved(make_event(view.tick, BESET_EVENT_LEAVE, old->enemy, old->target));
      ++old;
    } else if (old == before_.end() || *fresh < *old) {
      events.push_reserved(make_event(view.tick, BESET_EVENT_TOUCH, fresh->enemy, fresh->target));
      ++fresh;
    } else {
      ++old;
      ++fresh;
    }
  }
  before_.swap(now_);
}

}  // namespace beset::internal
