#!/usr/bin/env bash
# Packs addons/beset with these builds of the target beset_godot, one for each platform.
# usage: pack.sh ZIP LIBRARY...
set -euo pipefail
if (($# < 2)); then
  echo "usage: pack.sh ZIP LIBRARY..." >&2
  exit 2
fi
zip=$1
shift
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
addon=$stage/addons/beset

mkdir -p "$addon"/{bin,licences}
cp -R "$root"/bindings/godot/addon/* "$root/LICENSE" "$addon"
cp "$root"/cmake/licences/{highway,tomlplusplus,utfcpp}.txt "$addon/licences"
cp "$@" "$addon/bin"
version=$(sed -n 's/^#define BESET_VERSION_[A-Z]* //p' "$root/include/beset/beset.h" | paste -sd. -)
echo "version=\"$version\"" >>"$addon/plugin.cfg"
for library in "${@##*/}"; do
  # beset.linux.x86_64.so is for the tags linux and x86_64. Godot's vectors must be of floats.
  tags=${library%.*}
  echo "${tags#beset.}.single = \"bin/$library\"" >>"$addon/beset.gdextension"
done
(cd "$stage" && zip -qrX packed.zip addons)
mv "$stage/packed.zip" "$zip"
