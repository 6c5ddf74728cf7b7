// random_angle: seek, turned by an angle that is drawn again and again.
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::random_angle {

enum : uint8_t { degrees = 1, interval };
inline constexpr std::array parameters{
    weight,
    Parameter{"angle", 50, 0, 90, "the most degrees that it turns, either way"},
    time_parameter("interval", 0.5F, "seconds between draws; 0 is every tick"),
};
inline constexpr Behaviour table{.name = "random_angle",
                                 .meaning = "Zigzags in, at an angle that keeps changing.",
                                 .parameters = parameters,
                                 .priority = Priority::approach,
                                 .needs = need::route,
                                 .entry_flags = pressing_flags};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Words spell = entry.spell(entry.number(interval));
  const Lanes share = entry.random().share(entry.salt(2, spell)) * 2.0F - 1.0F;
  return press_at_angle(me, entry, sideways(entry, me.direction, entry.salt(0, spell)),
                        share * entry.number(degrees));
}

}  // namespace beset::internal::HWY_NAMESPACE::random_angle
HWY_AFTER_NAMESPACE();
