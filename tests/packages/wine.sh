#!/usr/bin/env bash
# Every Windows library in build/dist needs only Windows' own, and runs under Wine.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
trap 'wineserver --kill || true; rm -rf "$folder"' EXIT
mingw=x86_64-w64-mingw32-gcc-posix
unpack_dist

cp packages/nuget/runtimes/win-x64/native/beset.dll .
cmp beset.dll packages/com.beset.runtime/Plugins/Windows/beset.dll
cmp beset.dll packages/lua/beset/beset.dll
needs_only_windows beset.dll
"$mingw" -I "$root/include" "$root/tests/bindings/same_hash.c" beset.dll -o same_hash.exe
gives_the_same_hash wine same_hash.exe

extension=packages/godot/addons/beset/bin/beset.windows.x86_64.dll
needs_only_windows "$extension"
diff <(echo beset_godot_start) <(exports_of_dll "$extension")
"$mingw" "$here/load.c" -o load.exe
prints '^loaded on Windows' wine load.exe "$extension" beset_godot_start
