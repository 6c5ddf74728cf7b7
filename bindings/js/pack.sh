#!/usr/bin/env bash
# Puts the npm package together in OUT_FOLDER/beset, and packs it beside that.
# usage: pack.sh BESET_WASM OUT_FOLDER
set -euo pipefail
wasm=$(realpath "$1")
out=$(realpath -m "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

version=$(sed -n 's/^#define BESET_VERSION_[A-Z]* //p' include/beset/beset.h | paste -sd.)
rm -rf "$out/beset"
npx tsc -p bindings/js --outDir "$out/beset"
install -m 644 "$wasm" bindings/js/package.json LICENSE "$out/beset"
install -Dm644 -t "$out/beset/licences" cmake/licences/{highway,tomlplusplus,utfcpp}.txt
install -m 644 docs/start/javascript.md "$out/beset/README.md"
cd "$out/beset"
npm pkg set "version=$version"
npm pack --silent --pack-destination .. >&2
