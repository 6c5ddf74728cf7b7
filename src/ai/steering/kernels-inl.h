// How steering calls a behaviour that is compiled in another unit.
#if defined(BESET_AI_STEERING_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_KERNELS_INL_H
#undef BESET_AI_STEERING_KERNELS_INL_H
#else
#define BESET_AI_STEERING_KERNELS_INL_H
#endif

#include "ai/steering/entry-inl.h"

namespace beset::internal::HWY_NAMESPACE {

template <uint32_t D>
using SteerKernel = Steering<D> (*)(const Hunters<D>& me, const SteerEntry<D>& entry);

struct BehaviourKernels {
  SteerKernel<2> in_2d;
  SteerKernel<3> in_3d;
};

#define BESET_DECLARE(name, unit) extern const BehaviourKernels name##_kernels;
BESET_EACH_BEHAVIOUR(BESET_DECLARE)
#undef BESET_DECLARE

// A unit says this for each of its behaviours.
#ifndef BESET_DEFINE_KERNELS
#define BESET_DEFINE_KERNELS(name)                     \
  template <uint32_t D>                                \
  constexpr SteerKernel<D> name##_kernel() {           \
    if constexpr (D == 2 || name::table.works_in_3d) { \
      return name::steer<D>;                           \
    } else {                                           \
      return nullptr;                                  \
    }                                                  \
  }                                                    \
  const BehaviourKernels name##_kernels{name##_kernel<2>(), name##_kernel<3>()};
#endif

}  // namespace beset::internal::HWY_NAMESPACE

#endif
