// seek: straight for the target at full speed, stopping at its body.
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::seek {

inline constexpr std::array parameters{weight};
inline constexpr Behaviour table{.name = "seek",
                                 .meaning = "Runs straight for the target.",
                                 .parameters = parameters,
                                 .priority = Priority::approach,
                                 .needs = need::route,
                                 .entry_flags = pressing_flags};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  entry.show_goal(entry.on, me.target.position());
  return press(me, me.direction, me.kind.reach);
}

}  // namespace beset::internal::HWY_NAMESPACE::seek
HWY_AFTER_NAMESPACE();
