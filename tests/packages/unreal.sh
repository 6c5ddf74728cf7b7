#!/usr/bin/env bash
# examples/unreal on mocks of the engine, with the bundle built by Clang under an engine's flags.
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

mkdir Plugins
cp -r "$root/examples/unreal" Plugins/Beset
ln -s "$build" build
run_documented unreal.md \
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

for header in CoreMinimal BesetHorde.generated Components/InstancedStaticMeshComponent \
  GameFramework/{Actor,Pawn} Kismet/GameplayStatics Modules/ModuleManager; do
  install -D <(echo "#include \"$here/unreal/engine.h\"") "engine/$header.h"
done
clang++-19 "${flags[@]}" -Wconversion -I engine -I "$modules/BesetSample/Public" \
  -I "$modules/BesetRuntime/Bundle/include" "$modules"/{BesetRuntime,BesetSample/Private}/*.cpp \
  "$here/unreal/play.cpp" beset_*.o -o play
./play
