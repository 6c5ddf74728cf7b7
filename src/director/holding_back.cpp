#include "director/holding_back.h"

#include "agents/batches.h"
#include "agents/sparing.h"
#include "ai/effects.h"
#include "ai/steering/probes.h"
#include "common/math/random.h"
#include "common/math/segment.h"
#include "common/math/trig.h"
#include "director/corners.h"

namespace beset::internal {
namespace {

// The numbers here were tuned on scenarios/director.toml, and on the scenes of
// holding_back_test.cpp.

constexpr float foresight_seconds = 1.2F;

// The band that one hunter keeps to, measured from the player's centre.
struct HoldBand {
  float inner;
  float outer;
};

HoldBand band_of(const HoldView& view, uint32_t row, const HoldingBack::Ring& ring) {
  constexpr float usual_gap_in_radii = 8;
  constexpr float least_width_in_radii = 6;
  constexpr float share_of_a_shot = 0.7F;
  const Kind& kind = view.agents.kind_of(row);
  const Attack* attack = kind.attack_in(view.agents.state_of(row));
  const float radius = view.bodies.radius[row];
  const float given = view.director.def.hold_distance;
  const float gap = ring.berth * (given > 0 ? given : usual_gap_in_radii * radius);
  const float inner =
      radius + view.targets.states[view.choice.target[row]].radius +
      std::max(gap + kind.reach, attack != nullptr ? share_of_a_shot * kind.range_of(*attack) : 0);
  return {inner, std::max(std::sqrt(square(inner) + ring.width_squared / ring.open_share),
                          inner + least_width_in_radii * radius)};
}

// How much of a disc round the player no wall cuts off.
float open_share_round(const HoldView& view, uint32_t player, float radius) {
  constexpr float least_share = 0.1F;
  if (view.agents.dimensions == 3 || !view.tick.has_walls || radius == 0) {
    return 1;
  }
  const ProbeRing ring = probe_all_round(view.nav.from(view.targets.spot(player)), radius);
  float share = 0;
  for (const Probe& probe : ring) {
    share += square(probe.length / radius) / static_cast<float>(ring.size());
  }
  return std::max(share, least_share);
}

// Away from them, and at most 1 long.
Vec push_of_neighbours(const HoldView& view, uint32_t row) {
  constexpr float elbow_room_in_radii = 3;
  const Spot body = view.bodies.spot(row);
  const float room = elbow_room_in_radii * body.radius;
  Vec push;
  view.grid.for_each_near(body.centre, body.radius + room, [&](uint32_t other) {
    const Vec offset = body.centre - view.bodies.position.get(other);
    const float touch = body.radius + view.bodies.radius[other];
    if (length_squared(offset) < square(touch + room) &&
        view.bodies.is_on_floor(other, body.height)) {
      push = push + normalized_or(offset, {}) * square(1 - (length(offset) - touch) / room);
    }
  });
  return capped(push, 1);
}

// Among walls, a horde that follows a runner fills the doors. So if the hits go on, it stops.
bool stands_aside(const HoldView& view, uint32_t row, const HoldingBack::Ring& ring) {
  const uint32_t target = view.choice.target[row];
  return ring.berth > 1 && view.agents.dimensions == 2 && view.tick.has_walls &&
         view.targets.list[target].pace > view.targets.states[target].radius;
}

// One hunter's choice of a heading.
class HoldChoice {
 public:
  HoldChoice(const HoldView& view, uint32_t row, HoldBand band, const HoldingBack::Ring& ring,
             Vec heading)
      : view_(view),
        nav_(view.nav.of_enemy(view, row)),
        body_(nav_.spot()),
        player_(view.targets.list[view.choice.target[row]]),
        offset_(body_.centre - view.targets.states[view.choice.target[row]].position),
        away_(normalized_or(offset_, {1, 0})),
        aside_(normalized_or(
            offset_ - nearest_on_segment(offset_, {}, ring.veered_course * foresight_seconds),
            left_of(away_))),
        heading_(normalized_or(heading, away_)),
        speed_(pace_of(view.bodies.speed[row], body_.radius)),
        going_(lerp(heading_, normalized_or(view.bodies.velocity.get(row), heading_), drift_share)),
        band_(band),
        ring_(ring),
        apart_(push_of_neighbours(view, row)),
        outwards_(wish_to_go_out(view.crowd.blockage[row])),
        draw_(Random(view.tick.seed, view.agents.slot[row], 0, Purpose::hold_back).share()),
        touch_(body_.radius + view.targets.states[view.choice.target[row]].radius),
        retreat_(stands_aside(view, row, ring) ? way_to_retreat() : std::nullopt) {}

  [[nodiscard]] Vec best() const;

 private:
  struct Option {
    float cost;  // with no wall in its way
    Vec direction;
  };

  static constexpr float look_in_radii = 4;
  static constexpr float look_seconds = 0.6F;  // or a large, slow body would find a room all wall
  static constexpr float drift_share = 0.7F;

  [[nodiscard]] float wish_to_go_out(float blockage) const;
  [[nodiscard]] std::optional<Vec> way_to_retreat() const;
  [[nodiscard]] float danger_of(Vec direction) const;
  [[nodiscard]] float cost_of(Vec direction) const;
  [[nodiscard]] float open_share_of(Vec direction) const;

  const HoldView& view_;
  NavView nav_;
  Spot body_;
  const Target& player_;
  Vec offset_;
  Vec away_;
  Vec aside_;  // from where the player is about to run, since it cannot be outrun
  Vec heading_;
  float speed_;
  Vec going_;  // mostly the way that it moves, so that it falls in with the crowd round it
  HoldBand band_;
  const HoldingBack::Ring& ring_;
  Vec apart_;
  float outwards_;
  float draw_;
  float touch_;
  std::optional<Vec> retreat_;
};

// From -2 to 1. In a pile, those at the back must go first, or the front has nowhere to go.
float HoldChoice::wish_to_go_out(float blockage) const {
  constexpr float soft_edge_in_radii = 3;
  constexpr float opening_seconds = 1.5F;
  constexpr float crowded_blockage = 0.15F;
  constexpr float later_urge = 0.1F;
  const float distance = length(offset_);
  const float edge = soft_edge_in_radii * body_.radius;
  const float room = std::clamp((band_.inner - distance) / edge + 0.5F, 0.0F, 1.0F);
  // Among walls the band is deep, and they would all drift to the far end of it.
  const float depth = (distance - band_.inner) / std::max(band_.outer - band_.inner, edge);
  const float straying = std::clamp((distance - band_.outer) / edge + 0.5F, 0.0F, 1.0F) +
                         (1 - ring_.open_share) * std::clamp(depth, 0.0F, 1.0F);
  const float crowding = std::min(blockage / crowded_blockage, 1.0F);
  // Later, a bump is no reason to turn about.
  const float urge = player_.pacing.seconds_spared < opening_seconds ? 1 : later_urge;
  return std::min(room + urge * crowding, 1.0F) - straying * (1 - crowding);
}

// Out of a narrow place, or else to a corner. Nothing if there is none in sight.
std::optional<Vec> HoldChoice::way_to_retreat() const {
  const Surroundings round(nav_);
  const std::optional<Vec> room = round.nearest_room(going_);
  if (!room || !round.is_in(*room)) {
    return normalized_or(room.value_or(going_), heading_);
  }
  const std::optional<Vec> corner = round.best_corner(
      [&](Vec offset) { return length(offset) * (2 - dot(normalized_or(offset, {}), going_)); });
  return corner ? std::optional(normalized_or(*corner, heading_)) : std::nullopt;
}

// From 0 to 1: how near the player will come, whether it runs straight or goes on turning.
float HoldChoice::danger_of(Vec direction) const {
  constexpr float berth_in_bands = 0.8F;
  constexpr float retreat_berth_in_touches = 3.25F;  // or it would be flushed from its corner
  // Not now, which is the same for every heading.
  constexpr float soonest_seconds = 0.15F;
  const auto nearest = [&](Vec course) {
    const Vec closing = direction * speed_ - course;
    const float seconds = -dot(offset_, closing) / std::max(length_squared(closing), 1e-12F);
    return length(offset_ + closing * std::clamp(seconds, soonest_seconds, foresight_seconds));
  };
  const float distance = std::min(nearest(player_.course), nearest(ring_.veered_course));
  const float berth = retreat_ ? retreat_berth_in_touches * touch_ : berth_in_bands * band_.inner;
  return std::max(1 - distance / berth, 0.0F);
}

float HoldChoice::cost_of(Vec direction) const {
  constexpr float for_danger = 8;
  constexpr float for_distance = 2;
  constexpr float for_elbow_room = 1.0F;
  constexpr float for_circling = 0.6F;
  constexpr float for_going_on = 1.2F;
  constexpr float for_the_common_hand = 0.2F;  // so that few meet head-on
  constexpr float for_retreating = 3;
  constexpr float for_retreating_on = 0.3F;
  if (retreat_) {
    return for_danger * danger_of(direction) - for_retreating * dot(direction, *retreat_) -
           for_retreating_on * dot(direction, going_);
  }
  const float radial = dot(direction, away_);
  const float outward = dot(direction, outwards_ > 0 ? aside_ : away_);
  // In a corridor, circling would only take it from wall to wall, and there is no room to dither.
  const float circling =
      for_circling * square(radial) - for_the_common_hand * cross(away_, direction);
  return for_danger * danger_of(direction) - for_distance * outwards_ * outward +
         ring_.open_share * circling -
         (2 - ring_.open_share) * for_going_on * dot(direction, going_) -
         for_elbow_room * dot(direction, apart_);
}

// Of the way that it looks ahead.
float HoldChoice::open_share_of(Vec direction) const {
  // It must come close to the walls to get into a corner.
  const float radii = retreat_ ? look_in_radii / 2 : look_in_radii;
  const float look = std::min(radii * body_.radius, look_seconds * speed_);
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
  // At its feet. That outweighs all else, or one that is cornered would stand and push at it.
  constexpr float for_a_wall = 30;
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
    const float shut = square(1 - open_share_of(next.direction));
    const float cost = std::exchange(next.cost, infinity) + for_a_wall * square(shut);
    chosen = cost < chosen.cost ? Option{cost, next.direction} : chosen;
  }
  const float haste =
      std::min(std::max(retreat_ ? 0 : std::abs(outwards_), 4 * danger_of({})), 1.0F);
  const float own_pace = prowl.low + (prowl.high - prowl.low) * draw_;
  return normalized_or(chosen.direction, heading_) * (own_pace + (1 - own_pace) * haste);
}

bool is_after_its_target(const HoldView& view, uint32_t row) {
  constexpr uint32_t hunting = steering_flag::pursuing | steering_flag::pressing |
                               steering_flag::wants_place | steering_flag::deploying;
  const State& state = view.agents.state_of(row);
  const uint32_t flags = view.steering.flags[row];
  if (!must_wait(view, row) || (flags & steering_flag::waiting) != 0 ||
      view.effects.has(row, effect_flag::overcome)) {
    return false;
  }
  return (flags & hunting) != 0 || state.plan.charges;
}

// However near it is, it has still to find the stairs.
bool is_on_another_storey(const HoldView& view, uint32_t row) {
  const Spot player = view.targets.spot(view.choice.target[row]);
  return !view.bodies.is_on_floor(row, player.height) &&
         !view.nav.of_enemy(view, row).can_touch(player);
}

// It swings round, and slows for a sharp turn, so that it never flips or stops.
Vec eased_towards(Vec steering, Vec chosen, float seconds) {
  constexpr float radians_a_second = 8;
  constexpr float easing_seconds = 0.1F;
  constexpr float slowing = 0.3F;  // for a right angle
  const Vec wanted = normalized_or(chosen, {1, 0});
  const Vec heading = normalized_or(steering, wanted);
  const float along = dot(heading, wanted);
  const Vec across = wanted - heading * along;
  const float step = radians_a_second * seconds;
  const Vec side = length_squared(across) > 1e-6F ? across : left_of(heading);
  const Vec direction = length(across) <= step * along
                            ? wanted
                            : normalized_or(heading + normalized_or(side, {1, 0}) * step, wanted);
  const float pace = length(steering);
  return direction * (pace + (length(chosen) * (1 - slowing * (1 - along)) - pace) * seconds /
                                 (seconds + easing_seconds));
}

void hold_back(const HoldView& view, uint32_t row, const HoldingBack::Ring& ring) {
  // It joins the ring sooner than it leaves it, and sooner still behind those that have.
  constexpr float leaves_in_rings = 1.4F;
  constexpr float queues_in_rings = 3;
  const Tick& tick = view.tick;
  HoldColumns& holds = view.holds;
  const uint32_t slot = view.agents.slot[row];
  const bool was_holding = holds.held_at[slot] != 0 && holds.held_at[slot] + 1 == tick.stamp();
  const HoldBand band = band_of(view, row, ring);
  const TargetState& player = view.targets.states[view.choice.target[row]];
  const float squared = view.bodies.squared_distance(row, player.position, player.height);
  const float blockage = view.crowd.blockage[row];
  const float rings = blockage > (was_holding ? 0 : half_blocked)
                          ? queues_in_rings
                          : (was_holding ? leaves_in_rings : 1);
  if (squared > square(rings * band.outer) || !is_after_its_target(view, row) ||
      (!stands_aside(view, row, ring) && is_on_another_storey(view, row))) {
    return;
  }
  const Vec own = capped(view.steering.vector.get(row), 1);
  if (!was_holding) {
    holds.chosen[slot] = view.bodies.velocity.get(row);
    holds.eased[slot] = squared < square(band.inner) ? Vec{} : own;
  }
  const uint32_t period = tick.period(squared < square(band.inner) ? seconds_between::fast_checks
                                                                   : seconds_between::checks);
  if (!was_holding || (tick.number + slot) % period == 0) {
    holds.chosen[slot] = HoldChoice(view, row, band, ring, holds.chosen[slot]).best();
  }
  // A ship cannot turn in the little way that this looks ahead, so its cone has the last word.
  const bool is_dodging =
      view.agents.dimensions == 3 &&
      (view.steering.flags[row] & (steering_flag::avoiding | steering_flag::backing_out)) != 0;
  holds.held_at[slot] = tick.stamp();
  holds.eased[slot] =
      is_dodging ? own : eased_towards(holds.eased[slot], holds.chosen[slot], tick.seconds);
  // A charge ends here, or it would go on along its old line afterwards.
  const bool was_charging = (view.steering.flags[row] & steering_flag::charging) != 0;
  take_over(view, row, holds.eased[slot]);
  view.steering.flags[row] |= was_charging ? steering_flag::stopped : 0;
}

}  // namespace

void HoldingBack::steer(const HoldView& view) {
  constexpr float area_in_bodies = 12;
  constexpr float sight_in_widths = 2;  // among walls, they stand further out
  const Targets& targets = view.targets;
  bool spares_any = false;
  targets.for_each([&](uint32_t slot) {
    if (const Target& player = targets.list[slot]; player.pacing.is_spared()) {
      // The chord of an arc is turned by half of its angle.
      const double turns = player.turning * foresight_seconds / (4 * std::numbers::pi);
      rings_[slot] = {view.director.berth(player), 0, 1,
                      view.agents.dimensions == 2 ? turned(player.course, turns) : player.course};
      spares_any = true;
    }
  });
  if (!spares_any) {
    return;
  }
  const auto hunts_one = [&](size_t row) {
    const uint32_t target = view.choice.target[row];
    return target < targets.slots.used() && targets.list[target].pacing.is_spared();
  };
  for_each_row_that(view.agents, hunts_one, [&](uint32_t row) {
    rings_[view.choice.target[row]].width_squared +=
        area_in_bodies * square(view.bodies.radius[row]);
  });
  targets.for_each([&](uint32_t slot) {
    if (targets.list[slot].pacing.is_spared()) {
      rings_[slot].open_share =
          open_share_round(view, slot, sight_in_widths * std::sqrt(rings_[slot].width_squared));
    }
  });
  for_each_row_that(view.agents, hunts_one,
                    [&](uint32_t row) { hold_back(view, row, rings_[view.choice.target[row]]); });
}

}  // namespace beset::internal
