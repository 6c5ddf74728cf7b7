#include "crowd/lane.h"

#include "crowd/sidesteps.h"

namespace beset::internal {
namespace {

// Two targets that stand close together have one pile.
bool shares_pile(const Party& a, const Party& b) {
  constexpr float apart_in_piles = 1.5F;
  if (a.target() == no_target || b.target() == no_target) {
    return false;
  }
  const TargetState& own = a.view.targets.states[a.target()];
  const TargetState& other = a.view.targets.states[b.target()];
  return a.target() == b.target() ||
         (length(other.position - own.position) < apart_in_piles * own.crowd_radius &&
          std::abs(other.height - own.height) < a.view.bodies.floor_gap);
}

// Even behind a wall. A pile so large is no mere queue at a door.
bool is_deep_in_a_large_pile(const Party& me) {
  constexpr float large_in_radii = 10;
  constexpr float rim_in_piles = 1.5F;
  if (!me.does(steering_flag::pressing) || me.target() == no_target) {
    return false;
  }
  const float pile = me.view.targets.states[me.target()].crowd_radius;
  return pile > large_in_radii * me.radius && me.gap() < rim_in_piles * pile;
}

Verdict judge_resting(const Party& me, const Party& other) {
  constexpr float heavy_doublings = 3;
  constexpr float seconds_that_it_holds = 4;
  // One in a lay-by waits for those near it to pass, so they must not queue behind it.
  if (other.is_cut_off() || (other.is(crowd_flag::lingering) && !other.is_in_pile())) {
    return Verdict::claim;
  }
  if (other.does(steering_flag::pressing) && has_same_errand(me, other)) {
    // An archer lets by those that must get nearer, and in a passage, moves up for its own sort.
    const float reach = other.kind().reach;
    const bool is_outreached = reach > me.kind().reach + me.radius;
    const bool has_room = reach > 0 && !other.is_too_close();
    return is_outreached || (has_room && (other.is_near_a_wall() || me.is_near_a_wall()))
               ? Verdict::disturb
               : Verdict::queue;
  }
  // Shifting idlers that a pile has spread round would gain nothing, and would churn it for ever.
  if (other.target() == no_target && is_deep_in_a_large_pile(me)) {
    return Verdict::queue;
  }
  // With no place of its own to go to, as in flight, it has no more right than the other.
  if (has_same_errand(me, other) && !me.does(steering_flag::guided)) {
    return Verdict::queue;
  }
  if (has_same_errand(me, other) && !other.is_near_a_wall()) {
    return Verdict::go_round;
  }
  const bool is_heavy =
      me.view.bodies.log_mass[other.row] > me.view.bodies.log_mass[me.row] + heavy_doublings;
  const bool keeps_post = is_heavy && !other.view.agents.state_of(other.row).plan.needs_route;
  return keeps_post && me.seconds_stuck() < seconds_that_it_holds ? Verdict::go_round
                                                                  : Verdict::claim;
}

// Both are on their way somewhere.
Verdict judge_travelling(const Party& me, const Party& other, Verdict by_rank) {
  constexpr float same_way_cosine = 0.5F;
  constexpr float faster = 1.25F;
  const bool is_same_way = dot(me.heading, other.heading) > same_way_cosine;
  if (is_same_way && !other.is_standing_still() &&
      me.speed > faster * other.view.bodies.speed[other.row] &&
      me.view.crowd.blockage[other.row] < half_blocked) {
    return Verdict::overtake;
  }
  const bool is_mutual = dot(other.heading, me.position - other.position) > 0;
  if (has_same_errand(me, other)) {
    if (other.is_in_pile() && other.kind().reach > me.kind().reach + me.radius &&
        other.is_standing_still()) {
      return Verdict::disturb;
    }
    return is_mutual && !me.is_in_pile() ? Verdict::wedge : Verdict::queue;
  }
  // It has strayed into another's pile, though its own may be near.
  if (other.is_in_pile() && other.is_standing_still() &&
      (!me.is_in_pile() || me.gap() > other.gap() + 2 * me.radius)) {
    return Verdict::claim;
  }
  if (me.is(crowd_flag::promoted) || me.standing() == Standing::attacking) {
    return by_rank;
  }
  return is_mutual && !is_same_way ? Verdict::oppose : Verdict::wait;
}

Verdict judge(const Party& me, const Party& other) {
  constexpr float held_up_share = 0.12F;
  const Verdict by_rank = me.rank() > other.rank() ? Verdict::claim : Verdict::wait;
  // Nobody makes way for a foe.
  if (me.preys_on(other)) {
    return Verdict::queue;
  }
  // What is light enough is simply pushed along.
  constexpr float light_doublings = 2;
  if (!other.can_move() &&
      me.view.bodies.log_mass[other.row] + light_doublings < me.view.bodies.log_mass[me.row]) {
    return Verdict::queue;
  }
  // The host may be holding one that wants to go on.
  if (!other.can_move() ||
      (other.kind().is_driven() && !other.is_at_rest() && other.is_standing_still() &&
       me.view.crowd.blockage[other.row] < half_blocked)) {
    return Verdict::go_round;
  }
  if (other.is(crowd_flag::parking)) {
    return Verdict::wait;
  }
  if (other.is(crowd_flag::yielding) &&
      (me.view.disputes.rank[other.slot] + 1 == me.rank() || is_unwedging(me, other))) {
    return Verdict::claim;
  }
  // Only a body that is held up passes its rank on, or one claim would scatter a whole crowd.
  if (me.is(crowd_flag::yielding)) {
    return me.is_slower_than(held_up_share) && me.passes_left() > 0 ? by_rank : Verdict::wait;
  }
  if (other.is(crowd_flag::yielding | crowd_flag::promoted)) {
    return has_same_errand(me, other) && !other.is_at_rest() ? Verdict::queue : by_rank;
  }
  return other.is_at_rest() ? judge_resting(me, other) : judge_travelling(me, other, by_rank);
}

// Whether nobody stands just past those that it touches.
bool has_room_beyond(const Party& me) {
  constexpr float beyond_in_radii = 2.5F;
  const Vec place = me.position + me.heading * (beyond_in_radii * me.radius);
  bool is_free = true;
  for_each_body_near(me.view, {place, me.radius / 2, 1}, [&](uint32_t row) {
    is_free = is_free && (length(me.view.bodies.position.get(row) - place) >
                              me.view.bodies.radius[row] + me.radius / 2 ||
                          !me.is_level_with(row));
  });
  return is_free;
}

bool collides(const Party& me, uint32_t row) {
  const Kind& other = me.view.agents.kind_of(row);
  return ((me.kind().passes_through & other.layers) | (other.passes_through & me.kind().layers)) ==
             0 &&
         me.is_level_with(row) &&
         (!me.view.tick.has_routes || me.view.clearance.walls[me.row] > me.radius ||
          me.nav().is_clear(me.position, me.view.bodies.position.get(row), 0));
}

}  // namespace

bool is_unwedging(const Party& me, const Party& other) {
  return other.is(crowd_flag::yielding) && !me.is(crowd_flag::yielding) &&
         me.view.disputes.rank[other.slot] == me.rank_for_a_wedge();
}

bool has_same_errand(const Party& a, const Party& b) {
  const bool are_alike = a.view.agents.role[a.row] == a.view.agents.role[b.row];
  // An army is one crowd, whichever foe each of them is after.
  if (a.is_on_track() && b.is_on_track() &&
      a.view.targets.states[a.target()].active_kind ==
          a.view.targets.states[b.target()].active_kind) {
    return are_alike || (a.does(steering_flag::pursuing) && b.does(steering_flag::pursuing));
  }
  if (a.does(steering_flag::pursuing) && b.does(steering_flag::pursuing)) {
    return shares_pile(a, b) && (are_alike || a.view.agents.state_of(a.row).tokens <=
                                                  a.view.agents.state_of(b.row).tokens);
  }
  return are_alike && a.target() == b.target();
}

Lane::Lane(const Party& me) {
  constexpr float ahead_cosine = 0.3F;
  constexpr float lead_in_radii = 1.5F;
  const RightOfWayView& view = me.view;
  // Once it is under way, it has them keep clear of it.
  const float lead =
      me.is(crowd_flag::claiming) && !me.is(crowd_flag::yielding) ? lead_in_radii * me.radius : 0;
  // Against a wall, it is the way that it would slide that must be free.
  const bool slides = me.touches_a_wall() && me.is_standing_still();
  const Vec heading = slides ? slide_of(me) : me.heading;
  for_each_body_near(
      view, {me.position, me.radius * contact_reach + lead, contact_reach}, [&](uint32_t row) {
        const Vec offset = view.bodies.position.get(row) - me.position;
        const float squared = length_squared(offset);
        const float touch = me.radius + view.bodies.radius[row];
        if (squared >= square(touch * contact_reach + lead)) {
          return;
        }
        const float along = std::max(dot(offset, me.heading), dot(offset, heading));
        if (along > 0 && square(along) > square(ahead_cosine) * squared &&
            squared - square(along) < square(touch) && count_ < list_.size() && collides(me, row)) {
          list_[count_++] = {row, judge(me, Party(view, row)),
                             squared < square(touch * contact_reach)};
        }
      });
  // In an arch across a door, each may seem to queue behind the next.
  if ((me.is_standing_still() || me.is(crowd_flag::stuck)) && me.is_near_a_wall() &&
      has(Verdict::queue) && !me.is_in_pile() && has_room_beyond(me)) {
    for (Blocker& blocker : std::span(list_).first(count_)) {
      const Party other(view, blocker.row);
      blocker.verdict = blocker.verdict == Verdict::queue && other.can_move() &&
                                !other.is_at_rest() && !other.is_in_pile()
                            ? Verdict::wedge
                            : blocker.verdict;
    }
  }
}

}  // namespace beset::internal
