// patrol: gather at the centre of one's zone, and hunt when the target enters it.
#include "ai/steering/posts-inl.h"
#include "ai/zones-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::patrol {

enum : uint8_t { columns = 1, rows, low, high, zone, returns, layers };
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
    Parameter{"layers", 2, 1, 1024, "in 3D, zones along the third axis"}.of_type(
        BESET_PARAMETER_WHOLE),
};
enum Word : uint8_t {
  is_alert,
  is_blocked,  // walls stand between it and its post
  walls_seen,  // the revision that the post was found in, plus 1
  post,
  post_height = post + 2,  // or in 3D, its z
  words
};

inline void divide(const Steer& steer, Zones& zones) {
  constexpr float precision = 1e-6F;  // of a coordinate
  const auto& settings = steer.settings;
  const Vec first = settings[low].given ? settings[low].point() : zones.field.low;
  const Vec second = settings[high].given ? settings[high].point() : zones.field.high;
  const Vec corner = lowest(first, second);
  const float least = std::max(limits::smallest_length, precision * length(corner));
  zones.field = {corner, highest(highest(first, second), corner + Vec{least, least, least})};
  zones.columns = settings[columns].numbers[0];
  zones.rows = settings[rows].numbers[0];
  zones.layers = settings[layers].numbers[0];
  if (settings[zone].given) {
    zones.own = settings[zone].range();
  }
}

inline constexpr Behaviour table{
    .name = "patrol",
    .meaning = "Waits in the middle of its zone, and hunts when the target enters it.",
    .parameters = parameters,
    .priority = Priority::guard,
    .words = words,
    .needs = need::route | need::own_route,
    .entry_flags = steering_flag::waiting,

    .divide = divide};

// The nearest place to the centre with room. It is the same for all in a zone and on one storey, so
// they share a route.
template <uint32_t D>
HWY_INLINE Vectors<D> find_post(const Hunters<D>& me, const SteerEntry<D>& entry,
                                const Vectors<D>& centre) {
  const NavQuery& nav = me.view.nav;
  const auto revision = static_cast<float>(nav.revision % 0x100000U + 1);
  // The game may have moved the zone, or an obstacle onto the post.
  const Mask is_due = me.every(seconds_between::rare_checks) &
                      all_if(me.view.traits.zones.is_enabled() || nav.has_solids);
  if (const Mask stale = entry.on & (is_due | !(entry.memory.number(walls_seen) == revision));
      any(stale)) {
    EachVector<D> posts(centre);
    EachLane<float> heights = each_lane(home_height(me));
    for (const uint32_t lane :
         LanesIn(stale & all_if(nav.has_walls || nav.has_still_solids || nav.bounds))) {
      const Spot middle = nav.ground_near({{posts[lane], me.kind.largest_radius()}, heights[lane]});
      const Spot found = nav.from(middle, me.kind.filter()).nearest_free_place().value_or(middle);
      posts.set(lane, found.centre);
      heights[lane] = found.height;
    }
    entry.memory.keep(post, stale, posts.all());
    if constexpr (D == 2) {
      entry.memory.keep(post_height, stale, load(heights.data()));
    }
    entry.memory.keep(walls_seen, stale, revision);
  }
  return entry.memory.template vector<D>(post);
}

// Ships can push only along their noses, so those that went on pressing would swirl for ever.
template <uint32_t D>
HWY_INLINE Mask is_parked(const Hunters<D>& me, Lanes distance, Lanes crowd) {
  constexpr float rim_in_radii = 3;
  return all_if(me.kind.turn_rate_in(D) < infinity) & has(me.last_flags, steering_flag::waiting) &
         has(me.last_flags, steering_flag::arrived) & (distance < crowd + me.radius * rim_in_radii);
}

template <uint32_t D>
HWY_INLINE Steering<D> keep_post(const Hunters<D>& me, const SteerEntry<D>& entry,
                                 const Vectors<D>& centre) {
  constexpr float crowd_on_route_in_radii = 3;
  const Vectors<D> goal = find_post(me, entry, centre);
  const Lanes height = D == 2 ? entry.memory.number(post_height) : 0.0F;
  const Vectors<D> detour = me.tick.has_routes
                                ? detour_to(me, entry, is_blocked, goal, height, no_lanes(), 0)
                                : Vectors<D>();
  const Mask direct = is_zero(detour);
  const Lanes distance = distance_to(me, goal, height);
  entry.show_goal(entry.on, goal);
  const Lanes crowd = select(direct, largest_crowd(me), me.radius * crowd_on_route_in_radii);
  me.to_point = smaller(me.to_point, select(entry.on & direct, distance, infinity));
  const Mask parks = direct & is_parked(me, distance, crowd);
  return {select(direct, only(!parks, settle(me, normalized(goal - me.position), distance, {})),
                 normalized(detour)),
          only(parks | has_arrived(me, distance, crowd), Words(steering_flag::arrived)) |
              (steering_flag::waiting | steering_flag::guided)};
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Zone<D> own(me.view.agents, me.view.traits, me.tick, me.slots, me.batch.state.plan.zones);
  entry.show_box(own.at(0), own.at(1));
  const Mask was_alert = entry.memory.number(is_alert) > 0.0F;
  const Mask stays_alert = entry.flag(returns)
                               ? own.holds(me.target.position(), own.margin_for(me.kind))
                               : !me.has_new_target();
  const Mask alert = me.hunting & (own.holds(me.target.position()) | (was_alert & stays_alert));
  entry.memory.keep(is_alert, select(alert, !was_alert, was_alert), only(alert, Lanes(1)));
  Steering<D> steering{};
  if (any(entry.on & !alert)) {
    steering = select(alert, steering, keep_post(me, entry.only_for(!alert), own.at(0.5F)));
  }
  if (any(alert) && !me.batch.state.plan.has_approach) {
    entry.show_goal(alert, me.target.position());
    steering = select(alert, press_straight(me), steering);
  }
  return steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::patrol
HWY_AFTER_NAMESPACE();
