#!/usr/bin/env bash
# The public headers build without exceptions or RTTI, and beside Unreal's and Windows' macros.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

printf '#include <beset/%s>\n' beset.h levels.h >c.h
printf '#include <beset/%s>\n' beset.h levels.h beset.hpp >cpp.h
# The standard headers are not Beset's to answer for, so they come before the macros.
grep -h '^#include <' "$root"/include/beset/*.h >c_standard.h
grep -h '^#include <' "$root"/include/beset/* >cpp_standard.h

strict=(-I "$root/include" -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Wundef -Werror)
c=(-x c -std=c99 "${strict[@]}" c.h)
cpp=(-x c++ -std=c++20 -fno-exceptions -fno-rtti "${strict[@]}" cpp.h)
for compiler in g++ clang++-19; do
  "$compiler" -include c_standard.h -include "$here/macros.h" "${c[@]}"
  "$compiler" -include cpp_standard.h -include "$here/macros.h" "${cpp[@]}"
done
x86_64-w64-mingw32-gcc-posix -include windows.h "${c[@]}"
x86_64-w64-mingw32-g++-posix -include windows.h "${cpp[@]}"
