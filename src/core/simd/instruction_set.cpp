#include "core/simd/instruction_set.h"

#include "core/simd/targets.h"

#if HWY_ARCH_X86 && defined(_MSC_VER)
#include <intrin.h>
#elif HWY_ARCH_X86
#include <cpuid.h>
#endif

namespace beset::internal {
namespace {

#if HWY_ARCH_X86

struct Registers {
  uint32_t eax = 0, ebx = 0, ecx = 0, edx = 0;
};

#ifdef _MSC_VER
Registers cpuid(uint32_t leaf) {
  int values[4];
  __cpuidex(values, static_cast<int>(leaf), 0);
  return {uint32_t(values[0]), uint32_t(values[1]), uint32_t(values[2]), uint32_t(values[3])};
}
uint32_t registers_saved_by_system() { return static_cast<uint32_t>(_xgetbv(0)); }
#else
Registers cpuid(uint32_t leaf) {
  Registers out;
  __cpuid_count(leaf, 0, out.eax, out.ebx, out.ecx, out.edx);
  return out;
}
uint32_t registers_saved_by_system() {
  Registers out;
  asm volatile("xgetbv" : "=a"(out.eax), "=d"(out.edx) : "c"(0));
  return out.eax;
}
#endif

bool has(uint32_t word, uint32_t bits) { return (word & bits) == bits; }

// Highway's targets that the CPU and the system can run.
int64_t runnable_targets() {
  constexpr uint32_t ssse3_sse4 = 1U << 9 | 1U << 19 | 1U << 20;
  constexpr uint32_t fma_xsave_avx = 1U << 12 | 1U << 27 | 1U << 28;
  constexpr uint32_t bmi_avx2 = 1U << 3 | 1U << 5 | 1U << 8;
  constexpr uint32_t avx512_f_dq_bw_vl = 1U << 16 | 1U << 17 | 1U << 30 | 1U << 31;
  constexpr uint32_t ymm_state = 0x06;
  constexpr uint32_t zmm_state = 0xE6;

  const uint32_t basic = cpuid(1).ecx;
  if (!has(basic, ssse3_sse4)) {
    return HWY_SCALAR;
  }
  int64_t targets = HWY_SCALAR | HWY_SSE4;
  if (has(basic, fma_xsave_avx) && cpuid(0).eax >= 7) {
    const uint32_t extended = cpuid(7).ebx;
    const uint32_t saved = registers_saved_by_system();
    if (has(extended, bmi_avx2) && has(saved, ymm_state)) {
      targets |= HWY_AVX2;
      targets |= has(extended, avx512_f_dq_bw_vl) && has(saved, zmm_state) ? HWY_AVX3 : 0;
    }
  }
  return targets;
}

#else

// 32-bit NEON flushes tiny numbers to zero and cannot divide, so its bits would differ.
int64_t runnable_targets() { return HWY_SCALAR | (HWY_ARCH_ARM_A64 ? BESET_NEON : 0) | HWY_WASM; }

#endif

constexpr std::array<int64_t, last_simd + 1> highway_target{
    HWY_SCALAR, HWY_SCALAR, HWY_SSE4, HWY_AVX2, HWY_AVX3, BESET_NEON, HWY_WASM};

// Asked once: the answer never changes, and asking is slow in a virtual machine.
int64_t usable_targets() {
  static const int64_t targets = runnable_targets() & HWY_TARGETS;
  return targets;
}

}  // namespace

bool simd_supported(beset_simd simd) {
  return simd >= BESET_SIMD_BEST && simd <= last_simd &&
         (usable_targets() & highway_target[static_cast<size_t>(simd)]) != 0;
}

beset_simd best_simd() {
  beset_simd simd = last_simd;
  while (!simd_supported(simd)) {
    --simd;
  }
  return simd;
}

}  // namespace beset::internal
