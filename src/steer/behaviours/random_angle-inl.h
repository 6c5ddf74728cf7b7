// random_angle: seek, turned by an angle that is drawn again and again.
#include "steer/press-inl.h"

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
                                 .say = Say::approach,
                                 .needs = need::route,
                                 .entry_marks = pressing_marks};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Words spell = part.spell(part.number(interval));
  const Lanes share = part.luck().share(part.salt(2, spell)) * 2.0F - 1.0F;
  return press_at_angle(me, part, sideways(part, me.way, part.salt(0, spell)),
                        share * part.number(degrees));
}

}  // namespace beset::internal::HWY_NAMESPACE::random_angle
HWY_AFTER_NAMESPACE();
