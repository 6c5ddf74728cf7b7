// Tells Highway which instruction sets to build. Include it before any Highway header.
#pragma once

// A build that only checks the code may leave out some, such as HWY_SSE4+HWY_AVX3, to save time.
#ifndef BESET_LEFT_OUT
#define BESET_LEFT_OUT 0
#endif

#if defined(__MINGW32__) && !defined(__clang__) && !defined(BESET_UNALIGNED_VECTOR_MOVES)
// GCC for Windows moves AVX vectors to a stack that it has not aligned, and crashes (bug 54412).
// That definition says that the assembler has been told to make all such moves unaligned ones.
#define BESET_UNSAFE_TARGETS (HWY_AVX2 | HWY_AVX3)
#elif defined(_MSC_VER) && !defined(__clang__) && !defined(__AVX2__)
// Without /arch:AVX2, MSVC mixes legacy SSE encodings into AVX code, which is very slow.
#define BESET_UNSAFE_TARGETS (HWY_AVX2 | HWY_AVX3)
// Later Highways build SSE4 for MSVC only on request. It still runs only on a CPU that has it.
#define HWY_WANT_SSE4 1
#else
#define BESET_UNSAFE_TARGETS 0
#endif

#define BESET_NEON HWY_NEON

// SVE stays off: its vectors cannot be members of a struct.
#define HWY_DISABLED_TARGETS                                                                       \
  (~(HWY_SCALAR | HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | BESET_NEON | HWY_WASM) | BESET_UNSAFE_TARGETS | \
   (BESET_LEFT_OUT))
// The fallback is one lane wide with every compiler.
#define HWY_BROKEN_EMU128 1
// Keep the narrower sets when a game builds with -march.
#define HWY_COMPILE_ALL_ATTAINABLE
// Its assertions call into its shared library.
#define HWY_IS_DEBUG_BUILD 0
// Unused, and each would be one more feature to ask of the CPU.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C

#include <hwy/detect_targets.h>

// Later Highways have two NEONs. Every 64-bit ARM has the one without AES, and some compilers can
// build no other. Highway expands its lists of targets where they are used, so this still counts.
#ifdef HWY_NEON_WITHOUT_AES
#undef BESET_NEON
#define BESET_NEON HWY_NEON_WITHOUT_AES
#define BESET_CHOOSE_NEON HWY_CHOOSE_NEON_WITHOUT_AES
#else
#define BESET_CHOOSE_NEON HWY_CHOOSE_NEON
#endif

// The copy of the kernel template `function` for an instruction set and a dimension. Highway's own
// dispatch is not used: it needs its shared library, and keeps the choice in a global.
#define BESET_KERNEL(function, simd, dimensions) \
  ((dimensions) == 3 ? BESET_COPY_OF(function<3>, simd) : BESET_COPY_OF(function<2>, simd))

#define BESET_COPY_OF(function, simd)                                                   \
  ::beset::internal::pick_kernel<decltype(&N_SCALAR::function)>(                        \
      simd, {&N_SCALAR::function, HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function), \
             HWY_CHOOSE_AVX3(function), BESET_CHOOSE_NEON(function), HWY_CHOOSE_WASM(function)})
