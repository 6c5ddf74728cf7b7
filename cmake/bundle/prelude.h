// Starts every source of the bundle. It stands in for Beset's own compiler flags, and stops the
// build where a pragma cannot.

// Not a guard: a second inclusion is the fault.
#ifdef BESET_BUNDLE_UNIT
#error "Beset: compile each beset_*.cpp by itself. Turn off the unity (jumbo) build for them."
#endif
#define BESET_BUNDLE_UNIT

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "Beset: compile its sources as C++20 (-std=c++20 or /std:c++20)."
#endif

#if defined(check) || defined(near) || defined(min)
#error "Beset: an engine's macros are defined. Compile its sources with no precompiled header."
#endif

// The runtime refuses NaN, gives infinity a meaning, and promises the same bits everywhere.
#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) || \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) ||                   \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Beset: compile its sources without fast math (add -fno-fast-math or /fp:precise)."
#endif

#if (defined(__i386__) && !defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP < 2) || \
    (defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2)
#error "Beset: x87 arithmetic gives other bits (add -msse2 -mfpmath=sse or /arch:SSE2)."
#endif

// No fused or reordered arithmetic. And no warnings, which a game's flags may turn into errors.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Weverything"
#pragma float_control(precise, on)
#pragma clang fp contract(off)
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#pragma GCC diagnostic ignored "-Wpsabi"
#pragma GCC diagnostic ignored "-Wshadow"
#elif defined(_MSC_VER)
#pragma warning(push, 0)
#pragma warning(disable : 4456 4457 4458 4459 4668 4701 4702 4723 5031 5032)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#else
#error "Beset: this compiler may fuse arithmetic. Use GCC, Clang or MSVC."
#endif

// A game may link its own Highway, of another version, beside this one.
#define hwy beset_hwy
