#!/usr/bin/env bash
# Makes the packages that carry a library for each platform: NuGet's, Unity's, Godot's and Lua's.
# usage: pack.sh LIBRARIES OUT_FOLDER
# LIBRARIES holds libbeset.so, beset.dll, perhaps libbeset.dylib, and the builds of beset_godot.
set -euo pipefail
shopt -s nullglob
libraries=${1:?usage: pack.sh LIBRARIES OUT_FOLDER}
out=${2:?usage: pack.sh LIBRARIES OUT_FOLDER}
root=$(dirname "${BASH_SOURCE[0]}")/..
runtimes=("$libraries"/{libbeset.so,beset.dll} "$libraries"/lib*.dylib)

"$root/bindings/csharp/pack.sh" "${runtimes[@]}" "$out"
"$root/bindings/godot/pack.sh" "$out/beset-godot.zip" "$libraries"/beset.{linux,windows,macos}.*
cp -r "$root/bindings/lua" "$out"
install -m644 -t "$out/lua/beset" "${runtimes[@]}" "$root/LICENSE"
install -Dm644 -t "$out/lua/beset/licences" "$root"/cmake/licences/{highway,tomlplusplus,utfcpp}.txt
