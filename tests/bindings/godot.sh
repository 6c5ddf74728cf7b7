#!/usr/bin/env bash
# Unpacks the add-on in an empty project, lints all GDScript, and runs the tests in Godot.
# usage: godot.sh ZIP SAME_HASH_PROGRAM [PART_OF_A_TEST'S_NAME]
set -euo pipefail
zip=$(realpath "${1:?usage: godot.sh ZIP SAME_HASH_PROGRAM [FILTER]}")
same_hash=$(realpath "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tests/bindings/godot_project.sh
source tests/bindings/godot_project.sh
use_scratch_folder

BESET_SAME_HASH=$("$same_hash" tests/bindings/same_hash.toml)
export BESET_SAME_HASH BESET_SOURCE_DIR=$PWD
project=$scratch/tests
cp -r tests/bindings/godot "$project"
cp -r examples/godot/first "$project"
install_addon "$zip" "$project"
lint_scripts "$project" typed res://addons/beset res://first
lint_scripts "$project" untyped res://

# The tests ask for errors, and judge them themselves.
run_tests() {
  timeout 10m godot --headless --no-header --path "$project" "$@" 2>"$scratch/errors" ||
    { cat "$scratch/errors" >&2 && exit 1; }
}
run_tests --fixed-fps 60 --script run.gd -- "${3:-}"
if grep -E 'leaked|still in use' "$scratch/errors"; then exit 1; fi
run_tests --editor --script run.gd | grep -E "^(FAILED|[0-9]+ tests)"

for folder in examples/godot/{survivors,shooter} bench/godot; do
  project=$scratch/${folder##*/}
  copy_project "$folder" "$project"
  install_addon "$zip" "$project"
  lint_scripts "$project" typed res://
  player=tests/bindings/godot_players/${folder##*/}.gd
  if [[ $folder == examples/* ]]; then
    mkdir "$project/scripted_player"
    cp "$player" "$project/scripted_player"
    lint_scripts "$project" untyped res://scripted_player
  fi
done
