// Hints for scalar code in inner loops.
#pragma once

// For a function that a compiler would otherwise leave as a call.
#if defined(__GNUC__)
#define BESET_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
#define BESET_ALWAYS_INLINE inline
#endif

// Starts to load what is at an address.
#if defined(__GNUC__)
#define BESET_PREFETCH(address) __builtin_prefetch(address)
#else
#define BESET_PREFETCH(address) static_cast<void>(address)
#endif

// Before a short loop over lanes, which GCC would unroll first and then fail to vectorise.
#if defined(__GNUC__) && !defined(__clang__)
#define BESET_VECTORISED _Pragma("GCC unroll 1")
#else
#define BESET_VECTORISED
#endif

// Before a loop whose body is no more work than its counting.
#ifdef __GNUC__
#define BESET_UNROLLED _Pragma("GCC unroll 4")
#else
#define BESET_UNROLLED
#endif
