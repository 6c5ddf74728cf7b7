#!/usr/bin/env bash
# Runs everything in the command that uses threads, for TSan to watch. The argument is the command.
set -euo pipefail
beset=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../..")
export TSAN_OPTIONS="halt_on_error=1:suppressions='$root/tests/scripts/races.supp'"
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

short=(--seeds 2 --threads 4 --set run.seconds=1 --set run.warm_up=0 --set spawn.count=8)
"$beset" run "$root/scenarios/arena.toml" --set run.seconds=1 --trace run.csv
"$beset" compare "$root/scenarios/arena.toml" "${short[@]}" --tactic flank,encircle \
  --replay run.csv --set target.weapon=beam --html report.html
"$beset" compare "$root/scenarios/crypt.toml" --seeds 4 --threads 4 --set run.seconds=0.5 --bot gap
"$beset" tune "$root/scenarios/arena.toml" "${short[@]}" --vary enemy.grunt.speed=1..4 \
  --goal 'wall_depth<=1' --out tuned.toml
