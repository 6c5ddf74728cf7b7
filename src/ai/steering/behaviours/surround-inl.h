// surround: follow a point of one's own, which moves with the target and closes in on it.
//
// The point is drawn once, in the unit disc, and scaled to each range in turn. A stage counts from
// 1 for the longest range. After the ranges come the melee, and then giving up the point in a pile
// or at an obstacle.
#include "ai/steering/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::surround {

enum : uint8_t { ranges = 1, melee, go_round };
inline constexpr std::array parameters{
    weight,
    Parameter{"ranges", 0, limits::smallest_length, limits::largest_length,
              "the radii of the nested ranges round the target's centre"}
        .of_type(BESET_PARAMETER_LIST)
        .by_default("48, 24 and 10 radii, and more for a reach or a large target"),
    length_parameter("melee", 0, "the distance of the last point from that centre")
        .by_default("the two radii and the reach"),
    flag_parameter("go_round", true,
                   "whether it keeps outside the closest range on its way to the far side"),
};
enum Word : uint8_t { stage_word = goal_words, point_word, words = point_word + vector_words };
inline constexpr Behaviour table{
    .name = "surround",
    .meaning = "Closes in from a side of its own, through nested ranges.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = words,
    .needs = need::back_ways | need::route,
    .entry_flags = steering_flag::pursuing};

// How far past its range the target must get before an enemy widens again.
inline constexpr float getaway = 1.3F;
inline constexpr std::array<float, 3> usual_ranges_in_radii{48, 24, 10};

template <uint32_t D>
struct Ranges {
  HWY_INLINE Ranges(const Hunters<D>& me, const SteerEntry<D>& entry)
      : last_point(larger(entry.number_or(melee, me.touch + me.kind.reach), me.touch)),
        extra(entry.setting(ranges).given ? 0.0F : larger(last_point - me.radius * 2.0F, 0.0F)),
        list(entry.setting(ranges).given ? entry.setting(ranges)
                                         : Setting{{usual_ranges_in_radii[0] * me.kind.radius,
                                                    usual_ranges_in_radii[1] * me.kind.radius,
                                                    usual_ranges_in_radii[2] * me.kind.radius},
                                                   usual_ranges_in_radii.size()}),
        count(list.count) {}

  [[nodiscard]] HWY_INLINE Lanes radius(uint32_t index) const {
    return larger(extra + list.numbers[index], last_point);
  }
  [[nodiscard]] HWY_INLINE float melee_stage() const { return static_cast<float>(count + 1); }
  [[nodiscard]] HWY_INLINE Lanes closest() const { return radius(count - 1); }
  // Stages outside the ranges get the nearer end.
  [[nodiscard]] HWY_INLINE Lanes radius_in(Lanes stage) const {
    Lanes found = radius(0);
    for (uint32_t index = 1; index < count; ++index) {
      found = select(stage > static_cast<float>(index), radius(index), found);
    }
    return found;
  }
  [[nodiscard]] HWY_INLINE Lanes stage_at(Lanes distance) const {
    Lanes stage = 1.0F;
    for (uint32_t index = 1; index < count; ++index) {
      stage = stage + only(distance <= radius(index), Lanes(1));
    }
    return stage;
  }

  Lanes last_point;
  Lanes extra;
  Setting list;
  uint32_t count;
};

// The largest of D even draws is spread as the radius of an even draw from the disc or the ball.
template <uint32_t D>
HWY_NOINLINE Vectors<D> draw_point(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const RandomLanes random = entry.random();
  constexpr float least_share = 1e-3F;
  Lanes share = least_share;
  for (uint32_t draw = 0; draw < D; ++draw) {
    share = larger(share, random.share(entry.salt(2 + draw, me.tick.stamp())));
  }
  return random.direction<D>(entry.salt(0, me.tick.stamp())) * share;
}

template <uint32_t D>
HWY_INLINE Lanes next_stage(const Hunters<D>& me, const Ranges<D>& nest, Lanes stage, Lanes share) {
  constexpr float settled_in_piles = 1.5F;
  constexpr float rim_in_piles = 1.3F;
  constexpr float melee_slack_in_radii = 1.5F;
  // The blockage at which it gives up its point: in the ranges, and in the melee.
  constexpr float gives_up_ranging = 0.6F;
  constexpr float gives_up_in_melee = 0.25F;
  const Lanes here = nest.stage_at(me.distance);
  const Lanes pile = me.target.crowd_radius() + nest.last_point;
  // One that reached its point early started this stage from outside its range.
  const Lanes began_at = larger(nest.radius_in(stage), nest.radius_in(stage - 1.0F) * share);
  const Mask settled = stage > nest.melee_stage();
  const Mask left_behind =
      me.distance >
      larger(began_at, only(settled, pile * settled_in_piles)) * getaway + me.radius * 2.0F;
  const Mask in_melee =
      me.in_sight & (me.distance < nest.last_point + me.radius * melee_slack_in_radii);
  const Mask in_pile = me.in_sight & (me.distance < pile * rim_in_piles + me.radius * 2.0F) &
                       (me.blockage > select(stage < nest.melee_stage(), Lanes(gives_up_ranging),
                                             gives_up_in_melee));
  const Mask barred = has(me.last_flags, steering_flag::avoiding) &
                      (me.distance < nest.closest() * getaway + me.radius);
  const Lanes onwards = larger(stage, select(in_pile | barred, nest.melee_stage() + 1,
                                             select(in_melee, nest.melee_stage(), here)));
  return select(left_behind, here, onwards);
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Ranges<D> nest(me, entry);
  const Lanes before = only(!me.has_new_target(), entry.memory.number(stage_word));
  if (const Mask starts = entry.on & (before == 0.0F); any(starts)) {
    entry.memory.keep(point_word, starts, draw_point(me, entry));
  }
  const Vectors<D> point = entry.memory.template vector<D>(point_word);
  const Lanes share = length(point);

  const Lanes stage = next_stage(me, nest, larger(floor(before), 1.0F), share);

  const Mask ranging = stage < nest.melee_stage();
  const Lanes out = larger(only(ranging, nest.radius_in(stage) * share), nest.last_point);
  const Lanes keep_out = entry.flag(go_round) ? select(ranging, nest.closest() + me.radius,
                                                       nest.last_point + me.radius)
                                              : 0.0F;
  const Leg<D> leg =
      leg_to(me, entry,
             {me.target.position(), point * (out * inverse(share)), keep_out, !(stage == before)});
  const Mask reached = ranging & leg.direct & (leg.distance < me.radius * 2.0F);
  // The half makes the next tick see the stage as changed.
  constexpr float next_and_changed = 1.5F;
  entry.memory.keep(stage_word, reached | !(stage == before),
                    stage + only(reached, Lanes(next_and_changed)));
  for (uint32_t index = 0; index < nest.count; ++index) {
    entry.show_circle(BESET_DEBUG_RANGE, entry.on, me.target.position(), nest.radius(index));
  }

  Steering<D> steering = follow(me, leg, me.target.velocity(), 0.0F);
  steering.flags = select(ranging, Words(steering_flag::pursuing | steering_flag::guided),
                          steering.flags | (pressing_flags | steering_flag::watching));
  // Where walls move the last point or bar the way to it, it strikes from where it is.
  const Mask walled_off = !leg.open;
  const Mask moved = (leg.distance < me.radius) & (me.distance > nest.last_point * touch_within);
  const Mask presses =
      entry.on & ((stage > nest.melee_stage()) | (!ranging & (walled_off | moved)));
  return any(presses)
             ? select(presses, press(me, me.direction, nest.last_point - me.touch), steering)
             : steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::surround
HWY_AFTER_NAMESPACE();
