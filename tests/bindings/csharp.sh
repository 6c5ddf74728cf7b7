#!/usr/bin/env bash
# Lints and tests the C# binding under Mono and .NET, and then its two packages.
# usage: csharp.sh BUILD_FOLDER BESET_DLL
# It needs the .NET SDK on PATH, and Debian's mono-mcs, libmono-system-numerics4.0-cil,
# libnunit-framework2.6.3-cil, binutils and jq.
set -euo pipefail
build=$(realpath "${1:?the build folder}")
windows_library=$(realpath "${2:?beset.dll}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
tests=$root/tests/bindings/csharp
nunit=/usr/lib/cli/nunit.framework-2.6.3/nunit.framework.dll
work=$(mktemp -d)
unity=$work/packages/com.beset.runtime

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_CLI_HOME=$work NUGET_PACKAGES=$work/restored DOTNET_GENERATE_ASPNET_CERTIFICATE=0
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1 DOTNET_TieredPGO=0

# A compiler server of this run's own, so that the builds share its warm-up.
export SharedCompilationId=beset${work##*/}
sdk=$(dotnet --list-sdks | sed -n '$s|\(.*\) \[\(.*\)\]|\2/\1|p')

clean_up() {
  wait
  dotnet "$sdk/Roslyn/bincore/VBCSCompiler.dll" -shutdown -pipename:"$SharedCompilationId" || true
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "csharp.sh: $1" >&2
  exit 1
}

quietly() {
  local said
  said=$("$@" 2>&1) || fail "$* said:"$'\n'"$said"
}

# The packages that were just made are the only source, so nothing reaches for the network.
build_with_dotnet() {
  local name=$1
  quietly dotnet build "$tests/$name" --source "$work/packages" --artifacts-path "$work/$name.net" \
    -p:NUnit="$nunit"
}

build_with_mono() {
  quietly mcs -langversion:7.2 -warnaserror -debug -lib:"$work" "$@"
}

test_binding() {
  export LD_LIBRARY_PATH=$build/lib
  "$@"
  "$@" layouts >"$work/layouts_$1.c"
  grep -q 'offsetof(beset_hit, user_value)' "$work/layouts_$1.c"
  cc -fsyntax-only -I include "$work/layouts_$1.c"
  "$build/bin/same_hash" tests/bindings/same_hash.toml >"$work/hash_$1"
  "$@" tests/bindings/same_hash.toml | diff "$work/hash_$1" -
}

test_under_mono() (
  build_with_mono -out:"$work/Binding.exe" -unsafe -r:System.Numerics -r:nunit.framework \
    -recurse:'bindings/csharp/Runtime/*.cs' "$tests/Runner.cs" "$tests"/Binding/*.cs
  test_binding mono --debug "$work/Binding.exe"
)

test_under_dotnet() (
  build_with_dotnet Binding
  test_binding dotnet "$work/Binding.net/bin/Binding/debug/Binding.dll"
)

test_unity_package() {
  local path
  while read -r path; do
    grep -qx 'guid: [0-9a-f]\{32\}' "$path.meta" || fail "$path has no .meta"
  done < <(find "$unity" -mindepth 1 ! -name '*.meta' ! -name '*~')
  [[ -z $(grep -rh '^guid: ' "$unity" | sort | uniq -d) ]] || fail "two GUIDs are the same"
  find "$unity" -name '*.asmdef' -exec jq -e .name {} + >/dev/null
  [[ $("$build/bin/beset" --version) == *"$(jq -er .version "$unity/package.json")" ]] ||
    fail "the Unity package has another version"
  path=$unity/$(jq -er '.samples[0].path' "$unity/package.json")

  # As in Unity, the samples are another assembly, which sees only what is public.
  build_with_mono -t:library -out:"$work/UnityEngine.dll" -r:System.Numerics "$tests"/Unity/Mock/*
  build_with_mono -t:library -out:"$work/Beset.Runtime.dll" -unsafe -d:UNITY_5_3_OR_NEWER \
    -r:UnityEngine -recurse:"$unity/Runtime/*.cs"
  local samples=(-r:UnityEngine -r:Beset.Runtime.dll "$path"/*.cs)
  build_with_mono -t:library -out:"$work/WithoutAiNavigation.dll" "${samples[@]}"
  build_with_mono -out:"$work/Unity.exe" -d:BESET_AI_NAVIGATION -r:nunit.framework "${samples[@]}" \
    "$tests/Runner.cs" "$tests"/Unity/*.cs
  LD_LIBRARY_PATH=$unity/Plugins/Linux mono --debug "$work/Unity.exe" "$path/horde.toml.txt"
  build_with_dotnet Unity
  dotnet "$work/Unity.net/bin/Unity/debug/Unity.dll" "$path/horde.toml.txt"
}

# No C# runs on Windows here, but its library must at least have all that the binding imports.
test_windows_library() {
  local packed=$work/restored/beset missing
  cmp "$windows_library" "$packed"/*/runtimes/win-x64/native/beset.dll
  cmp "$windows_library" "$unity/Plugins/Windows/beset.dll"
  objdump -p "$windows_library" | grep -o 'beset_\w*' >"$work/exported"
  missing=$(sed -n 's/.* extern .* \(beset_\w*\)(.*/\1/p' bindings/csharp/Runtime/Generated.cs |
    { grep -vxFf "$work/exported" || true; })
  [[ -z $missing ]] || fail "beset.dll lacks $missing"
}

# As docs/start/csharp.md says, and with no help in finding the library.
test_empty_project() (
  unset LD_LIBRARY_PATH
  mkdir "$work/game" && cd "$work/game"
  quietly dotnet new console --no-restore --no-update-check
  quietly dotnet new nugetconfig --no-update-check
  quietly dotnet nuget remove source nuget
  quietly dotnet nuget add source "$work/packages" --configfile nuget.config
  quietly dotnet add package Beset --source "$work/packages"
  cp "$root"/examples/csharp/*.cs "$tests"/Example/*.cs .
  quietly dotnet build --no-restore -p:CustomAfterDirectoryBuildProps="$tests/strict.props"
  dotnet bin/Debug/*/game.dll | grep -x '100 enemies, [1-9][0-9]* touches'
)

test_godot_vectors() {
  build_with_dotnet Godot
  dotnet "$work/Godot.net/bin/Godot/debug/Godot.dll"
}

if grep -rnE '.{101}' --include='*.cs' --exclude=Generated.cs bindings examples "$tests"; then
  fail "those lines are over 100 columns"
fi
bindings/csharp/pack.sh "$build/lib/libbeset.so" "$windows_library" "$work/packages"
cp "$nunit" "$work"

{
  test_empty_project
  test_windows_library
  test_godot_vectors
} &
packages=$!
test_under_mono
test_under_dotnet
test_unity_package
wait "$packages"
echo "csharp.sh: passed"
