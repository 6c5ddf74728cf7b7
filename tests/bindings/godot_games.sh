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
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache
template=${BESET_GODOT_TEMPLATE:-$(command -v godot-template-release)}

# A player ends with a line that starts "played:", if all that it looked for happened.
play() {
  quietly xvfb-run -a -s '-screen 0 1280x720x24' "$@" --audio-driver Dummy --fixed-fps 60 |
    grep '^played:'
}

for game; do
  project=$scratch/$game
  rsync -a --exclude .godot --exclude addons "examples/godot/$game/" "$project"
  cp "tests/bindings/godot_players/$game.gd" "$project/scripted_player.gd"
  printf '\n[autoload]\n\nScriptedPlayer="*res://scripted_player.gd"\n' >>"$project/project.godot"
  cat >"$project/export_presets.cfg" <<END
[preset.0]
name="Linux"
platform="Linux"
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release="$template"
binary_format/architecture="x86_64"
END
  install_addon "$zip" "$project"
  play godot --path "$project"

  mkdir "$scratch/exported"
  quietly godot --headless --path "$project" --export-release Linux "$scratch/exported/$game" >/dev/null
  rm -r "$project"
  play "$scratch/exported/$game"
  rm -r "$scratch/exported"
done
