# Starts each part, whose argument is the build folder, in an empty folder of its own.
# shellcheck shell=bash disable=SC2034
set -Eeuo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
build=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$folder"

# One instruction set compiles in a fraction of the time.
scalar_only=-DBESET_LEFT_OUT=HWY_SSE4+HWY_AVX2+HWY_AVX3

fail() {
  echo "$*" >&2
  exit 1
}

# prints PATTERN COMMAND...: the command succeeds, and says so.
prints() {
  local output
  output=$("${@:2}" 2>&1) || fail "'${*:2}' failed: $output"
  grep -qE -e "$1" <<<"$output" || fail "'${*:2}' did not print '$1', but: $output"
}

# refuses PATTERN COMMAND...: the command fails, and says why.
refuses() {
  local output
  output=$("${@:2}" 2>&1) && fail "'${*:2}' should have failed"
  grep -qE -e "$1" <<<"$output" || fail "'${*:2}' did not print '$1', but: $output"
}

# The command is examples/first.c or first.cpp.
runs_a_horde() {
  prints '^100 enemies, [1-9][0-9]* touches' "$@"
}

# run_documented PAGE COMMAND [ARGUMENT...]: the page has the command as inline code, and it works.
run_documented() {
  grep -qF -- "\`$2\`" "$root/docs/$1" || fail "docs/$1 does not have: $2"
  eval "$2 ${*:3}"
}

# same_hash.c, linked with the objects here by the given C++ compiler, prints the usual line.
objects_give_the_same_hash() {
  local compiler=$1 headers=$2
  cc -I "$headers" -c "$root/tests/bindings/same_hash.c"
  "$compiler" same_hash.o beset_*.o -o same_hash
  gives_the_same_hash ./same_hash
}

exports_of_dll() {
  x86_64-w64-mingw32-objdump -p "$1" | sed -n '/Name Pointer\] Table/,/^$/s/^\s*\[ *[0-9]*\] //p' | sort
}

needs_only_windows() {
  local imports
  imports=$(x86_64-w64-mingw32-objdump -p "$1" | grep 'DLL Name')
  if grep -vE ' (KERNEL32|msvcrt|api-ms-win-[a-z0-9-]*)\.dll' <<<"$imports"; then
    fail "$1 needs a library that Windows lacks"
  fi
}

# Puts the files of each package in build/dist that has a native library under packages/.
unpack_dist() {
  mkdir -p packages/archive
  tar -xf "$build"/dist/beset-*-linux-*.tar.gz -C packages/archive --strip-components 1
  unzip -q "$build"/dist/Beset.*.nupkg -d packages/nuget
  unzip -q "$build/dist/beset-godot.zip" -d packages/godot
  cp -r "$build"/dist/{com.beset.runtime,lua} packages
}

# The command is same_hash.c, built another way.
gives_the_same_hash() {
  local world=$root/tests/bindings/same_hash.toml expected
  expected=$("$build/bin/same_hash" "$world")
  prints "^$expected\\s?\$" "$@" "$world"
}
