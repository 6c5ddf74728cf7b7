// encircle: close a share of the ring round where the target is going, or a way that leads on.
#include "ai/steering/groups/encirclement-inl.h"
#include "ai/steering/stations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::encircle {

enum : uint8_t { pressure = 1 };
enum Word : uint8_t { turn_kept = goal_words, words };
inline constexpr std::array parameters{
    weight,
    Parameter{"pressure", 1, 0, 1, "how dangerous it is, evenly from seek at 0 to its best at 1"},
};
inline constexpr Behaviour table{
    .name = "encircle",
    .meaning = "Shares out the ways round the target, and closes them.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = words,
    .needs = need::back_ways | need::route | need::encirclement,
    .entry_flags = pressing_flags | steering_flag::encircling};

// These and the constants in encirclement.cpp were tuned together, against the lab's bots and fixed
// routes. Its point is this share of its own distance from the target, so it always closes.
inline constexpr float ring_share = 0.945F;
inline constexpr float widest_ring_seconds = 8;
// Those in front of the target lead it by more than they need, and those behind by less.
inline constexpr float extra_lead_in_front = 0.5F;
inline constexpr float longest_lead = 1.3F;      // in its distances
inline constexpr float meeting_share = 0.25F;    // of the two radii, within which the two have met
inline constexpr float strike_seconds = 0.25F;   // before a meeting
inline constexpr float calm_per_second = 0.48F;  // before that
// It leaves its station for a target that it could meet this soon, or that is this near.
inline constexpr float pounce_seconds = 2.4F;
inline constexpr float near_seconds = 0.6F;

template <uint32_t D>
struct Meeting {
  Vectors<D> lead;  // from the target to where the two would meet
  Lanes seconds;
};

// The first point of the target's path that it can reach in time, or else the last.
template <uint32_t D>
HWY_INLINE Meeting<D> meeting_on(const Hunters<D>& me, const EncirclementPlan& plan, Mask on) {
  const Vectors<D> offset = me.position - me.target.position();
  const Lanes stride = me.pace * plan.step_seconds;
  Lanes reach = me.touch * meeting_share + me.kind.reach;
  Lanes short_by = me.distance - reach;
  const Mask is_hopeless =
      short_by > stride * static_cast<float>(EncirclementPlan::moments) + plan.farthest;
  Meeting<D> meeting{only(is_hopeless, Vectors<D>(plan.path.back())),
                     only(is_hopeless, Lanes(plan.step_seconds * EncirclementPlan::moments))};
  Mask seeking = on & !is_hopeless & (short_by > 0.0F);
  for (uint32_t moment = 1; moment <= EncirclementPlan::moments && any(seeking); ++moment) {
    reach = reach + stride;
    const Lanes now_short = length(offset - Vectors<D>(plan.path[moment])) - reach;
    const Lanes share =
        only(seeking, select(now_short > 0.0F, Lanes(1), short_by / (short_by - now_short)));
    meeting = {meeting.lead + Vectors<D>(plan.path[moment] - plan.path[moment - 1]) * share,
               meeting.seconds + share * plan.step_seconds};
    seeking = seeking & (now_short > 0.0F);
    short_by = now_short;
  }
  return meeting;
}

// The unit vector from the target to the side that it should come from.
template <uint32_t D>
HWY_INLINE Vectors<D> side_to_close(const Hunters<D>& me, const SteerEntry<D>& entry,
                                    const EncirclementPlan& plan, Mask on) {
  // Those in a file have no sides of their own, so each leans a little its own way.
  constexpr float own_lean = 0.1F;
  const Vectors<D> axis(plan.axis);
  const Vectors<D> offset = me.position - me.target.position();
  const Lanes place = only(on, place_round(offset, axis));
  const EachLane<uint32_t> sectors = each_lane(floor_to_words(place));
  const Lanes low = load_each(FloatTag{}, plan.bearing.data(), sectors.data());
  const Lanes high = load_each(FloatTag{}, &plan.bearing[1], sectors.data());
  const Lanes bearing = low + (high - low) * (place - floor(place));
  if constexpr (D == 2) {
    return at_bearing<D>(bearing);
  } else {
    const Vectors<D> lean = entry.random().template direction<D>(entry.salt(0)) * own_lean;
    return normalized(
        turned(axis, side_of(lean - me.straight, axis, perpendicular(axis)), bearing) +
        Vectors<D>(plan.open_side));
  }
}

// From the target to the point that it makes for.
template <uint32_t D>
HWY_INLINE Vectors<D> aim_in(const Hunters<D>& me, const SteerEntry<D>& entry,
                             const EncirclementPlan& plan, const Meeting<D>& meeting, Mask on) {
  const Vectors<D> side = side_to_close(me, entry, plan, on);
  // One that is about to meet it forgets the ring, and strikes.
  const Lanes calm = saturate((meeting.seconds - strike_seconds) * calm_per_second);
  const Lanes radius =
      smaller(larger(me.distance - me.touch - me.kind.reach, 0.0F) * calm * ring_share,
              me.pace * widest_ring_seconds + me.target.crowd_radius());
  const Lanes in_front = dot(side, Vectors<D>(normalized_or(plan.path[1], {})));
  const Lanes share = 1.0F + calm * in_front * extra_lead_in_front;
  return capped(meeting.lead * share, me.distance * longest_lead) + side * radius;
}

// Among walls it bends from its point towards the route, as little as leaves its way open. Pulling
// the point into the target's view, as other behaviours do, would lose the lead at every pillar.
template <uint32_t D>
HWY_NOINLINE Leg<D> leg_among_walls(const Hunters<D>& me, const SteerEntry<D>& entry,
                                    const Vectors<D>& aim) {
  constexpr float least_gain_on_route = 0.3F;  // a cosine
  constexpr float running_speed = 0.25F;       // of the target, as a share of its own pace
  const Vectors<D> goal = within_bounds(me, me.target.position() + aim);
  const Vectors<D> wanted = normalized(goal - me.position);
  const Lanes distance = length(goal - me.position);
  entry.show_goal(entry.on, goal);
  const Mask due = entry.on & (me.every(seconds_between::checks) | me.has_new_target());
  // Far round a wall, its point says little, and it must keep gaining on the route.
  const Mask roams = (dot(me.direction, me.straight) > least_gain_on_route) &
                     (length(me.target.velocity()) > me.pace * running_speed) &
                     (me.squared_rise_to_target() == 0.0F);
  const Lanes least_gain = select(me.in_sight | roams, Lanes(-1), least_gain_on_route);
  if (any(due)) {
    const EachLane<float> gains = each_lane(least_gain);
    const EachLane<float> distances = each_lane(distance);
    const EachVector<D> wants(wanted);
    const EachVector<D> routes(me.direction);
    EachLane<float> kept{};
    for (const uint32_t lane : LanesIn(due)) {
      const uint32_t row = me.rows.row(lane);
      kept[lane] = open_share_of_turn(
          me.nav(lane),
          {me.view.bodies.position.get(row), routes[lane], wants[lane], me.view.bodies.radius[row],
           distances[lane], gains[lane], me.view.clearance.walls[row]});
    }
    entry.memory.keep(turn_kept, due, load(kept.data()));
  }
  const Lanes kept = entry.memory.number(turn_kept);
  const Vectors<D> direction = normalized(wanted * kept + me.direction * (1.0F - kept));
  return {select((dot(direction, me.direction) < least_gain) | me.is_cut_off(), me.direction,
                 direction),
          distance, entry.on, entry.on};
}

// The unit vector to its point in the ring. On that point, there is nothing left to do but go for
// the target.
template <uint32_t D>
HWY_INLINE Vectors<D> way_into_ring(const Hunters<D>& me, const SteerEntry<D>& entry,
                                    Vectors<D> aim) {
  constexpr float aim_above_speed_ratio = 0.3F;
  constexpr float least_aim = 0.75F;
  constexpr float point_in_radii = 1.25F;
  // One far slower than the target would never get to the whole of its point, and so never strike.
  const Lanes speed_ratio = me.pace / larger(length(me.target.velocity()), me.pace);
  aim = aim * clamp(speed_ratio + aim_above_speed_ratio, least_aim, 1.0F);
  Leg<D> leg{me.target.position() + aim - me.position, 0.0F, entry.on, entry.on};
  if (D == 2 && me.tick.has_routes) {
    leg = leg_among_walls(me, entry, aim);
  } else if (D == 3 && me.view.nav.most_bulk <= me.batch.state.plan.rock_radius) {
    // To pull its point in at every rock would break up the sphere.
    const Vectors<D> goal = within_bounds(me, me.target.position() + aim);
    entry.show_goal(entry.on, goal);
    leg.distance = length(goal - me.position);
    leg.direction = select(me.in_sight, normalized(goal - me.position), me.direction);
  } else if (me.tick.has_walls || me.view.nav.has_solids) {
    leg = leg_to(me, entry, {me.target.position(), aim, 0.0F, me.has_new_target()});
  } else {
    entry.show_goal(entry.on, me.target.position() + aim);
    leg.distance = length(leg.direction);
    leg.direction = leg.direction * inverse(leg.distance);
  }
  const Lanes share = saturate(leg.distance / (me.radius * point_in_radii) - 0.5F) * me.freedom();
  return normalized(leg.direction * share + me.direction * (1.0F - share));
}

// In a lull it only chases. At first it lets out a target that it has trapped, by gathering on one
// side of it.
template <uint32_t D>
HWY_NOINLINE Steering<D> ease_off(const Hunters<D>& me, const EncirclementPlan& plan, Lanes duty) {
  constexpr float gathering_seconds = 8;
  constexpr float rally_in_seconds = 1.2F;
  constexpr float trapped_below = 0.8F;  // of its own pace
  Steering<D> steering = press(me, me.direction, me.kind.reach);
  const Mask gathers = me.in_sight &
                       (Lanes(plan.phase) - duty <
                        smaller(duty, gathering_seconds / EncirclementPlan::cycle_seconds)) &
                       (me.pace * trapped_below > plan.headway) & all_if(plan.rally != Vec{});
  if (any(gathers)) {
    // The point goes round, so that those who have reached it neither stand nor quiver.
    const Vectors<D> rally =
        Vectors<D>(plan.rally) * (me.pace * rally_in_seconds + me.kind.reach) +
        at_bearing<D>(plan.phase * (EncirclementPlan::cycle_seconds / prowl_lap_seconds)) *
            prowl_radius(me);
    const Vectors<D> offset = me.position - me.target.position();
    steering.vector = select(gathers,
                             settle(me, direction_round(offset, rally, close_shave(me)),
                                    length(rally - offset), Vectors<D>()),
                             steering.vector);
  }
  return {steering.vector, steering.flags | steering_flag::easing};
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Lanes pressed = entry.number(pressure) * me.target.pressure();
  const Words hunted = me.rows.get(me.view.choice.target);
  const EachLane<uint32_t> slots = each_lane(hunted);
  const Mask has_station = me.view.stations.is_enabled()
                               ? has(me.rows.get(me.view.stations.flags), station_flag::sent)
                               : no_lanes();
  const Mask is_far = me.has_route_flag(route_flag::far_off);
  // Far off and out of sight, its side of the ring says nothing, so it keeps to its route.
  const Mask travels = (is_far | has_station) & !me.in_sight;
  const Mask aims = !travels;
  Steering<D> steering{Vectors<D>(), 0U};
  Vectors<D> aim;
  Mask surges = no_lanes();
  Mask pounces = me.gap - me.kind.reach < me.pace * near_seconds;
  for (Mask left = entry.on; any(left);) {
    const uint32_t slot = slots[first_set(left)];
    const EncirclementPlan& plan = me.view.encirclements.list[slot];
    const Mask these = left & (hunted == slot);
    const Lanes duty = pressed + pressed * (1.0F - pressed) * (4 * plan.allowance);
    const Mask on = these & (duty > plan.phase);
    if (any(on & aims)) {
      const Meeting<D> meeting = meeting_on(me, plan, on & aims);
      aim = select(on, aim_in(me, entry, plan, meeting, on), aim);
      pounces = pounces | (on & !is_far & (meeting.seconds < pounce_seconds));
    }
    if (any(these & !on)) {
      steering = select(these, ease_off(me, plan, duty), steering);
    }
    surges = surges | on;
    left = left & !these;
  }
  const Mask sent = surges & has_station & !(me.in_sight & pounces);
  // Once it has pounced it sees that through, or it would dither as the target swerves.
  if (const Mask leaves = surges & has_station & !sent & me.acts(); any(leaves)) {
    me.rows.set(me.view.stations.flags, select(leaves, Words(station_flag::sitting_out(2)),
                                               me.rows.get(me.view.stations.flags)));
  }
  if (const Mask closes = surges & !sent; any(closes)) {
    Vectors<D> way = me.direction;
    if (any(closes & aims)) {
      way = select(aims, way_into_ring(me, entry.only_for(closes & aims), aim), way);
    }

    entry.show_goal(closes & !aims, me.target.position());
    const Steering<D> pressing = press(me, way, me.kind.reach);
    const Words part =
        select(travels, Words(steering_flag::deploying), Words(steering_flag::encircling));
    steering = select(closes, {pressing.vector, pressing.flags | part}, steering);
  }
  return any(sent) ? select(sent, take_station(me, entry.only_for(sent)), steering) : steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::encircle
HWY_AFTER_NAMESPACE();
