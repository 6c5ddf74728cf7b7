#!/usr/bin/env bash
# Writes the part of each binding that mirrors beset.h. With --check, fails if one is out of date.
# usage: run.sh [--check] [LANGUAGE...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -A outputs=(
  [typescript]=bindings/js/src/generated.ts
  [csharp]=bindings/csharp/Runtime/Generated.cs
  [lua]=bindings/lua/beset/generated.lua
)

checks=false
if [[ ${1:-} == --check ]]; then
  checks=true
  shift
fi
(($# > 0)) || set -- "${!outputs[@]}"
for language in "$@"; do
  output=${outputs[$language]}
  text=$(esbuild "bindings/generate/$language.ts" --bundle --platform=node --log-level=warning | node)
  if ! $checks; then
    printf '%s\n' "$text" >"$output"
  elif ! diff "$output" - <<<"$text"; then
    echo "$output does not match beset.h: run ./dev generate" >&2
    exit 1
  fi
done
