// One enemy, as a dispute over the way sees it.
#pragma once

#include "crowd/right_of_way.h"
#include "geometry/neighbours/bodies_near.h"

namespace beset::internal {

// A body is in a passage when its clearance from the walls is under this.
inline constexpr float passage_in_radii = 4;

inline constexpr float touching_in_radii = 0.1F;

inline constexpr uint32_t passes_for_a_wedge = 2;

// Each outranks all of those before it.
enum class Standing : uint8_t { at_rest, travelling, attacking, promoted };

struct Party {
  Party(const RightOfWayView& whole, uint32_t its_row)
      : view(whole),
        row(its_row),
        slot(view.agents.slot[row]),
        flags(view.crowd.flags[row]),
        position(view.bodies.position.get(row)),
        radius(view.bodies.radius[row]),
        steering(is(crowd_flag::yielding) ? view.disputes.way[slot]
                                          : view.steering.vector.get(row)),
        effort(length(steering)),
        heading(effort > 0 ? steering * (1 / effort) : Vec{}),
        speed(effort * view.bodies.speed[row]) {}

  [[nodiscard]] bool is(uint32_t crowd_flags) const { return (flags & crowd_flags) != 0; }
  [[nodiscard]] bool does(uint32_t steering_flags) const {
    return (view.steering.flags[row] & steering_flags) != 0;
  }
  [[nodiscard]] bool has_route_flag(uint32_t flag) const {
    return view.tick.has_routes && (view.routes.flags[row] & flag) != 0;
  }
  [[nodiscard]] uint32_t target() const { return view.choice.target[row]; }
  [[nodiscard]] bool is_on_track() const { return view.choice.is_on_track(row); }
  // Whether the other is of the kind that its prey is.
  [[nodiscard]] bool preys_on(const Party& other) const {
    return (view.choice.flags[row] & target_flag::on_prey) != 0 &&
           view.targets.states[target()].active_kind ==
               kind_of_prey(kind_in(view.agents.role[other.row]));
  }
  [[nodiscard]] const Kind& kind() const { return view.agents.kind_of(row); }

  [[nodiscard]] NavView nav() const { return view.nav.of_enemy(view, row); }
  [[nodiscard]] bool is_level_with(uint32_t other) const {
    return shares_floor(view, other, view.bodies.spot(row));
  }
  [[nodiscard]] bool can_move() const {
    return view.bodies.speed[row] > 0 && !view.effects.has(row, effect_flag::stunned) &&
           !does(steering_flag::charging);
  }
  [[nodiscard]] bool is_cut_off() const { return has_route_flag(route_flag::no_route); }
  // It has got where it was going, or cannot.
  [[nodiscard]] bool is_at_rest() const {
    constexpr float least_effort = 0.15F;
    return length_squared(view.steering.vector.get(row)) < square(least_effort) ||
           does(steering_flag::arrived) || is_cut_off() || is(crowd_flag::lingering);
  }
  // The share of its speed that slows, the ground and short strides leave it.
  [[nodiscard]] float share_left() const {
    const float slow =
        view.effects.has(row, effect_flag::slowed) ? view.effects.slow_factor(slot) : 1;
    if (!view.tick.has_routes) {
      return slow;
    }
    const float share = slow * nav().speed_at(position);
    const float stride = view.bodies.speed[row] * view.tick.seconds;
    return view.routes.short_strides[slot] > 0 && stride > radius
               ? std::min(share, short_stride_in_radii * radius / stride)
               : share;
  }
  [[nodiscard]] bool is_standing_still() const {
    constexpr float share_of_top_speed = 0.2F;
    const float squared = length_squared(view.bodies.velocity.get(row));
    const float most = share_of_top_speed * pace_of(view.bodies.speed[row], radius);
    return squared <= square(most) && squared <= square(most * share_left());
  }
  // Between its body and its target's. It has one.
  [[nodiscard]] float gap() const {
    const TargetState& state = view.targets.states[target()];
    return length(state.position - position) - state.radius - radius;
  }
  // Of a large horde, and too far from its target to be in a hurry.
  [[nodiscard]] bool is_remote() const {
    return view.tick.is_large && target() != no_target &&
           gap() > coasting::remote_in_radii * radius;
  }
  [[nodiscard]] bool is_in_pile() const {
    return does(steering_flag::pressing) && target() != no_target &&
           !has_route_flag(route_flag::line_blocked) &&
           gap() <
               view.targets.states[target()].crowd_radius * pile_reach + kind().reach + 2 * radius;
  }
  // Of an archer: it will not make way by going any nearer its target.
  [[nodiscard]] bool is_too_close() const {
    constexpr float least_reach_kept = 0.25F;
    return kind().reach > 0 && does(steering_flag::pressing) && target() != no_target &&
           !is_cut_off() && gap() < least_reach_kept * kind().reach;
  }
  [[nodiscard]] bool is_in_a_passage() const {
    return view.tick.has_walls && view.clearance.walls[row] < passage_in_radii * radius;
  }
  [[nodiscard]] bool touches_a_wall() const {
    return view.tick.has_routes && view.tick.has_walls &&
           view.clearance.walls[row] < touching_in_radii * radius;
  }
  [[nodiscard]] bool is_near_a_wall() const {
    return view.tick.has_walls && view.clearance.walls[row] < 2 * radius;
  }
  // The share of the speed that it wants that it has.
  [[nodiscard]] bool is_slower_than(float share) const {
    const float progress = dot(view.bodies.velocity.get(row), heading);
    return progress < share * speed && progress < share * speed * share_left();
  }
  [[nodiscard]] float seconds_stuck() const {
    return is(crowd_flag::stuck) ? view.disputes.seconds_stuck[slot] : 0;
  }

  [[nodiscard]] Standing standing() const {
    if (is(crowd_flag::promoted)) {
      return Standing::promoted;
    }
    if (is_at_rest()) {
      return Standing::at_rest;
    }
    return view.agents.state_of(row).tokens > 0 ? Standing::attacking : Standing::travelling;
  }

  // The higher has the right of way. Those with one errand rank together, so that a whole crowd
  // goes first, and the latest promotion beats the others. The low byte counts down as a rank is
  // passed from body to body.
  [[nodiscard]] uint32_t rank() const {
    return is(crowd_flag::yielding) ? std::max(view.disputes.rank[slot], own_rank() | passes_left())
                                    : own_rank() | UINT8_MAX;
  }
  // What it gives one that it is wedged with. That needs only a little room, and a rank that went
  // further would keep a packed pile churning for ever.
  [[nodiscard]] uint32_t rank_for_a_wedge() const { return own_rank() | passes_for_a_wedge; }
  // Of one that is making way: how many more bodies its rank may go to.
  [[nodiscard]] uint32_t passes_left() const { return view.disputes.rank[slot] & UINT8_MAX; }
  [[nodiscard]] bool yields_for_a_wedge() const {
    return is(crowd_flag::yielding) && passes_left() <= passes_for_a_wedge;
  }
  [[nodiscard]] uint32_t own_rank() const {
    constexpr uint32_t mix = 0x9E3779B9U;
    const uint32_t errand = ((is_on_track() ? 0 : target() + 1) * mix >> 27U) << 3U |
                            (view.agents.role[row] + 1) * 0x85EBCA6BU >> 29U;
    const uint32_t order = is(crowd_flag::promoted) ? view.disputes.promotion[slot] & 0x3FFFFFU
                                                    : errand << 14U | (slot * mix >> 18U);
    return static_cast<uint32_t>(standing()) << 30U | order << 8U;
  }

  const RightOfWayView& view;
  uint32_t row;
  uint32_t slot;
  uint32_t& flags;
  Vec position;
  float radius;
  Vec steering;
  float effort;  // the length of that
  Vec heading;
  float speed;  // that it wants
};

}  // namespace beset::internal
