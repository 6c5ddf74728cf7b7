// hold: stand where it came to rest, and go back there when shoved.
#include "ai/steering/posts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::hold {

enum : uint8_t { slack = 1, faces, home };
inline constexpr std::array parameters{
    weight,
    Parameter{"slack", 1, 0, infinity, "how far it can be shoved before it goes back", true},
    flag_parameter("face", true, "whether it turns to face its target"),
    flag_parameter("home", false, "whether its spot is where it spawned"),
};
enum Word : uint8_t { has_spot, is_blocked, spot, words = spot + vector_words };
inline constexpr Behaviour table{.name = "hold",
                                 .meaning = "Stands its ground.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = words,
                                 .needs = need::own_route,
                                 .option = home,
                                 .shift = shift_place<spot>};

template <uint32_t D>
HWY_INLINE Vectors<D> where_it_stopped(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Mask braking = entry.memory.number(has_spot) == 0.0F;
  if (any(entry.on & braking)) {
    const Mask stops =
        braking & ((length(me.rows.get(me.view.bodies.velocity)) < me.pace * stopped_speed) |
                   (me.blockage > 0.0F));
    entry.memory.keep(has_spot, stops, 1.0F);
    entry.memory.keep(spot, stops, me.position);
  }
  return select(braking, me.position, entry.memory.template vector<D>(spot));
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Vectors<D> goal = entry.flag(home) ? gather_vectors<D>(me.view.traits.homes.place, me.slots)
                                           : where_it_stopped(me, entry);
  const Lanes distance =
      entry.flag(home) ? distance_to(me, goal, home_height(me)) : length(goal - me.position);
  const Lanes astray = larger(distance - entry.number(slack), 0.0F);
  const Vectors<D> detour = entry.flag(home) && me.tick.has_routes
                                ? detour_to(me, entry.only_for(astray > 0.0F), is_blocked, goal,
                                            home_height(me), no_lanes(), 0)
                                : Vectors<D>();
  entry.show_goal(entry.on, goal);
  me.to_point = smaller(me.to_point, select(is_zero(detour), astray, infinity));
  return {select(is_zero(detour), settle(me, normalized(goal - me.position), astray, {}),
                 normalized(detour)),
          only(has_arrived(me, astray, 0.0F), Words(steering_flag::arrived)) |
              steering_flag::guided | (entry.flag(faces) ? steering_flag::watching : 0)};
}

}  // namespace beset::internal::HWY_NAMESPACE::hold
HWY_AFTER_NAMESPACE();
