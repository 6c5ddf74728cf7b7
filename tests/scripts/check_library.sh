#!/usr/bin/env bash
# The shared library exports exactly the header's functions, and needs only the language runtimes.
set -euo pipefail
library=$1
header=$2

declared=$(grep '^BESET_API' "$header" | grep -o 'beset_[a-z_]*(' | tr -d '(')
exported=$(nm -D --defined-only "$library" | awk '{ print $3 }')
if printf '%s\n' "$declared" "$exported" | sort | uniq -u | grep .; then
  exit 1
fi

needed=$(readelf -d "$library" | grep NEEDED)
if grep -vE '\[(libc|libm|libstdc\+\+|libc\+\+|libgcc_s|ld-linux[^.]*)\.so' <<<"$needed"; then
  exit 1
fi
