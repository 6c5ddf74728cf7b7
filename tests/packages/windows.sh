#!/usr/bin/env bash
# The Windows libraries. The argument is a mingw-w64 build of tests/replay.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

cmake --build "$build" --target beset beset_shared
objdump=x86_64-w64-mingw32-objdump
libraries=$build/game/beset/src
"$objdump" -p "$libraries/beset.dll" >dll

diff <(grep '^BESET_API' "$root/include/beset/beset.h" | grep -oP 'beset_\w*(?=\()' | sort) \
  <(sed -n '/Name Pointer\] Table/,/^$/s/^\s*\[ *[0-9]*\] //p' dll | sort)
prints 'DLL Name: KERNEL32' cat dll
if grep 'DLL Name' dll | grep -vE ' (KERNEL32|msvcrt|api-ms-win-[a-z0-9-]*)\.dll'; then
  fail "beset.dll needs a library that Windows lacks"
fi

strings "$libraries/libbeset.a" >static
prints beset_world_step cat static
if grep -e -export: static; then
  fail "the static library would export from a game"
fi
