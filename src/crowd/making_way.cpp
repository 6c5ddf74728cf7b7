#include "crowd/making_way.h"

#include "crowd/lay_by.h"
#include "crowd/sidesteps.h"

namespace beset::internal {
namespace {

constexpr float step_seconds = 0.55F;

void begin(const Party& body, uint32_t flag, float seconds) {
  body.flags = (body.flags & ~manoeuvres) | flag;
  body.view.disputes.seconds_left[body.slot] = seconds + body.view.tick.seconds;
}

// Returns false if it has no lay-by.
bool park(const Party& body, const Party& claimant) {
  constexpr float most_seconds = 30;
  const std::optional<Spot> lay_by = find_lay_by(body, claimant);
  body.flags |= crowd_flag::has_parked;
  if (lay_by) {
    body.view.disputes.lay_by[body.slot] = lay_by->centre;
    body.view.disputes.lay_by_height[body.slot] = lay_by->height;
    body.view.disputes.way[body.slot] = normalized_or(lay_by->centre - body.position, {});
    body.view.disputes.rank[body.slot] = UINT8_MAX;
    begin(body, crowd_flag::yielding | crowd_flag::parking, most_seconds);
    promote(body);
  }
  return lay_by.has_value();
}

// Those in one pile keep to it, but for an archer that has been herded onto its target.
bool would_park(const Party& body, const Party& claimant) {
  const bool is_herded = body.is_too_close() && !body.is(crowd_flag::has_parked) &&
                         claimant.kind().reach < body.kind().reach;
  return body.is_at_rest() && (!claimant.is_in_pile() || !body.does(steering_flag::pressing) ||
                               body.is_cut_off() || is_herded);
}

// Returns false if it has nowhere to go.
bool step_aside(const Party& body, const Party& claimant, bool are_wedged = false) {
  constexpr float least_effort = 0.5F;
  constexpr float lead = 1.1F;
  const std::optional<Vec> way = way_out_of_lane(body, claimant, false);
  if (way) {
    Disputes& disputes = body.view.disputes;
    disputes.way[body.slot] =
        *way *
        std::clamp(lead * claimant.speed / body.view.bodies.speed[body.row], least_effort, 1.0F);
    disputes.rank[body.slot] = are_wedged ? claimant.rank_for_a_wedge() : claimant.rank() - 1;
    body.flags &= ~crowd_flag::promoted;
    // Until the claimant next looks.
    const float looks = claimant.does(steering_flag::remote) ? seconds_between::rare_checks
                                                             : seconds_between::slow_checks;
    begin(body, crowd_flag::yielding, claimant.is_in_a_passage() ? 0.2F : looks);
  }
  return way.has_value();
}

bool has_traffic_near(const Party& me) {
  constexpr float near_in_radii = 6;
  const float range = near_in_radii * me.radius;
  bool found = false;
  for_each_body_near(me.view, {me.position, range, 0}, [&](uint32_t row) {
    if (!found && me.is_level_with(row) &&
        length_squared(me.view.bodies.position.get(row) - me.position) < square(range)) {
      const Party other(me.view, row);
      found = !other.is_at_rest() && !other.is_in_pile();
    }
  });
  return found;
}

}  // namespace

void promote(const Party& body) {
  body.flags |= crowd_flag::promoted | crowd_flag::claiming | crowd_flag::stuck;
  body.view.disputes.promotion[body.slot] = static_cast<uint32_t>(body.view.tick.number);
  body.view.disputes.seconds_stuck[body.slot] = 0;
}

bool make_yield(const Party& me, const Party& other, bool are_wedged) {
  constexpr float seconds_before_parking = 0.7F;
  const bool has_lay_bys = me.view.agents.dimensions == 2 && me.view.tick.has_walls;
  // A step aside has failed. Trying again on every look would be dear.
  if (has_lay_bys && me.seconds_stuck() > seconds_before_parking && would_park(other, me)) {
    me.view.disputes.seconds_stuck[me.slot] = 0;
    const bool has_parked_before = other.is(crowd_flag::has_parked);
    const bool parks = park(other, me);
    other.flags |= has_parked_before || !parks ? crowd_flag::obstructs : 0;
    if (parks) {
      return true;
    }
  }
  if (step_aside(other, me, are_wedged)) {
    return true;
  }
  if (other.is_at_rest() || other.is(crowd_flag::promoted) || other.is_in_pile() ||
      me.yields_for_a_wedge()) {
    return false;
  }
  // It is cornered. One that was only going back to its post would be in the way again there.
  if (has_lay_bys && !other.does(steering_flag::pursuing) && park(other, me)) {
    return true;
  }
  other.flags &= ~manoeuvres;
  promote(other);
  if (!me.is(crowd_flag::parking)) {
    step_aside(me, Party(me.view, other.row));
  }
  return false;
}

bool overtake(const Party& me, const Party& other) {
  constexpr float seconds = 0.75F;
  constexpr float own_seconds = 0.15F;
  constexpr float own_share = 0.4F;
  const std::optional<Vec> way = way_out_of_lane(other, me, true);
  if (way) {
    me.view.disputes.way[other.slot] = *way;
    begin(other, crowd_flag::edging, seconds);
  }
  if (const std::optional<Vec> own = way_past(me, other);
      own && !me.is(manoeuvres & ~crowd_flag::edging)) {
    me.view.disputes.way[me.slot] = *own * own_share;
    begin(me, crowd_flag::edging, own_seconds);
  }
  return way.has_value();
}

void step_round(const Party& me) {
  // A step that goes nowhere is tried to the other side.
  if (!me.is(crowd_flag::stepping) || me.is_standing_still()) {
    me.flags ^= me.is(crowd_flag::stepping) ? crowd_flag::steps_left : 0;
    begin(me, crowd_flag::stepping, step_seconds);
  }
}

void jiggle(const Party& me) {
  me.flags ^= crowd_flag::steps_left;
  me.view.disputes.seconds_stuck[me.slot] = 0;
  begin(me, crowd_flag::stepping, step_seconds);
}

void head_for_lay_by(const Party& body, float seconds) {
  constexpr float near_in_radii = 0.05F;
  constexpr float most_seconds_stuck = 2;
  const RightOfWayView& view = body.view;
  const Vec lay_by = view.disputes.lay_by[body.slot];
  Vec way = lay_by - body.position;
  const float distance = length(way);
  if (distance < near_in_radii * body.radius || body.seconds_stuck() > most_seconds_stuck) {
    view.disputes.seconds_left[body.slot] = 0;
  } else if (view.tick.has_routes && distance > body.radius &&
             !body.nav().can_reach(body.position, lay_by, body.radius)) {
    uint32_t memory = 0;
    const Spot end = view.nav.ground_near({{lay_by}, view.disputes.lay_by_height[body.slot]});
    const Vec detour =
        view.navigator
            .detour_for({{}, end, body.kind(), view.bodies.spot(body.row)}, memory, view.tick)
            .direction;
    way = detour == Vec{} ? way : detour;
  }
  const float stride = 3 * seconds * view.bodies.speed[body.row];
  view.disputes.way[body.slot] =
      normalized_or(way, {}) * (distance < stride ? distance / stride : 1);
}

void review_manoeuvre(const Party& me) {
  constexpr float lingering_seconds = 3;
  const RightOfWayView& view = me.view;
  const float seconds_left = view.disputes.seconds_left[me.slot];
  if (me.does(steering_flag::charging)) {
    me.flags &= ~manoeuvres;
    return;
  }
  // One that is cut off may as well wait where it has got to, while others are passing.
  const bool stays = me.is(crowd_flag::parking) || (me.is_cut_off() && me.is(crowd_flag::yielding));
  const bool has_reason_to_go = view.effects.has(me.row, effect_flag::frightened) ||
                                !(me.is_cut_off() || me.is(crowd_flag::has_parked));
  if (seconds_left <= 0 && (stays || (me.is(crowd_flag::lingering) && has_traffic_near(me)))) {
    me.flags &= ~crowd_flag::promoted;
    begin(me, crowd_flag::lingering, lingering_seconds);
  } else if (seconds_left <= 0 || !me.can_move() ||
             (me.is(crowd_flag::lingering) && has_reason_to_go)) {
    me.flags &=
        ~(manoeuvres |
          (me.is(crowd_flag::lingering) ? crowd_flag::has_parked | crowd_flag::obstructs : 0));
  }
}

}  // namespace beset::internal
