#!/usr/bin/env bash
# The headers keep the recorded ABI, and the check tells a break from growth.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
"$here/check.sh"

# usage: expect passes|fails SED_SCRIPT
expect() {
  local outcome=passes
  cp -r "$here/../../include/beset" "$copy"
  sed -i "$2" "$copy/beset/beset.h"
  cc -fsyntax-only "$copy/beset/beset.h"
  "$here/check.sh" "$copy" >"$copy/log" 2>&1 || outcome=fails
  if [[ $outcome != "$1" ]] || cmp -s "$copy/beset/beset.h" "$here/../../include/beset/beset.h"; then
    cat "$copy/log"
    echo "test.sh: the check should have seen that this $1: $2" >&2
    exit 1
  fi
}

expect passes 's/^} beset_kind_def;/  float added;\n&/'
expect passes 's/^BESET_API uint32_t beset_behaviour_count.*/&\nBESET_API void beset_added(void);/'
expect fails 's/^  float bank; /  float added;\n&/'
expect fails 's/^} beset_hit;/  uint64_t added;\n&/'
expect fails 's/double seconds,/float seconds,/'
expect fails '/^BESET_API uint32_t beset_behaviour_count/d'
expect fails 's/BESET_FLAG_SLOWED = 512/BESET_FLAG_SLOWED = 32768/'
expect fails 's/^  float bank; /  double bank; /'
