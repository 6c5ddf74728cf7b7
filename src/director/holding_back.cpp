#include "director/holding_back.h"

#include "agents/batches.h"
#include "agents/sparing.h"
#include "ai/effects.h"
#include "common/math/random.h"

namespace beset::internal {
namespace {

// The numbers here were tuned on scenarios/director.toml, and on the scenes of director_test.cpp.

// The ring that one hunter keeps to, measured from the player's centre.
struct HoldRing {
  float inner;
  float outer;
};

HoldRing ring_of(const HoldView& view, uint32_t row, float gap, float squared_radii) {
  constexpr float usual_gap_in_radii = 8;
  constexpr float least_width_in_radii = 6;
  constexpr float area_in_bodies = 6;  // for each hunter, so that all have room to walk
  constexpr float share_of_a_shot = 0.7F;
  const Kind& kind = view.agents.kind_of(row);
  const Attack* attack = kind.attack_in(view.agents.state_of(row));
  const float radius = view.bodies.radius[row];
  const float inner = radius + view.targets.states[view.choice.target[row]].radius +
                      std::max((gap > 0 ? gap : usual_gap_in_radii * radius) + kind.reach,
                               attack != nullptr ? share_of_a_shot * kind.range_of(*attack) : 0);
  return {inner, std::max(std::sqrt(square(inner) + area_in_bodies * squared_radii),
                          inner + least_width_in_radii * radius)};
}

// One hunter's choice of a heading.
class HoldChoice {
 public:
  HoldChoice(const HoldView& view, uint32_t row, HoldRing ring, Vec heading)
      : view_(view),
        nav_(view.nav.of_enemy(view, row)),
        body_(nav_.spot()),
        player_(view.targets.list[view.choice.target[row]]),
        offset_(body_.centre - view.targets.states[view.choice.target[row]].position),
        away_(normalized_or(offset_, {1, 0})),
        heading_(normalized_or(heading, away_)),
        speed_(pace_of(view.bodies.speed[row], body_.radius)),
        drift_(capped(view.bodies.velocity.get(row) * (1 / speed_), 1)),
        ring_(ring),
        outwards_(wish_to_go_out(view.crowd.blockage[row])),
        draw_(Random(view.tick.seed, view.agents.slot[row], 0, Purpose::hold_back).share()) {}

  [[nodiscard]] Vec best() const;

 private:
  struct Option {
    float cost;  // with no wall in its way
    Vec direction;
  };

  static constexpr float look_in_radii = 4;

  [[nodiscard]] float wish_to_go_out(float blockage) const;
  [[nodiscard]] float danger_of(Vec direction) const;
  [[nodiscard]] float cost_of(Vec direction) const;
  [[nodiscard]] float open_share_of(Vec direction) const;

  const HoldView& view_;
  NavView nav_;
  Spot body_;
  const Target& player_;
  Vec offset_;
  Vec away_;
  Vec heading_;
  float speed_;
  Vec drift_;  // its velocity, which is partly that of the crowd round it
  HoldRing ring_;
  float outwards_;
  float draw_;
};

// From -1 to 1. In a pile, those at the back must go first, or the front has nowhere to go.
float HoldChoice::wish_to_go_out(float blockage) const {
  constexpr float soft_edge_in_radii = 3;
  constexpr float opening_seconds = 1;
  const float distance = length(offset_);
  const float edge = soft_edge_in_radii * body_.radius;
  const float room = std::clamp((ring_.inner - distance) / edge + 0.5F, 0.0F, 1.0F);
  const float straying = std::clamp((distance - ring_.outer) / edge + 0.5F, 0.0F, 1.0F);
  const float crowding = player_.pacing.seconds_spared < opening_seconds
                             ? std::min(8 * blockage, 1.0F)
                             : std::min(2 * blockage, 1.0F);
  return std::min(room + crowding, 1.0F) - straying * (1 - crowding);
}

// From 0 to 1: how near the player will come, if both keep their courses.
float HoldChoice::danger_of(Vec direction) const {
  constexpr float foresight_seconds = 1.2F;
  constexpr float berth_in_rings = 0.8F;
  const Vec closing = direction * speed_ - player_.course;
  // Not now, which is the same for every heading.
  constexpr float soonest_seconds = 0.15F;
  const float seconds =
      std::clamp(-dot(offset_, closing) / std::max(length_squared(closing), 1e-12F),
                 soonest_seconds, foresight_seconds);
  return std::max(1 - length(offset_ + closing * seconds) / (berth_in_rings * ring_.inner), 0.0F);
}

float HoldChoice::cost_of(Vec direction) const {
  constexpr float for_danger = 8;
  constexpr float for_distance = 2;
  constexpr float for_circling = 0.6F;
  constexpr float for_going_on = 0.5F;
  constexpr float for_the_common_hand = 0.25F;  // so that few meet head-on
  const float radial = dot(direction, away_);
  return for_danger * danger_of(direction) - for_distance * outwards_ * radial +
         for_circling * square(radial) - for_going_on * dot(direction, heading_ + drift_) -
         for_the_common_hand * cross(away_, direction);
}

// Of the way that it looks ahead.
float HoldChoice::open_share_of(Vec direction) const {
  const float look = look_in_radii * body_.radius;
  const Vec from = body_.centre;
  float open = look;
  if (view_.nav.has_solids) {
    open = std::min(open, view_.nav.run_past_solids(body_, direction, look, view_.tick.simd));
  }
  if (const std::optional<Box>& bounds = view_.nav.bounds) {
    for (uint32_t axis = 0; axis < view_.agents.dimensions; ++axis) {
      const float room =
          direction[axis] > 0 ? bounds->high[axis] - from[axis] : from[axis] - bounds->low[axis];
      if (const float gain = std::abs(direction[axis]); gain > 0) {
        open = std::min(open, std::max(room - body_.radius, 0.0F) / gain);
      }
    }
  }
  if (view_.agents.dimensions == 2 && view_.nav.has_walls &&
      !nav_.can_reach(from, from + direction * open, body_.radius)) {
    open = nav_.can_reach(from, from + direction * (open / 2), body_.radius) ? open / 2 : 0;
  }
  return open / look;
}

Vec HoldChoice::best() const {
  constexpr float for_a_wall = 7;
  constexpr beset_range prowl{0.5F, 0.75F};  // of top speed
  // The cosines and sines of 0, 10, 25, 45, 70, 100, 135 and 180 degrees.
  constexpr std::array<Vec, 8> turns{{{1, 0},
                                      {0.98481F, 0.17365F},
                                      {0.90631F, 0.42262F},
                                      {0.70711F, 0.70711F},
                                      {0.34202F, 0.93969F},
                                      {-0.17365F, 0.98481F},
                                      {-0.70711F, 0.70711F},
                                      {-1, 0}}};
  const Vec any_side = normalized_or(left_of(heading_), {1, 0});
  // In 3D it turns in the plane that it shares with the player.
  const Vec across = away_ - heading_ * dot(away_, heading_);
  const Vec side = view_.agents.dimensions == 3 && length_squared(across) > 1e-4F
                       ? normalized_or(across, any_side)
                       : any_side;
  std::array<Option, 2 * turns.size() - 2> options;
  for (size_t index = 0; index < options.size(); ++index) {
    const Vec turn = turns[(index + 1) / 2];
    const Vec direction = heading_ * turn.x + side * (index % 2 == 0 ? turn.y : -turn.y);
    options[index] = {cost_of(direction), direction};
  }
  // Walls only add to a cost, so it probes the cheapest first, and seldom needs another.
  Option chosen{infinity, heading_};
  for (;;) {
    Option& next = *std::ranges::min_element(options, {}, &Option::cost);
    if (next.cost >= chosen.cost) {
      break;
    }
    const float cost =
        std::exchange(next.cost, infinity) + for_a_wall * square(1 - open_share_of(next.direction));
    chosen = cost < chosen.cost ? Option{cost, next.direction} : chosen;
  }
  const float haste = std::max(std::abs(outwards_), std::min(4 * danger_of({}), 1.0F));
  const float own_pace = prowl.low + (prowl.high - prowl.low) * draw_;
  return normalized_or(chosen.direction, heading_) * (own_pace + (1 - own_pace) * haste);
}

bool is_after_its_target(const HoldView& view, uint32_t row, bool was_holding) {
  constexpr uint32_t hunting =
      steering_flag::pursuing | steering_flag::pressing | steering_flag::wants_place;
  const Kind& kind = view.agents.kind_of(row);
  const State& state = view.agents.state_of(row);
  const Attack* attack = kind.attack_in(state);
  const uint32_t flags = view.steering.flags[row];
  if (!must_wait(view, row) || (flags & steering_flag::waiting) != 0 ||
      view.effects.has(row, effect_flag::overcome)) {
    return false;
  }
  // A charge that is under way runs its course.
  if ((flags & steering_flag::charging) != 0) {
    return was_holding || view.bodies.velocity.get(row) == Vec{};
  }
  return (flags & hunting) != 0 || state.plan.charges ||
         (attack != nullptr && (flags & steering_flag::watching) != 0);
}

void hold_back(const HoldView& view, uint32_t row, float gap, float squared_radii) {
  // It joins the ring sooner than it leaves it, and sooner still behind those that have.
  constexpr float leaves_in_rings = 1.4F;
  constexpr float queues_in_rings = 3;
  constexpr float easing_seconds = 0.12F;
  const Tick& tick = view.tick;
  HoldColumns& holds = view.holds;
  const uint32_t slot = view.agents.slot[row];
  const bool was_holding = holds.held_at[slot] != 0 && holds.held_at[slot] + 1 == tick.stamp();
  const HoldRing ring = ring_of(view, row, gap, squared_radii);
  const TargetState& player = view.targets.states[view.choice.target[row]];
  const float squared = view.bodies.squared_distance(row, player.position, player.height);
  const float blockage = view.crowd.blockage[row];
  const float rings = blockage > (was_holding ? 0 : half_blocked)
                          ? queues_in_rings
                          : (was_holding ? leaves_in_rings : 1);
  if (squared > square(rings * ring.outer) || !is_after_its_target(view, row, was_holding)) {
    return;
  }
  const Vec own = capped(view.steering.vector.get(row), 1);
  if (!was_holding) {
    holds.chosen[slot] = view.bodies.velocity.get(row);
    holds.eased[slot] = squared < square(ring.inner) ? Vec{} : own;
  }
  const uint32_t period = tick.period(squared < square(ring.inner) ? seconds_between::fast_checks
                                                                   : seconds_between::checks);
  if (!was_holding || (tick.number + slot) % period == 0) {
    holds.chosen[slot] = HoldChoice(view, row, ring, holds.chosen[slot]).best();
  }
  // A ship cannot turn in the little way that this looks ahead, so its cone has the last word.
  const bool is_dodging =
      view.agents.dimensions == 3 &&
      (view.steering.flags[row] & (steering_flag::avoiding | steering_flag::backing_out)) != 0;
  holds.held_at[slot] = tick.stamp();
  holds.eased[slot] = is_dodging ? own
                                 : lerp(holds.eased[slot], holds.chosen[slot],
                                        tick.seconds / (tick.seconds + easing_seconds));
  take_over(view, row, holds.eased[slot]);
}

}  // namespace

void HoldingBack::steer(const HoldView& view, float gap) {
  const Targets& targets = view.targets;
  bool spares_any = false;
  targets.for_each([&](uint32_t slot) {
    squared_radii_[slot] = 0;
    spares_any = spares_any || targets.list[slot].pacing.is_spared();
  });
  if (!spares_any) {
    return;
  }
  const auto hunts_one = [&](size_t row) {
    const uint32_t target = view.choice.target[row];
    return target < targets.slots.used() && targets.list[target].pacing.is_spared();
  };
  for_each_row_that(view.agents, hunts_one, [&](uint32_t row) {
    squared_radii_[view.choice.target[row]] += square(view.bodies.radius[row]);
  });
  for_each_row_that(view.agents, hunts_one, [&](uint32_t row) {
    hold_back(view, row, gap, squared_radii_[view.choice.target[row]]);
  });
}

}  // namespace beset::internal
