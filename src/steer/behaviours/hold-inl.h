// hold: stand where it came to rest, and go back there when shoved.
#include "steer/posts-inl.h"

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
                                 .say = Say::free,
                                 .words = words,
                                 .needs = need::home | need::own_route,
                                 .option = home,
                                 .shift = shift_place<spot>};

template <uint32_t D>
HWY_INLINE Vectors<D> where_it_stopped(const Hunters<D>& me, const Part<D>& part) {
  const Mask braking = part.memory.number(has_spot) == 0.0F;
  if (any(part.on & braking)) {
    const Mask stops = braking & ((length(me.rows.get(me.columns.velocity)) < me.pace * 0.1F) |
                                  (me.held_up > 0.0F));
    part.memory.keep(has_spot, stops, 1.0F);
    part.memory.keep(spot, stops, me.position);
  }
  return select(braking, me.position, part.memory.template vector<D>(spot));
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Vectors<D> goal =
      part.flag(home) ? homes_of<D>(me.stage.horde, me.slots) : where_it_stopped(me, part);
  const Lanes astray = larger(length(goal - me.position) - part.number(slack), 0.0F);
  const Vectors<D> detour = part.flag(home) && me.tick.routed
                                ? detour_to(me, part.only_for(astray > 0.0F), is_blocked, goal)
                                : Vectors<D>();
  part.show_goal(part.on, goal);
  me.to_point = smaller(me.to_point, select(is_zero(detour), astray, infinity));
  return {select(is_zero(detour), settle(me, direction(goal - me.position), astray, {}),
                 direction(detour)),
          only(has_arrived(me, astray, 0.0F), Words(mark::arrived)) | mark::guided |
              (part.flag(faces) ? mark::watching : 0)};
}

}  // namespace beset::internal::HWY_NAMESPACE::hold
HWY_AFTER_NAMESPACE();
