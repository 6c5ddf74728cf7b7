#!/usr/bin/env bash
# A game fetches Beset from a git URL, and Beset fetches its header libraries.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

mkdir beset
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,include,lab,levels,src} beset

# Archives of the installed headers, laid out as the real ones are, stand in for the downloads.
pins=beset/cmake/header_libraries.cmake
stand_in() {
  local project=$1 headers=$2 archive hash
  archive=mirror/$(sed -n "s|^ *URL https://github.com/\(.*/$project/.*\)|\1|p" "$pins")
  mkdir -p "$(dirname "$archive")" "$(dirname "$project/$headers")"
  cp -rL "/usr/include/$(basename "$headers")" "$project/$headers"
  echo 'message(FATAL_ERROR "Only its headers are wanted")' >"$project/CMakeLists.txt"
  tar -czf "$archive" "$project"
  hash=$(sha256sum "$archive" | cut -c 1-64)
  sed -i -E "\|URL .*/$project/|{n;s/[0-9a-f]{64}/$hash/}" "$pins"
}
stand_in highway hwy
stand_in tomlplusplus include/toml++
stand_in utfcpp source/utf8
sed -i "s|https://github.com|file://$folder/mirror|" "$pins"
if grep -E 'https?:' "$pins"; then
  fail "a download has no stand-in"
fi

git -C beset init -q
git -C beset add .
git -C beset -c user.name=test -c user.email=test@example.com commit -q -m Beset
configure() {
  cmake -S "$root/examples/fetched" -G Ninja -Dbeset_repository="file://$folder/beset" \
    -Dbeset_commit="$(git -C beset rev-parse HEAD)" "$@"
}
no_packages=(-DCMAKE_FIND_ROOT_PATH="$folder/nothing"
  -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,INCLUDE,LIBRARY}"=ONLY")

configure -B bare "${no_packages[@]}" -DCMAKE_CXX_FLAGS="$scalar_only"
cmake --build bare --parallel "$(nproc)"
runs_a_horde bare/game
prints '_deps/beset_hwy-src/.*hwy/highway.h' ninja -C bare -t deps
prints '_deps/beset_tomlplusplus-src/include/toml../toml.h' ninja -C bare -t deps

cmake --install bare --prefix unasked
[[ $(find unasked -type f) == unasked/bin/game ]] || fail "Beset was installed with the game"
configure -B bare -DBESET_INSTALL=ON
cmake --build bare
cmake --install bare --prefix asked
prints beset-config.cmake find asked

# With every package at hand, it still builds the static runtime alone, and downloads nothing.
configure -B full
ninja -C full -t commands >steps
prints 'libbeset\.a' cat steps
if grep -E -e '-Werror|beset_levels|libbeset\.so|beset_lab|beset_hwy' steps; then
  fail "a game's build has more than the runtime, or warnings as errors"
fi

echo changed | tee -a mirror/*/highway/archive/refs/tags/*
refuses 'does not match expected value' configure -B changed "${no_packages[@]}"
