#!/usr/bin/env bash
# Every Linux library in build/dist loads on glibc 2.28, and needs no C++ runtime from the system.
# The compiler of need_old_glibc must be on PATH.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

# conda-forge's own specs would add its newer libraries to a program's search path.
old_cc=(x86_64-conda-linux-gnu-gcc -specs=builtin.specs -I packages/archive/include)
glibc=$("${old_cc[@]}" -print-sysroot)/lib64
on_old_glibc=("$glibc/ld-2.28.so" --inhibit-cache --library-path "$glibc:$folder")

needs_only_old_glibc() {
  local needs
  needs=$(objdump -p "$1" | awk '/NEEDED|RPATH|RUNPATH/ { print $2 } /^ +0x.* 0x/ { print $4 }')
  if grep -vxE 'GLIBC_2\.(1?[0-9]|2[0-8])(\.[0-9]+)?|(lib(c|m|dl|pthread)|ld-linux-x86-64)\.so\.[0-9]' \
    <<<"$needs"; then
    echo "$1 needs those, which glibc 2.28 does not give"
    return 1
  fi
}

unpack_dist
"${old_cc[@]}" "$here/load.c" -ldl -o load
"${old_cc[@]}" -c "$root/tests/bindings/same_hash.c"
"${old_cc[@]}" same_hash.o packages/archive/lib/libbeset.so -o shared

# Both checks can tell: the ordinary build fails them.
refuses GLIBCXX needs_only_old_glibc "$build/lib/libbeset.so"
refuses 'GLIBC_2|libstdc' "${on_old_glibc[@]}" ./load "$build/lib/libbeset.so" beset_version

mapfile -t runtimes < <(find packages -type f -name 'libbeset.so*' ! -name '*.meta')
((${#runtimes[@]} == 4)) || fail "four packages should have the runtime, not: ${runtimes[*]}"
for library in "${runtimes[@]}"; do
  needs_only_old_glibc "$library"
  "$root/tests/scripts/check_library.sh" "$library" "$root/include/beset/beset.h"
  ln -sf "$library" "$(objdump -p "$library" | awk '/SONAME/ { print $2 }')"
  gives_the_same_hash "${on_old_glibc[@]}" ./shared
done

extension=packages/godot/addons/beset/bin/beset.linux.x86_64.so
needs_only_old_glibc "$extension"
diff <(echo beset_godot_start) <(nm -D --defined-only --just-symbols "$extension")
prints '^loaded on glibc 2.28$' "${on_old_glibc[@]}" ./load "$extension" beset_godot_start

"${old_cc[@]}" same_hash.o packages/archive/lib/libbeset.a -l:libstdc++.a -lm -static-libgcc -o static
needs_only_old_glibc static
gives_the_same_hash "${on_old_glibc[@]}" ./static

if grep -rlF "$root" packages; then
  fail "those name the folder that they were made in"
fi
