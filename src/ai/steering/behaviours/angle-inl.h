// angle: seek, turned by a constant angle, which makes an enclosing spiral.
#include "ai/steering/press-inl.h"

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
                                 .priority = Priority::approach,
                                 .needs = need::route,
                                 .entry_flags = pressing_flags};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  return press_at_angle(me, entry, sideways(entry, me.direction, entry.salt(0)),
                        entry.number(degrees));
}

}  // namespace beset::internal::HWY_NAMESPACE::angle
HWY_AFTER_NAMESPACE();
