#!/usr/bin/env bash
# Checks that other compilers and platforms, on each instruction set and number of threads, give the
# same six hashes as the test build, and go on from each other's snapshots.
# usage: compare.sh BUILD_FOLDER PLATFORM...
set -euo pipefail
build=$(realpath "$1")
shift
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
export TSAN_OPTIONS=halt_on_error=1
trap '[[ ! -d $WINEPREFIX ]] || wineserver --kill || true; rm -rf "$folder"' EXIT
cp "$(dirname "${BASH_SOURCE[0]}")"/../{samples/surfaces_1/keep.surface,bindings/same_hash_fight.toml} \
  "$folder"
cd "$folder"

replay() {
  local platform=$1
  shift
  case $platform in
    gcc) "$build/bin/beset_replay" "$@" ;;
    # TSan cannot lay out its memory under the widest address randomisation.
    tsan) setarch --addr-no-randomize "$build/tsan/beset_replay" "$@" ;;
    arm) qemu-aarch64 "$build/arm/beset_replay" "$@" ;;
    windows) wine "$build/windows/beset_replay.exe" "$@" ;;
    *) "$build/$platform/beset_replay" "$@" ;;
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
for platform; do
  case $platform in
    tsan) check tsan play tsan best 2 ;;
    arm) check arm play arm neon 1 ;;
    *) check "$platform" play "$platform" best 1 ;;
  esac
  for scene in 2d 3d keep fight keep_fight siege; do
    cmp "gcc$scene.snapshot" "$platform$scene.snapshot"
  done
  # MinGW's std::barrier can lose a wake-up, and then waits for ever.
  [[ $platform == windows ]] && threads=1 || threads=7
  check "$platform" resume gcc scalar "$threads"
  check gcc resume "$platform" best 1
  if [[ $platform == tsan ]]; then
    # It was built with add_subdirectory, as the guide says.
    setarch --addr-no-randomize "$build/tsan/game/game" | grep -E '100 enemies, [1-9][0-9]* touches'
  fi
done
