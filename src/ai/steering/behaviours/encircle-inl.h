// encircle: take a share of the ring round where the target is going, and close it.
#include "ai/steering/goals-inl.h"
#include "ai/steering/groups/encirclement-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::encircle {

enum : uint8_t { pressure = 1 };
enum Word : uint8_t { turn_kept = goal_words, words };
inline constexpr std::array parameters{
    weight,
    Parameter{"pressure", 1, 0, 1, "how far it leads and spreads; 0 is as harmless as seek"},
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
HWY_INLINE Vectors<D> aim_in(const Hunters<D>& me, const EncirclementPlan& plan, Mask on) {
  const Vectors<D> offset = me.position - me.target.position();
  const Lanes place = only(on, place_round(offset));
  const Words sector = floor_to_words(place);
  const Lanes low = gather(plan.bearing.data(), sector);
  const Vectors<D> side =
      at_bearing<D>(low + (gather(&plan.bearing[1], sector) - low) * (place - floor(place)));
  const Meeting<D> meeting = meeting_on(me, plan, offset);
  // One that is about to meet it forgets the ring, and strikes.
  const Lanes calm = saturate((meeting.seconds - strike_seconds) * calm_per_second);
  const Lanes radius =
      smaller(larger(me.distance - me.touch - me.kind.reach, 0.0F) * calm * ring_share,
              me.pace * widest_ring_seconds + me.target.crowd_radius());
  const Lanes in_front = dot(side, Vectors<D>(normalized_or(plan.path[1], {})));
  const Lanes share = 1.0F + calm * in_front * extra_lead_in_front;
  return capped(meeting.lead * share, me.distance * longest_lead) + side * radius;
}

// The share of its aim that it uses. Two thirds is still harmless to a player who runs in a circle,
// and four fifths is nearly all, so the setting is spread over the range between.
HWY_INLINE Lanes share_at(Lanes pressed) {
  constexpr float harmless_share = 0.66F;
  constexpr float ramp_to_harmless = 10;  // so it is reached at a pressure of 0.1
  constexpr float linear_share = 0.135F;
  constexpr float last_share = 0.205F;
  const Lanes sixth = pressed * pressed * pressed * pressed * pressed * pressed;
  return smaller(pressed * ramp_to_harmless, 1.0F) * harmless_share + pressed * linear_share +
         sixth * sixth * last_share;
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

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float aim_above_speed_ratio = 0.3F;
  constexpr float least_aim_cap = 0.75F;
  constexpr float point_in_radii = 1.25F;
  const Words hunted = me.rows.get(me.view.choice.target);
  const EachLane<uint32_t> slots = each_lane(hunted);
  Vectors<D> aim;
  for (Mask left = entry.on; any(left);) {
    const uint32_t slot = slots[first_set(left)];
    const Mask these = left & (hunted == slot);
    aim = select(these, aim_in(me, me.view.encirclements.list[slot], these), aim);
    left = left & !these;
  }
  // One far slower than the target would never get to the whole of its point, and so never strike.
  const Lanes most =
      larger(me.pace / larger(length(me.target.velocity()), me.pace) + aim_above_speed_ratio,
             least_aim_cap);
  aim = aim * smaller(share_at(entry.number(pressure) * me.target.pressure()), most);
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

}  // namespace beset::internal::HWY_NAMESPACE::encircle
HWY_AFTER_NAMESPACE();
