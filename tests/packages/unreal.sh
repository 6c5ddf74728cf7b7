#!/usr/bin/env bash
# examples/unreal on mocks of the engine, with the bundle built by Clang under an engine's flags.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

mkdir Plugins
cp -r "$root/examples/unreal" Plugins/Beset
ln -s "$build" build
run_documented start/unreal.md \
  'cmake --install build --component bundle --prefix Plugins/Beset/Source/BesetRuntime/Bundle'
modules=Plugins/Beset/Source
mcs -warnaserror -target:library -out:rules.dll "$here/unreal/UnrealBuildTool.cs" \
  "$modules"/*/*.Build.cs

flags=(-std=c++20 -fno-exceptions -fno-rtti -Wall -Wextra -Wshadow -Wundef -Werror "$scalar_only")
# Given the instruction, Clang fuses arithmetic even when it does not optimise.
if grep -qw fma /proc/cpuinfo; then
  flags+=(-mfma)
fi
clang++-19 "${flags[@]}" -c "$modules"/BesetRuntime/Bundle/src/*.cpp
objects_give_the_same_hash clang++-19 "$modules/BesetRuntime/Bundle/include"

# mock MOCK HEADER...: makes each of the engine's headers include the mock.
mock() {
  local header
  for header in "${@:2}"; do
    install -D <(echo "#include \"$here/unreal/$1\"") "engine/$header.h"
  done
}
mock engine.h CoreMinimal BesetHorde.generated CollisionQueryParams Engine/{HitResult,World} \
  Components/InstancedStaticMeshComponent GameFramework/{Actor,Pawn} Kismet/GameplayStatics \
  Misc/EngineVersionComparison Modules/ModuleManager
mock navigation.h NavigationSystem NavMesh/RecastNavMesh
sample=$modules/BesetSample
flags+=(-Wconversion -I engine -I "$sample/Public" -I "$sample/Private"
  -I "$modules/BesetRuntime/Bundle/include")
clang++-19 "${flags[@]}" -DMOCK_VERSION=504 -fsyntax-only "$sample/Private/BesetNavMesh.cpp"
# As one unit, as Unreal's unity build would compile them.
printf '#include "%s"\n' "$modules"/{BesetRuntime,BesetSample/Private}/*.cpp \
  "$here/unreal/play.cpp" >unity.cpp
clang++-19 "${flags[@]}" -DMOCK_VERSION=505 unity.cpp beset_*.o -o play
./play
