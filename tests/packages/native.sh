#!/usr/bin/env bash
# Tries each way to get Beset into a C or C++ build, outside the checkout.
# usage: native.sh BUILD_FOLDER [PART...]   The folder has the command, libraries and same_hash.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
build=$(realpath "${1:?usage: native.sh BUILD_FOLDER [PART...]}")
shift
# The slowest first.
(($# > 0)) || set -- fetched bundle unreal archive headers compilers

# shellcheck disable=SC2016
printf '%s\n' "$@" | xargs -P "$(nproc)" -I PART bash -c '
  if log=$("$1/$2.sh" "$3" 2>&1); then
    echo "native.sh: $2 passed in $SECONDS s"
  else
    printf "%s\nnative.sh: %s FAILED\n" "$log" "$2" >&2
    exit 1
  fi' - "$here" PART "$build"
