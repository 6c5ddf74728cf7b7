// encircle: take a share of the ring round where the target is going, and close it.
#include "steer/goals-inl.h"
#include "steer/sieges-inl.h"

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
    .say = Say::approach,
    .words = words,
    .needs = need::back_ways | need::route | need::siege,
    .entry_marks = pressing_marks | mark::encircling,
    .works_in_3d = false};

// These and the constants in sieges.cpp were tuned together, against the lab's bots and fixed
// routes. Its point is this share of its own distance from the target, so it always closes.
inline constexpr float ring_share = 0.945F;
inline constexpr float widest_ring_seconds = 8;
// Those in front of the target lead it by more than they need, and those behind by less.
inline constexpr float extra_lead_in_front = 0.5F;
inline constexpr float longest_lead = 1.3F;  // in its distances

template <uint32_t D>
struct Meeting {
  Vectors<D> lead;  // from the target to where the two would meet
  Lanes seconds;
};

// The first point of the target's path that it can reach in time, or else the last.
template <uint32_t D>
HWY_INLINE Meeting<D> meeting_on(const Hunters<D>& me, const Siege& siege,
                                 const Vectors<D>& offset) {
  const Lanes stride = me.pace * siege.step_seconds;
  Lanes reach = me.touch * 0.25F + me.kind.reach;
  Lanes short_by = me.distance - reach;
  Meeting<D> meeting{{}, 0.0F};
  Mask seeking = short_by > 0.0F;
  for (uint32_t moment = 1; moment <= Siege::moments && any(seeking); ++moment) {
    reach = reach + stride;
    const Lanes now_short = length(offset - Vectors<D>(siege.path[moment])) - reach;
    const Lanes share =
        only(seeking, select(now_short > 0.0F, Lanes(1), short_by / (short_by - now_short)));
    meeting = {meeting.lead + Vectors<D>(siege.path[moment] - siege.path[moment - 1]) * share,
               meeting.seconds + share * siege.step_seconds};
    seeking = seeking & (now_short > 0.0F);
    short_by = now_short;
  }
  return meeting;
}

// From the target to the point that it makes for.
template <uint32_t D>
HWY_INLINE Vectors<D> aim_in(const Hunters<D>& me, const Siege& siege, Mask on) {
  const Vectors<D> offset = me.position - me.target.position();
  const Lanes place = only(on, place_round(offset));
  const Words sector = floor_to_words(place);
  const Lanes low = gather(siege.bearing.data(), sector);
  const Vectors<D> side =
      at_bearing<D>(low + (gather(&siege.bearing[1], sector) - low) * (place - floor(place)));
  const Meeting<D> meeting = meeting_on(me, siege, offset);
  // One that is about to meet it forgets the ring, and strikes.
  const Lanes calm = saturate((meeting.seconds - 0.25F) * 0.48F);
  const Lanes radius =
      smaller(larger(me.distance - me.touch - me.kind.reach, 0.0F) * calm * ring_share,
              me.pace * widest_ring_seconds + me.target.crowd_radius());
  const Lanes in_front = dot(side, Vectors<D>(direction_or(siege.path[1], {})));
  const Lanes share = 1.0F + calm * in_front * extra_lead_in_front;
  return capped(meeting.lead * share, me.distance * longest_lead) + side * radius;
}

// The share of its aim that it uses. Two thirds is still harmless to a player who runs in a circle,
// and four fifths is nearly all, so the setting is spread over the range between.
HWY_INLINE Lanes share_at(Lanes pressed) {
  const Lanes sixth = pressed * pressed * pressed * pressed * pressed * pressed;
  return smaller(pressed * 10.0F, 1.0F) * 0.66F + pressed * 0.135F + sixth * sixth * 0.205F;
}

// Among walls it bends from its point towards the route, as little as leaves its way open. Pulling
// the point into the target's view, as other behaviours do, would lose the lead at every pillar.
template <uint32_t D>
HWY_NOINLINE Leg<D> leg_among_walls(const Hunters<D>& me, const Part<D>& part,
                                    const Vectors<D>& aim) {
  const Vectors<D> goal = within_bounds(me, me.target.position() + aim);
  const Vectors<D> wanted = direction(goal - me.position);
  const Lanes distance = length(goal - me.position);
  part.show_goal(part.on, goal);
  const Mask due = part.on & (me.every(0.14F) | has(me.marks, mark::new_target));
  // Far round a wall, its point says little, and it must keep gaining on the route.
  const Mask roams =
      (dot(me.way, me.straight) > 0.3F) & (length(me.target.velocity()) > me.pace * 0.25F);
  const Lanes least_gain = select(me.in_sight | roams, Lanes(-1), 0.3F);
  if (any(due)) {
    const EachLane<float> gains = each_lane(least_gain);
    const EachLane<float> distances = each_lane(distance);
    const EachVector<D> wishes(wanted);
    const EachVector<D> routes(me.way);
    EachLane<float> kept{};
    for (const uint32_t lane : LanesIn(due)) {
      const uint32_t row = me.rows.row(lane);
      kept[lane] = open_share_of_turn(me.stage.walls,
                                      {me.columns.position.get(row), routes[lane], wishes[lane],
                                       me.columns.radius[row], distances[lane], gains[lane]});
    }
    part.memory.keep(turn_kept, due, load(kept.data()));
  }
  const Lanes kept = part.memory.number(turn_kept);
  const Vectors<D> way = direction(wanted * kept + me.way * (1.0F - kept));
  return {select((dot(way, me.way) < least_gain) | me.is_cut_off(), me.way, way), distance, part.on,
          part.on};
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Words hunted = me.rows.get(me.columns.target);
  const EachLane<uint32_t> slots = each_lane(hunted);
  Vectors<D> aim;
  for (Mask left = part.on; any(left);) {
    const uint32_t slot = slots[first_set(left)];
    const Mask these = left & (hunted == slot);
    aim = select(these, aim_in(me, me.stage.sieges.list[slot], these), aim);
    left = left & !these;
  }
  // One far slower than the target would never get to the whole of its point, and so never strike.
  const Lanes most = larger(me.pace / larger(length(me.target.velocity()), me.pace) + 0.3F, 0.75F);
  aim = aim * smaller(share_at(part.number(pressure)), most);
  Leg<D> leg{me.target.position() + aim - me.position, 0.0F, part.on, part.on};
  if (me.tick.routed) {
    leg = leg_among_walls(me, part, aim);
  } else if (me.tick.walled || !me.stage.walls.solids.empty()) {
    leg = leg_to(me, part, {me.target.position(), aim, 0.0F, has(me.marks, mark::new_target)});
  } else {
    part.show_goal(part.on, me.target.position() + aim);
    leg.distance = length(leg.way);
    leg.way = leg.way * inverse(leg.distance);
  }
  // On its point, or in a crush, there is nothing left to do but go for the target.
  const Lanes share =
      saturate(leg.distance / (me.radius * 1.25F) - 0.5F) * saturate(1.0F - me.held_up * 2.0F);
  const Pull<D> pull =
      press(me, direction(leg.way * share + me.way * (1.0F - share)), me.kind.reach);
  return {pull.way, pull.marks | mark::encircling};
}

}  // namespace beset::internal::HWY_NAMESPACE::encircle
HWY_AFTER_NAMESPACE();
