// Forced into every source under MSVC and clang-cl. /fp:precise lets clang-cl, and MSVC before
// 2022, fuse a multiply and an add, which would give other bits on other machines.
#pragma once

#ifdef __clang__
#pragma clang fp contract(off)
#else
#pragma fp_contract(off)
#endif
