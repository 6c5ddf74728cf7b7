// cohere: make for the middle of the neighbours of the same kind.
#include "ai/steering/nearby-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::cohere {

enum : uint8_t { radius = 1 };
inline constexpr std::array parameters{
    weight, length_parameter("radius", 8, "within which it considers others")};
inline constexpr Behaviour table{.name = "cohere",
                                 .meaning = "Draws towards its neighbours of the same kind.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = vector_words,
                                 .yields = Yields::always};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  // At full strength when their middle is half the radius away.
  return {capped(
      steering_from_nearby(me, entry.memory, entry.on, Term::offset, entry.number(radius)) * 2.0F,
      1.0F)};
}

}  // namespace beset::internal::HWY_NAMESPACE::cohere
HWY_AFTER_NAMESPACE();
