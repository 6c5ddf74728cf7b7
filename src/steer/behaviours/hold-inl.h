// hold: stand where it came to rest, and go back there when shoved.
#include "steer/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::hold {

enum : uint8_t { slack = 1, faces };
inline constexpr std::array parameters{
    weight,
    Parameter{"slack", 1, 0, infinity, "how far it can be shoved before it goes back", true},
    flag_parameter("face", true, "whether it turns to face its target"),
};
enum Word : uint8_t { has_spot, spot, words = spot + vector_words };
inline constexpr Behaviour table{.name = "hold",
                                 .meaning = "Stands its ground.",
                                 .parameters = parameters,
                                 .say = Say::free,
                                 .words = words};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Vectors<D> velocity = me.rows.get(me.columns.velocity);
  const Mask braking = part.memory.number(has_spot) == 0.0F;
  const Mask stops = braking & ((length(velocity) < me.pace * 0.1F) | (me.held_up > 0.0F));
  part.memory.keep(has_spot, stops, 1.0F);
  part.memory.keep(spot, stops, me.position);
  const Vectors<D> goal = select(braking, me.position, part.memory.template vector<D>(spot));
  const Lanes astray = larger(length(goal - me.position) - part.number(slack), 0.0F);
  part.show_goal(part.on, goal);
  return {settle(me, direction(goal - me.position), astray, {}),
          only(astray < me.radius, Words(mark::arrived)) | (part.flag(faces) ? mark::watching : 0)};
}

}  // namespace beset::internal::HWY_NAMESPACE::hold
HWY_AFTER_NAMESPACE();
