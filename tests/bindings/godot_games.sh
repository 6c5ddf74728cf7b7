#!/usr/bin/env bash
# Has a scripted player play each sample game on a virtual screen: from its project, and exported.
# usage: godot_games.sh ZIP [GAME...]     With SHOTS set to a folder, the players leave pictures there.
set -euo pipefail
zip=$(realpath "${1:?usage: godot_games.sh ZIP [GAME...]}")
shift
(($# > 0)) || set -- survivors shooter
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tests/bindings/godot_project.sh
source tests/bindings/godot_project.sh
use_scratch_folder

# A player ends with a line that starts "played:", if all that it looked for happened.
play() {
  quietly xvfb-run -a -s '-screen 0 1280x720x24' "$@" --audio-driver Dummy --fixed-fps 60 |
    grep '^played:'
}

for game; do
  project=$scratch/$game
  copy_project "examples/godot/$game" "$project"
  cp "tests/bindings/godot_players/$game.gd" "$project/scripted_player.gd"
  printf '\n[autoload]\n\nScriptedPlayer="*res://scripted_player.gd"\n' >>"$project/project.godot"
  install_addon "$zip" "$project"
  play godot --path "$project"

  export_project "$project" "$scratch/exported/$game"
  rm -r "$project"
  play "$scratch/exported/$game"
  rm -r "$scratch/exported"
done
