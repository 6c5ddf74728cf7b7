#!/usr/bin/env bash
# The binary archive, unpacked somewhere new, and `cmake --install`.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B packed
mkdir unpacked
tar -xf packed/beset-*.tar.gz -C unpacked --strip-components 1
rm -r packed
prefix=$folder/unpacked
cmp "$root/LICENSE" unpacked/share/doc/beset/LICENSE
if grep -rIF -e "$root" -e "$build" -e "$folder" unpacked; then
  fail "the archive names the folders that it was made in"
fi
libraries=$(dirname "$(find "$prefix" -name libbeset.a)")
"$root/tests/scripts/check_library.sh" "$libraries/libbeset.so" unpacked/include/beset/beset.h

configure() {
  cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" "$@"
}
no_readers=(-DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,pugixml,zstd}"=ON")

configure -S "$root/examples/installed" -B static "${no_readers[@]}"
cmake --build static
runs_a_horde static/game

configure -S "$here/consumer" -B others
cmake --build others
runs_a_horde others/shared
others/levels
configure -S "$here/consumer" -B others "${no_readers[@]}"
refuses 'needs ZLIB' configure -S "$here/consumer" -B others -Dwanted=levels
refuses "no component 'level'" configure -S "$here/consumer" -B others -Dwanted=level
refuses 'requested version "99"' configure -S "$here/consumer" -B others -Dwanted= -Dversion=99

export PKG_CONFIG_PATH=$libraries/pkgconfig
cp "$root/examples/first.c" game.c
# shellcheck disable=SC2016
{
  run_documented start/install.md 'cc game.c $(pkg-config --cflags --libs beset) -lm'
  runs_a_horde env LD_LIBRARY_PATH="$libraries" ./a.out
  run_documented start/install.md 'cc -static game.c $(pkg-config --static --cflags --libs beset)'
  runs_a_horde ./a.out
  cp "$here/level.c" game.c
  run_documented start/install.md 'cc game.c $(pkg-config --cflags --libs beset-levels)'
  ./a.out
}

cmake --install "$build" --prefix installed
for place in unpacked installed; do
  prints '^encircle +[1-9]' "$place/bin/beset" demo --gif "$place.gif"
  prints '^GIF89a' head -c 6 "$place.gif"
done
