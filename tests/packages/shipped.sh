#!/usr/bin/env bash
# Uses the packages in FOLDER as a game would, on Linux, macOS or Windows. It keeps to Bash 3.2.
# usage: shipped.sh FOLDER HASH_LINE PART...   HASH_LINE is what same_hash.c prints on Linux.
# This system's archive is always tried. The parts are command, bundle, nuget, npm, lua and godot.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"
packages=$build
hash_line=${2:?the line of same_hash.c}
shift 2
world=$root/tests/bindings/same_hash.toml

gives_that_line() {
  prints "^${hash_line}[[:space:]]?\$" "$@" "$world"
}

# usage: unpack ARCHIVE FOLDER
unpack() {
  mkdir unpacked
  cmake -E chdir unpacked cmake -E tar xf "$1"
  mv unpacked/* "$2"
  rmdir unpacked
}

build_programs() {
  cmake -S "$here/shipped" -B programs -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_PREFIX_PATH="$folder/archive" "$@" >/dev/null
  cmake --build programs
}

try_archive() {
  local system
  system=$(uname -s | sed 's/^MINGW.*/windows/' | tr '[:upper:]' '[:lower:]')
  unpack "$packages"/beset-*-"$system"-* archive
  build_programs
  gives_that_line programs/hash_beset
  PATH=$folder/archive/bin:$PATH gives_that_line programs/hash_shared
}

try_command() {
  local beset=archive/bin/beset file
  for file in "$root"/scenarios/*.toml; do "$beset" check "$file" >/dev/null; done
  prints '^encircle +[1-9]' "$beset" demo --gif demo.gif
  prints '^GIF89a' head -c 6 demo.gif
  "$beset" level "$root/scenarios/keep.tmx" --export keep.toml >/dev/null
  "$beset" level "$root/scenarios/manor.obj" --export manor.surface --png manor.png >/dev/null
  [[ -s keep.toml && -s manor.surface && -s manor.png ]] || fail "beset level left a file out"
  "$beset" compare "$root/scenarios/arena.toml" --seeds 1 --set run.seconds=2 --html report.html \
    >/dev/null
  prints '</script>' cat report.html
}

try_bundle() {
  unpack "$packages"/beset-*-bundle.tar.gz bundle
  build_programs -Dbundle="$folder/bundle"
  gives_that_line programs/hash_bundle
}

try_nuget() (
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
  export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=0
  export NUGET_PACKAGES=$folder/restored
  cp -R "$here/shipped" game
  cd game
  cp "$root"/examples/csharp/Program.cs .
  dotnet build Game.csproj --source "$packages" --output out --disable-build-servers
  runs_a_horde dotnet out/Game.dll
  # Unity cannot run without a licence, but its libraries are the same files.
  local library
  for library in out/runtimes/*/native/*; do
    cmp "$library" "$packages"/com.beset.runtime/Plugins/*/"${library##*/}"
  done
)

try_npm() (
  mkdir web
  cd web
  echo '{ "type": "module" }' >package.json
  npm install --offline --no-audit --no-fund "$packages"/beset-*.tgz
  cp "$root/tests/bindings/js/same_hash.js" "$here/shipped/play.js" .
  gives_that_line node play.js
)

try_lua() (
  cd "$packages/lua"
  unset BESET_LIBRARY
  export LUA_PATH='./?.lua;./?/init.lua'
  gives_that_line luajit "$root/tests/bindings/lua/same_hash.lua"
)

try_godot() {
  "$root/tests/bindings/godot.sh" "$packages/beset-godot.zip" "$folder/programs/hash_beset"
}

for part in archive "$@"; do
  "try_$part"
  echo "shipped.sh: $part passed ($SECONDS s)"
done
