#!/usr/bin/env bash
# Checks that every compiler, platform, instruction set and number of threads gives one pair of
# hashes, also from each other's snapshots. The argument is the build folder.
set -euo pipefail
build=$(realpath "$1")
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
export TSAN_OPTIONS=halt_on_error=1
trap 'wineserver --kill || true; rm -rf "$folder"' EXIT
cd "$folder"

replay() {
  local platform=$1
  shift
  case $platform in
    gcc) "$build/bin/beset_replay" "$@" ;;
    # TSan cannot lay out its memory under the widest address randomisation.
    clang) setarch --addr-no-randomize "$build/clang/beset_replay" "$@" ;;
    arm) qemu-aarch64 "$build/arm/beset_replay" "$@" ;;
    windows) wine "$build/windows/beset_replay.exe" "$@" ;;
  esac
}

expected=$(replay gcc play gcc best 1)
check() {
  local hashes
  hashes=$(replay "$@")
  echo "$hashes $* (${SECONDS} s)"
  if [[ $hashes != "$expected" ]]; then
    echo "compare.sh: that should be $expected" >&2
    exit 1
  fi
}

for set in $(replay gcc sets); do
  check gcc play other "$set" 1
done
check gcc play other best 2
check gcc play other best 7
check clang play clang best 2
check clang resume gcc scalar 7
check arm play arm neon 1
check windows play windows best 1
for platform in clang arm windows; do
  cmp gcc2d.snapshot "${platform}2d.snapshot"
  cmp gcc3d.snapshot "${platform}3d.snapshot"
  check gcc resume "$platform" best 1
done
check arm resume windows scalar 2
check windows resume arm best 2

# It was built with add_subdirectory, as the guide says.
setarch --addr-no-randomize "$build/clang/game/game" | grep -E '100 enemies, [1-9][0-9]* touches'
