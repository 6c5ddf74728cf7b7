// repel: push away from a point, or from the horde's centre of mass.
#include "steer/part-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::repel {

inline constexpr std::array sources{"point", "horde"};

enum : uint8_t { from = 1, at, radius };
inline constexpr std::array parameters{
    weight,
    choice_parameter("from", sources, "a fixed point, or the centre of mass of all enemies"),
    point_parameter("at", "the middle of the bounds, or the origin", "that point"),
    Parameter{"radius", infinity, 0, infinity,
              "the distance at which the push has fallen to nothing"},
};
inline constexpr Behaviour table{
    .name = "repel",
    .meaning = "Keeps away from a point, or from the middle of the horde.",
    .parameters = parameters,
    .say = Say::free,
    .needs = need::centre,
    .option = from};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Box bounds =
      me.stage.walls.bounds().value_or(box_about(me.stage.walls.scenery().origin, {}));
  const Vec point =
      part.setting(at).given ? part.setting(at).point() : lerp(bounds.low, bounds.high, 0.5F);
  const Vectors<D> source(part.flag(from) ? me.stage.horde_centre : point);
  const Lanes distance = length(me.position - source);
  const Lanes range = part.number(radius);
  part.show_circle(BESET_DEBUG_CENTER, part.on, source, me.kind.radius);
  part.show_circle(BESET_DEBUG_RANGE, part.on, source, range);
  // It gives way as the enemy closes on a target, so that the enemy can still strike.
  const Lanes far_from_target = select(
      has(me.doing, mark::pressing), saturate((me.gap - me.kind.reach) / (me.radius * 4.0F)), 1.0F);
  return {(me.position - source) *
          (inverse(distance) * only(distance < range, 1.0F - distance / range) * far_from_target)};
}

}  // namespace beset::internal::HWY_NAMESPACE::repel
HWY_AFTER_NAMESPACE();
