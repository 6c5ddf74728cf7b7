// align: go the way that neighbours of the same kind are going.
#include "ai/steering/nearby-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::align {

enum : uint8_t { radius = 1 };
inline constexpr std::array parameters{
    weight, length_parameter("radius", 8, "within which it considers others")};
inline constexpr Behaviour table{.name = "align",
                                 .meaning = "Goes the way of its neighbours of the same kind.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = vector_words,
                                 .yields = Yields::always};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  return {steering_from_nearby(me, entry.memory, entry.on, Term::facing, entry.number(radius))};
}

}  // namespace beset::internal::HWY_NAMESPACE::align
HWY_AFTER_NAMESPACE();
