#!/usr/bin/env bash
# usage: run.sh [SECONDS] [TARGET...]
# Builds the fuzzer, and runs each target for that long.
# Corpora, logs and findings stay in build/fuzz/TARGET, so a later run goes on from this one.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

all_targets=(world_text snapshot map 3dmap tmx tmj ldtk obj gltf glb surface calls)
seconds=60
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
  seconds=$1
  shift
fi
(($# > 0)) || set -- "${all_targets[@]}"
for target; do
  if [[ " ${all_targets[*]} " != *" $target "* ]]; then
    echo "there is no target \"$target\"; there are: ${all_targets[*]}" >&2
    exit 2
  fi
done

fuzzer=build/fuzz/beset_fuzz
cmake -S tests/fuzz -B build/fuzz -G Ninja --log-level=WARNING \
  -DCMAKE_UNITY_BUILD_BATCH_SIZE=12 -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 \
  -DCMAKE_CXX_FLAGS="-DBESET_LEFT_OUT=${BESET_LEFT_OUT:-HWY_SSE4+HWY_AVX2+HWY_AVX3}" >/dev/null
cmake --build build/fuzz --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2
# To libFuzzer, no time at all would mean for ever.
((seconds > 0)) || exit 0

# The words that these sources quote, as a dictionary.
words_in() {
  grep -rohE '"[A-Za-z_][A-Za-z0-9_]{1,30}"' "$@" | sort -u
}

# Fills a target's corpus with seeds, adds to `options`, and may change `entry`.
prepare() {
  local target=$1 home=$2
  case $target in
    world_text)
      cp scenarios/behaviours/*.toml "$home/corpus"
      cp scenarios/*.toml tests/samples/*.toml tests/bindings/*.toml examples/*/*.toml \
        tests/fuzz/seeds/world/* "$home/corpus"
      words_in src/io/text src/ai src/agents src/spawn src/world >"$home/words"
      printf '"%s"\n' inf nan 1e7 1e6 0.001 1e-30 >>"$home/words"
      options+=(-max_len=8192 "-dict=$home/words")
      ;;
    snapshot)
      cp tests/samples/snapshots_1/{early_3d,orders_3d,pending}.bin \
        tests/samples/snapshots_2/{fight,ladder}.bin "$home/corpus"
      for seed in tests/fuzz/seeds/world/*; do
        BESET_FUZZ=snapshot_seed $fuzzer <"$seed" >"$home/corpus/${seed##*/}.bin"
      done
      options+=(-max_len=131072)
      ;;
    surface)
      BESET_FUZZ=surface_seed $fuzzer <tests/fuzz/seeds/level/ledge.obj >"$home/corpus/ledge.surface"
      cp tests/samples/surfaces_1/keep.surface "$home/corpus"
      options+=(-max_len=16384)
      ;;
    calls) options+=(-max_len=1024 -len_control=5) ;;
    *)
      # A level's reader is chosen by its contents, so these differ only in their seeds.
      entry=level
      find scenarios examples tests/fuzz/seeds/level -name "*.$target" -exec cp {} "$home/corpus" \;
      words_in levels >"$home/words"
      printf '"%s"\n' 1e15 1e-300 4096 2147483649 >>"$home/words"
      options+=(-max_len=8192 "-dict=$home/words")
      ;;
  esac
}

status=0
for target; do
  home=build/fuzz/$target
  mkdir -p "$home/corpus"
  options=("-max_total_time=$seconds" -timeout=20 "-artifact_prefix=$home/" -print_final_stats=1)
  entry=$target
  prepare "$target" "$home"
  if BESET_FUZZ=$entry UBSAN_OPTIONS=print_stacktrace=1 $fuzzer "${options[@]}" "$home/corpus" \
    2>"$home/log"; then
    echo "$target: $(grep '^Done' "$home/log")"
  else
    grep -v -e '^#[0-9]' -e NEW_FUNC "$home/log" | tail -n 80 >&2
    echo "$target: failed. To see it again: BESET_FUZZ=$entry $fuzzer FILE"
    status=1
  fi
done
exit $status
