#!/usr/bin/env bash
# The Windows libraries. The argument is a mingw-w64 build of tests/replay.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

cmake --build "$build" --target beset beset_shared
libraries=$build/game/beset/src

diff <(grep '^BESET_API' "$root/include/beset/beset.h" | grep -oP 'beset_\w*(?=\()' | sort) \
  <(exports_of_dll "$libraries/beset.dll")
needs_only_windows "$libraries/beset.dll"

strings "$libraries/libbeset.a" >static
prints beset_world_step cat static
if grep -e -export: static; then
  fail "the static library would export from a game"
fi
