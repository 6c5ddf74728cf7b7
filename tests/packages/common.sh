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
  local compiler=$1 headers=$2 world=$root/tests/bindings/same_hash.toml expected
  cc -I "$headers" -c "$root/tests/bindings/same_hash.c"
  "$compiler" same_hash.o beset_*.o -o same_hash
  expected=$("$build/bin/same_hash" "$world")
  prints "^$expected\$" ./same_hash "$world"
}
