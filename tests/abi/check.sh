#!/usr/bin/env bash
# Fails if the C headers would break a program that was built against the recorded ones.
# usage: check.sh [--record] [INCLUDE_FOLDER]
#
# The types come from a library of empty functions, since the real one has no debugging information
# and takes minutes to build. Another test holds the real one to exporting just these functions.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
records=false
if [[ ${1:-} == --record ]]; then
  records=true
  shift
fi
include=$(realpath "${1:-$here/../../include}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cc -E -P -I "$include" "$include/beset/levels.h" | tr '\n' ' ' |
  sed -E 's/(__attribute__\(\(visibility[^;]*\));/\1 {}/g' >empty.c
cc -g -w -shared -fPIC empty.c -o libbeset.so
# abigail does not see the values of nameless enums, or macros.
grep -ohP 'BESET_\w+ =\s+\d+|(?<=#define )BESET_(?!VERSION|API)\w+ \S+' -z "$include"/beset/*.h |
  tr '\n\0' ' \n' | tr -s ' ' | sort >constants.txt

abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --type-id-style hash \
  libbeset.so >beset.abi

# Each field with its offset and type. Once a struct has grown, abidiff passes over all else in it.
fields_in() {
  awk -F "'" '/<class-decl/ { name = $2 } /<data-member/ { offset = $4 }
    /<var-decl/ { print name "." $2, offset, $4 }' "$1" | sort
}

if $records; then
  cp beset.abi constants.txt "$here"
  exit
fi
abidiff --leaf-changes-only --no-added-syms --suppressions "$here/may_grow.abignore" \
  "$here/beset.abi" libbeset.so
if {
  comm -23 <(sort "$here/constants.txt") constants.txt
  comm -23 <(fields_in "$here/beset.abi") <(fields_in beset.abi)
} | grep .; then
  echo "check.sh: those have changed or gone" >&2
  exit 1
fi
