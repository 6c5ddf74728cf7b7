#!/usr/bin/env bash
# The defences against compilers that fuse arithmetic, or that mishandle an instruction set.
# To check another Highway, put the folder that holds hwy/ in CPATH.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

mkdir "a game"
echo 'float fusable(float a, float b, float c) { return a * b + c; }' >"a game/sum.cpp"
cat >"a game/CMakeLists.txt" <<CMAKE
cmake_minimum_required(VERSION 3.22)
project(sum CXX)
include("$root/cmake/options.cmake")
add_library(sum OBJECT sum.cpp)
target_include_directories(sum PRIVATE "$root/src")
CMAKE

# build_for_windows FOLDER COMPILER FLAGS: compiles sum.cpp with Beset's own settings.
build_for_windows() {
  cmake -S "a game" -B "$1" -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_COMPILER="$2" -DCMAKE_CXX_FLAGS="$3" -DCMAKE_CXX_COMPILER_FORCED=ON \
    -DCMAKE_RC_COMPILER=true -DCMAKE_UNITY_BUILD=OFF -DBESET_STRICT=ON
  cmake --build "$1"
}

# clang-cl fuses on both processors, but not under Beset's settings, nor in the bundle.
for flags in '--target=x86_64-pc-windows-msvc /arch:AVX2' --target=aarch64-pc-windows-msvc; do
  read -ra compile <<<"clang-cl-19 $flags /std:c++20 /O2 /fp:precise /c /clang:-S /clang:-o-"
  prints fmadd "${compile[@]}" "a game/sum.cpp"
  prints 'vmulss|fmul' "${compile[@]}" "/FI$root/cmake/bundle/prelude.h" "a game/sum.cpp"
  refuses 'Beset: .* fast math' "${compile[@]}" /fp:fast "/FI$root/cmake/bundle/prelude.h" \
    "a game/sum.cpp"
  rm -rf cl
  build_for_windows cl clang-cl-19 "$flags /Fasum.asm"
  prints 'vmulss|fmul' cat cl/sum.asm
done

# sets_are SETS COMPILER...: those are the instruction sets that the compiler would build.
sets_are() {
  printf '%s\n' '#include "core/simd/targets.h"' '#include <hwy/detect_targets.h>' \
    "#if HWY_TARGETS != ($1)" "#error the instruction sets are not $1" '#endif' >sets.cpp
  "${@:2}" -I "$root/src" -idirafter /usr/include -E sets.cpp >/dev/null
}

# The bundle cannot pass a flag to mingw-w64's assembler, so it has no AVX unless the game does.
mingw=x86_64-w64-mingw32-g++-posix
sets_are 'HWY_SCALAR | HWY_SSE4' "$mingw"
sets_are 'HWY_SCALAR | HWY_SSE4 | HWY_AVX2 | HWY_AVX3' "$mingw" -DBESET_UNALIGNED_VECTOR_MOVES
cat >"a game/sum.cpp" <<'CPP'
#ifdef BESET_UNALIGNED_VECTOR_MOVES
void spill() { asm("vmovaps %ymm0, (%rsp)"); }
#endif
CPP
build_for_windows mingw "$mingw" ''
prints 'vmovups +%ymm0' x86_64-w64-mingw32-objdump -d mingw/CMakeFiles/sum.dir/sum.cpp.obj

# MSVC cannot run here, so a preprocessor with its macros stands in for it.
msvc=(g++ -undef -D_MSC_VER=1940 -D_WIN32 -D_WIN64 -D_M_X64)
sets_are 'HWY_SCALAR | HWY_SSE4' "${msvc[@]}"
sets_are 'HWY_SCALAR | HWY_AVX2 | (HWY_TARGETS & (HWY_SSE4 | HWY_AVX3))' "${msvc[@]}" \
  -D__AVX__ -D__AVX2__

# On Android, Highway cannot choose at run time under an older Clang, nor assume AES.
sets_are 'HWY_SCALAR | (HWY_NEON_WITHOUT_AES ? HWY_NEON_WITHOUT_AES : HWY_NEON)' \
  clang++-19 --target=aarch64-linux-android -U__clang_major__ -D__clang_major__=14
