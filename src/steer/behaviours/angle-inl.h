// angle: seek, turned by a constant angle, which makes an enclosing spiral.
#include "steer/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::angle {

enum : uint8_t { degrees = 1 };
inline constexpr std::array parameters{
    weight,
    Parameter{"angle", 50, -90, 90,
              "degrees that it turns from the target; the sign picks the side"},
};
inline constexpr Behaviour table{.name = "angle",
                                 .meaning = "Spirals in, at a constant angle to the target.",
                                 .parameters = parameters,
                                 .say = Say::approach,
                                 .needs = need::route,
                                 .entry_marks = pressing_marks};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  return press_at_angle(me, part, sideways(part, me.way, part.salt(0)), part.number(degrees));
}

}  // namespace beset::internal::HWY_NAMESPACE::angle
HWY_AFTER_NAMESPACE();
