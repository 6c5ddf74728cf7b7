#!/usr/bin/env bash
# The source bundle, with g++ and the documented command, and its defences against other flags.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackSourceConfig.cmake" -B packed
tar -xf packed/beset-*-bundle.tar.gz --strip-components 1
prints 'Apache License' cat licences/highway.txt
prints 'Mark Gillard' cat licences/tomlplusplus.txt
cmp "$root/LICENSE" LICENSE

command='c++ -std=c++20 -O2 -DNDEBUG -c src/*.cpp'
grep -qF "$command" README.md
run_documented start/install.md "$command" -O0 "$scalar_only" -MD -Wall -Wextra -Wshadow -Wundef -Werror
objects_give_the_same_hash c++ include
if grep -E '/usr/include/(hwy|toml|utf8)' ./*.d; then
  fail "the bundle reads headers that it does not hold"
fi

echo 'float fusable(float a, float b, float c) { return a * b + c; }' >sum.cpp
for compiler in g++ clang++-19; do
  guarded=("$compiler" -std=c++20 -O2 -include src/beset_parts/prelude.h -S -o - sum.cpp)
  refuses 'Beset: .* fast math' "${guarded[@]}" -ffast-math
  refuses 'Beset: .* fast math' "${guarded[@]}" -ffinite-math-only
  refuses 'Beset: .* C\+\+20' "${guarded[@]}" -std=c++17
  refuses 'Beset: .* unity' "${guarded[@]}" -include src/beset_parts/prelude.h
  refuses 'Beset: .* precompiled' "${guarded[@]}" '-Dcheck(x)='
  if [[ $(uname -m) == x86_64 ]]; then
    refuses 'Beset: x87' "${guarded[@]}" -m32 -mno-sse
    prints vfmadd "$compiler" -O2 -mfma -S -o - sum.cpp
    prints vmulss "${guarded[@]}" -mfma
  fi
done
