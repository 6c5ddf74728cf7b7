// repel: push away from a point, or from the horde's centre of mass.
#include "ai/steering/entry-inl.h"
#include "ai/steering/groups/packs.h"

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
    .priority = Priority::free,
    .needs = need::centre,
    .option = from};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Box bounds = me.view.nav.bounds.value_or(box_about(me.view.nav.origin, {}));
  const Vec point =
      entry.setting(at).given ? entry.setting(at).point() : lerp(bounds.low, bounds.high, 0.5F);
  const Vectors<D> source(entry.flag(from) ? me.view.packs.horde_centre : point);
  const Lanes distance = length(me.position - source);
  const Lanes range = entry.number(radius);
  entry.show_circle(BESET_DEBUG_CENTER, entry.on, source, me.kind.radius);
  entry.show_circle(BESET_DEBUG_RANGE, entry.on, source, range);
  // It gives way as the enemy closes on a target, so that the enemy can still strike.
  const Lanes far_from_target =
      select(has(me.flags, steering_flag::pressing),
             saturate((me.gap - me.kind.reach) / (me.radius * strike_in_radii)), 1.0F);
  return {(me.position - source) *
          (inverse(distance) * only(distance < range, 1.0F - distance / range) * far_from_target)};
}

}  // namespace beset::internal::HWY_NAMESPACE::repel
HWY_AFTER_NAMESPACE();
