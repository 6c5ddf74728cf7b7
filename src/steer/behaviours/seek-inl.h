// seek: straight for the target at full speed, stopping at its body.
#include "steer/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::seek {

inline constexpr std::array parameters{weight};
inline constexpr Behaviour table{.name = "seek",
                                 .meaning = "Runs straight for the target.",
                                 .parameters = parameters,
                                 .say = Say::approach,
                                 .needs = need::route,
                                 .entry_marks = pressing_marks};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  part.show_goal(part.on, me.target.position());
  return press(me, me.way, me.kind.reach);
}

}  // namespace beset::internal::HWY_NAMESPACE::seek
HWY_AFTER_NAMESPACE();
