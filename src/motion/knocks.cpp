#include "motion/knocks.h"

#include "agents/batches.h"
#include "crowd/contacts.h"
#include "geometry/casts.h"
#include "geometry/neighbours/bodies_near.h"
#include "motion/hazards.h"
#include "motion/planes.h"

namespace beset::internal {

namespace {

// A knock is over at this share of the body's pace.
constexpr float faintest_knock = 0.02F;
// Each carries a knock at least one body further into a crowd.
constexpr int passing_rounds = 2;

// The game can throw it into a hazard. A friend's charge cannot.
Walls walls_for_knock(const KnockView& view, uint32_t row) {
  const Walls walls = view.walls_of(row);
  return view.effects.has(row, effect_flag::thrown)
             ? walls.with_filter(view.agents.kind_of(row).flies_over)
             : walls;
}

// The two share momentum until they would close no more than the gap between them.
void collide(const KnockView& view, uint32_t row, uint32_t other, const Walls& walls) {
  const Tick& tick = view.tick;
  const Vec offset = view.bodies.position.get(other) - view.bodies.position.get(row);
  const Vec closing =
      view.effects.knock[view.agents.slot[row]] - view.effects.knock[view.agents.slot[other]];
  const float touch = view.bodies.radius[row] + view.bodies.radius[other];
  // Most are moving apart, or alike.
  if (dot(closing, offset) <= 0) {
    return;
  }
  const Vec normal = normalized_or(offset, {});
  const float excess = dot(closing, normal) - std::max(length(offset) - touch, 0.0F) * tick.rate;
  if (excess <= 0 || length(cross_product(offset, normalized_or(closing, {}))) >= touch ||
      !can_collide(view, row, other) ||
      (view.steering.flags[other] & steering_flag::charging) != 0 ||
      !is_in_sight(walls, view.bodies.position.get(row), view.bodies.position.get(other),
                   tick.simd)) {
    return;
  }
  const Vec impulse = normal * (excess / (1 / mass_of(view.agents, view.traits, row) +
                                          1 / mass_of(view.agents, view.traits, other)));
  knock(view.agents, view.traits, view.effects, other, impulse);
  knock(view.agents, view.traits, view.effects, row, impulse * -1);
  view.effects.flags[other] |= view.effects.flags[row] & effect_flag::thrown;
}

void fly(const KnockView& view, uint32_t row) {
  const Tick& tick = view.tick;
  const Kind& kind = view.agents.kind_of(row);
  Vec& velocity = view.effects.knock[view.agents.slot[row]];
  velocity = velocity * kind.knock_kept(tick.seconds);
  if (!kind.is_driven()) {
    const Vec from = view.bodies.position.get(row);
    const Vec to = from + velocity * tick.seconds;
    const Spot end =
        slid(walls_for_knock(view, row), to, view.is_bounded(row), [](Vec, float, Planes&) {});
    velocity =
        end.centre == to ? velocity : capped((end.centre - from) * tick.rate, length(velocity));
    view.bodies.stand_at(row, end);
    note_hazards(view, row);
    view.clearance.walls[row] = std::min(view.clearance.walls[row], 0.0F);
  }
  if (length(velocity) < faintest_knock * pace_of(kind.speed, view.bodies.radius[row])) {
    velocity = {};
    view.effects.flags[row] &= ~(effect_flag::knocked | effect_flag::thrown);
  }
}

}  // namespace

bool can_collide(const KnockView& view, uint32_t row, uint32_t other) {
  const Kind& own = view.agents.kind_of(row);
  const Kind& theirs = view.agents.kind_of(other);
  return ((own.passes_through & theirs.layers) | (theirs.passes_through & own.layers)) == 0 &&
         shares_floor(view, other, view.bodies.spot(row));
}

void knock(const Agents& agents, const Traits& traits, Effects& effects, uint32_t row,
           Vec impulse) {
  Vec& velocity = effects.knock[agents.slot[row]];
  velocity = capped(velocity + impulse * (1 / mass_of(agents, traits, row)), limits::speed);
  effects.flags[row] |= effect_flag::knocked;
}

void carry_knocks(const KnockView& view) {
  const Tick& tick = view.tick;
  // The grid has them where they were before their own moves.
  const float slack = fastest_shove * view.bodies.fastest_pace * tick.seconds;
  for (int round = 0; round < passing_rounds; ++round) {
    for_each_with(view.agents, view.effects.flags, effect_flag::knocked, [&](uint32_t row) {
      const float stride = length(view.effects.knock[view.agents.slot[row]]) * tick.seconds;
      const Walls own = walls_for_knock(view, row);
      for_each_body_near(
          view, {view.bodies.position.get(row), view.bodies.radius[row] + stride + slack, 1, slack},
          [&](uint32_t other) { collide(view, row, other, own); });
    });
  }
  for_each_with(view.agents, view.effects.flags, effect_flag::knocked,
                [&](uint32_t row) { fly(view, row); });
}

}  // namespace beset::internal
