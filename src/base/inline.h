// For scalar code in a kernel's inner loop, which a compiler would otherwise leave as a call.
#pragma once

#if defined(__GNUC__)
#define BESET_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
#define BESET_ALWAYS_INLINE inline
#endif
