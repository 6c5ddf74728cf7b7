// patrol: gather at the centre of one's zone, and hunt when the target enters it.
#include "horde/zones-inl.h"
#include "space/free_place.h"
#include "steer/posts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::patrol {

enum : uint8_t { columns = 1, rows, low, high, zone, returns };
inline constexpr std::array parameters{
    weight,
    Parameter{"columns", 2, 1, 1024, "zones along the first axis"}.of_type(BESET_PARAMETER_WHOLE),
    Parameter{"rows", 2, 1, 1024, "zones along the second"}.of_type(BESET_PARAMETER_WHOLE),
    point_parameter("min", "that of the bounds, or 80 radii from the origin",
                    "the field's low corner"),
    point_parameter("max", "likewise", "its high corner"),
    Parameter{"zone", 0, 0, 1024 * 1024, "its own, counted from 0 at the low corner, row by row"}
        .by_default("the one that it spawned in"),
    flag_parameter("return", false, "whether it goes back when the target leaves"),
};
enum Word : uint8_t {
  is_alert,
  is_blocked,  // walls stand between it and its post
  walls_seen,  // the revision that the post was found in, plus 1
  post,
  words = post + vector_words
};

inline void divide(const Steer& steer, Zones& zones) {
  const auto& settings = steer.settings;
  const Vec first = settings[low].given ? settings[low].point() : zones.field.low;
  const Vec second = settings[high].given ? settings[high].point() : zones.field.high;
  const Vec corner = lowest(first, second);
  const float least = std::max(limits::smallest_length, 1e-6F * length(corner));
  zones.field = {corner, highest(highest(first, second), corner + Vec{least, least})};
  zones.columns = settings[columns].numbers[0];
  zones.rows = settings[rows].numbers[0];
  if (settings[zone].given) {
    zones.own = settings[zone].range();
  }
}

inline constexpr Behaviour table{
    .name = "patrol",
    .meaning = "Waits in the middle of its zone, and hunts when the target enters it.",
    .parameters = parameters,
    .say = Say::guard,
    .words = words,
    .needs = need::route | need::own_route,
    .entry_marks = mark::waiting,
    .works_in_3d = false,
    .divide = divide};

// The nearest place to the centre with room. It is the same for all in a zone, so they share a
// route.
template <uint32_t D>
HWY_INLINE Vectors<D> find_post(const Hunters<D>& me, const Part<D>& part,
                                const Vectors<D>& centre) {
  const Walls& walls = me.stage.walls;
  const auto revision = static_cast<float>(walls.revision() % 0x100000U + 1);
  // The game may have moved the zone.
  const Mask is_due = me.every(0.55F) & all_if(me.stage.horde.has_own_zones);
  if (const Mask stale = part.on & (is_due | !(part.memory.number(walls_seen) == revision));
      any(stale)) {
    EachVector<D> posts(centre);
    for (const uint32_t lane : LanesIn(stale & all_if(walls.has_any()))) {
      posts.set(
          lane,
          nearest_free_place(walls, posts[lane], me.kind.largest_radius()).value_or(posts[lane]));
    }
    part.memory.keep(post, stale, posts.all());
    part.memory.keep(walls_seen, stale, revision);
  }
  return part.memory.template vector<D>(post);
}

template <uint32_t D>
HWY_INLINE Pull<D> keep_post(const Hunters<D>& me, const Part<D>& part, const Vectors<D>& centre) {
  const Vectors<D> goal = find_post(me, part, centre);
  const Vectors<D> detour = me.tick.routed ? detour_to(me, part, is_blocked, goal) : Vectors<D>();
  const Mask direct = is_zero(detour);
  const Lanes distance = length(goal - me.position);
  part.show_goal(part.on, goal);
  return {
      select(direct, settle(me, direction(goal - me.position), distance, {}), direction(detour)),
      only(has_arrived(me, distance, select(direct, largest_crowd(me), me.radius * 3.0F)),
           Words(mark::arrived)) |
          (mark::waiting | mark::guided)};
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Zone<D> own(me.stage.horde, me.tick, me.slots, me.batch.state.plan.zones);
  part.show_box(own.at(0, 0), own.at(1, 1));
  const Mask was_alert = part.memory.number(is_alert) > 0.0F;
  const Mask stays_alert = part.flag(returns)
                               ? own.holds(me.target.position(), own.margin_for(me.kind))
                               : !has(me.marks, mark::new_target);
  const Mask alert = me.hunting & (own.holds(me.target.position()) | (was_alert & stays_alert));
  part.memory.keep(is_alert, select(alert, !was_alert, was_alert), only(alert, Lanes(1)));
  Pull<D> pull{};
  if (any(part.on & !alert)) {
    pull = select(alert, pull, keep_post(me, part.only_for(!alert), own.at(0.5F, 0.5F)));
  }
  if (any(alert) && !me.batch.state.plan.has_approach) {
    part.show_goal(alert, me.target.position());
    pull = select(alert, press_straight(me), pull);
  }
  return pull;
}

}  // namespace beset::internal::HWY_NAMESPACE::patrol
HWY_AFTER_NAMESPACE();
