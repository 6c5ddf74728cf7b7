// encircle: close a share of the ring round where the target is going, or a way that leads on.
#include "ai/steering/goals-inl.h"
#include "ai/steering/groups/encirclement-inl.h"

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
    .entry_flags = pressing_flags | steering_flag::encircling,
    .works_in_3d = false};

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

template <uint32_t D>
struct Meeting {
  Vectors<D> lead;  // from the target to where the two would meet
  Lanes seconds;
};

// The first point of the target's path that it can reach in time, or else the last.
template <uint32_t D>
HWY_INLINE Meeting<D> meeting_on(const Hunters<D>& me, const EncirclementPlan& plan,
                                 const Vectors<D>& offset) {
  const Lanes stride = me.pace * plan.step_seconds;
  Lanes reach = me.touch * meeting_share + me.kind.reach;
  Lanes short_by = me.distance - reach;
  Meeting<D> meeting{{}, 0.0F};
  Mask seeking = short_by > 0.0F;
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

// From the target to the point that it makes for.
template <uint32_t D>
HWY_INLINE Vectors<D> aim_in(const Hunters<D>& me, const EncirclementPlan& plan,
                             const Meeting<D>& meeting, Mask on) {
  const Lanes place = only(on, place_round(me.position - me.target.position()));
  const Words sector = floor_to_words(place);
  const Lanes low = gather(plan.bearing.data(), sector);
  const Vectors<D> side =
      at_bearing<D>(low + (gather(&plan.bearing[1], sector) - low) * (place - floor(place)));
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
      kept[lane] = open_share_of_turn(me.nav(lane),
                                      {me.view.bodies.position.get(row), routes[lane], wants[lane],
                                       me.view.bodies.radius[row], distances[lane], gains[lane]});
    }
    entry.memory.keep(turn_kept, due, load(kept.data()));
  }
  const Lanes kept = entry.memory.number(turn_kept);
  const Vectors<D> direction = normalized(wanted * kept + me.direction * (1.0F - kept));
  return {select((dot(direction, me.direction) < least_gain) | me.is_cut_off(), me.direction,
                 direction),
          distance, entry.on, entry.on};
}

// Makes for its point in the ring.
template <uint32_t D>
HWY_INLINE Steering<D> close_in(const Hunters<D>& me, const SteerEntry<D>& entry, Vectors<D> aim) {
  constexpr float aim_above_speed_ratio = 0.3F;
  constexpr float least_aim = 0.75F;
  constexpr float point_in_radii = 1.25F;
  // One far slower than the target would never get to the whole of its point, and so never strike.
  const Lanes speed_ratio = me.pace / larger(length(me.target.velocity()), me.pace);
  aim = aim * clamp(speed_ratio + aim_above_speed_ratio, least_aim, 1.0F);
  Leg<D> leg{me.target.position() + aim - me.position, 0.0F, entry.on, entry.on};
  if (me.tick.has_routes) {
    leg = leg_among_walls(me, entry, aim);
  } else if (me.tick.has_walls || me.view.nav.has_solids) {
    leg = leg_to(me, entry, {me.target.position(), aim, 0.0F, me.has_new_target()});
  } else {
    entry.show_goal(entry.on, me.target.position() + aim);
    leg.distance = length(leg.direction);
    leg.direction = leg.direction * inverse(leg.distance);
  }
  // On its point, or in a crush, there is nothing left to do but go for the target.
  const Lanes share = saturate(leg.distance / (me.radius * point_in_radii) - 0.5F) * me.freedom();
  const Steering<D> steering =
      press(me, normalized(leg.direction * share + me.direction * (1.0F - share)), me.kind.reach);
  return {steering.vector, steering.flags | steering_flag::encircling};
}

// Goes to its station, and watches the target from there.
template <uint32_t D>
HWY_NOINLINE Steering<D> cut_off(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float prowl_in_seconds = 0.3F;  // of its run, from the station
  constexpr float widest_prowl_in_radii = 3;
  constexpr float prowl_lap_seconds = 4;
  Stations& stations = me.view.stations;
  const Vectors<D> first = gather_vectors<D>(stations.waypoint, me.slots);
  const Vectors<D> second = gather_vectors<D>(stations.next_waypoint, me.slots);
  const Lanes distance = length(first - me.position);
  for (const uint32_t lane :
       LanesIn(entry.on & (distance < larger(me.radius, me.pace * me.tick.seconds)))) {
    const uint32_t slot = me.view.agents.slot[me.rows.row(lane)];
    stations.waypoint[slot] = stations.next_waypoint[slot];
  }
  entry.show_goal(entry.on, second);
  const Lanes onward = length(second - first);
  const Lanes round = smaller(me.pace * prowl_in_seconds, me.radius * widest_prowl_in_radii);
  const Lanes prowls = only(onward == 0.0F, saturate(2.5F - distance / round));
  const double laps = static_cast<double>(me.tick.number) * me.tick.seconds / prowl_lap_seconds;
  const Lanes hand = sign_if((me.slots & 2U) == 0U);
  const Vectors<D> spoke = at_bearing<D>(entry.random().share(entry.salt(0)) + 1.0F +
                                         hand * static_cast<float>(laps - std::floor(laps))) *
                           (round * prowls);
  const Vectors<D> way = first + spoke - me.position;
  const Lanes to_go = length(way) + onward;
  me.to_point = select(entry.on, smaller(me.to_point, to_go), me.to_point);
  return {
      settle(me, normalized(way), to_go,
             perpendicular(spoke) * (hand * (2 * std::numbers::pi_v<float> / prowl_lap_seconds))),
      only(prowls == 1.0F, Words(steering_flag::strafing)) | steering_flag::guided |
          steering_flag::watching | steering_flag::encircling};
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
    const Vectors<D> rally = Vectors<D>(plan.rally) * (me.pace * rally_in_seconds + me.kind.reach);
    steering.vector =
        select(gathers, direction_round(me.position - me.target.position(), rally, close_shave(me)),
               steering.vector);
  }
  return {steering.vector, steering.flags | steering_flag::easing};
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  // Its share of each cycle. A horde takes some seconds to fan out, so a short surge is worth
  // little.
  const Lanes ease = 1.0F - entry.number(pressure) * me.target.pressure();
  const Lanes duty = 1.0F - ease * ease;
  const Words hunted = me.rows.get(me.view.choice.target);
  const EachLane<uint32_t> slots = each_lane(hunted);
  Steering<D> steering{Vectors<D>(), 0U};
  Vectors<D> aim;
  Lanes seconds = 0.0F;
  Mask surges = no_lanes();
  for (Mask left = entry.on; any(left);) {
    const uint32_t slot = slots[first_set(left)];
    const EncirclementPlan& plan = me.view.encirclements.list[slot];
    const Mask these = left & (hunted == slot);
    const Mask on = these & (duty > plan.phase);
    if (any(on)) {
      const Meeting<D> meeting = meeting_on(me, plan, me.position - me.target.position());
      aim = select(on, aim_in(me, plan, meeting, on), aim);
      seconds = select(on, meeting.seconds, seconds);
    }
    if (any(these & !on)) {
      steering = select(these, ease_off(me, plan, duty), steering);
    }
    surges = surges | on;
    left = left & !these;
  }
  // It leaves its station for a target that it could soon meet, or that is close by.
  constexpr float pounce_seconds = 1.5F;
  constexpr float near_seconds = 0.6F;
  Mask sent = no_lanes();
  if (me.view.stations.is_enabled()) {
    sent = surges & has(me.rows.get(me.view.stations.flags), station_flag::sent) &
           !(me.in_sight &
             ((seconds < pounce_seconds) | (me.gap - me.kind.reach < me.pace * near_seconds)));
  }
  if (any(surges & !sent)) {
    steering = select(surges, close_in(me, entry.only_for(surges & !sent), aim), steering);
  }
  return any(sent) ? select(sent, cut_off(me, entry.only_for(sent)), steering) : steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::encircle
HWY_AFTER_NAMESPACE();
