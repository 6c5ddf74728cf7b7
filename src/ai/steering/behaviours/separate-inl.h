// separate: push away from every neighbour, falling off linearly with distance.
#include "ai/steering/nearby-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::separate {

enum : uint8_t { radius = 1 };
inline constexpr std::array parameters{
    weight, length_parameter("radius", 6, "the distance between centres at which the push ends")};
inline constexpr Behaviour table{.name = "separate",
                                 .meaning = "Keeps away from its neighbours.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = vector_words,
                                 .yields = Yields::on_routes};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  return {steering_from_nearby(me, entry.memory, entry.on, Term::push, entry.number(radius))};
}

}  // namespace beset::internal::HWY_NAMESPACE::separate
HWY_AFTER_NAMESPACE();
