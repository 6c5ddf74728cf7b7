# shellcheck shell=bash
# Setting up a Godot project, and running Godot in it.

# Godot's status is 0 after most errors, so what it prints counts too. Output is shown on a failure.
quietly() {
  local said status=0
  said=$(timeout "${BESET_GODOT_HANG_LIMIT:-10m}" "$@" 2>&1) || status=$?
  said=$(grep -Ev '^\[ *[0-9]+% \]' <<<"$said" || true)
  # Xvfb has no vertical sync.
  if ((status != 0)) || grep -v V-Sync <<<"$said" | grep -Eq '(ERROR|WARNING):'; then
    printf '%s\n%s failed, with status %s\n' "$said" "$*" "$status" >&2
    return 1
  fi
  echo "$said"
}

# Sets $scratch. Godot's settings and caches go there too, so that the user's stay as they are.
use_scratch_folder() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache
}

# usage: copy_project FROM TO
copy_project() {
  mkdir "$2"
  tar -C "$1" --exclude .godot --exclude addons -cf - . | tar -C "$2" -xf -
}

# Makes a release build for Linux. usage: export_project PROJECT PROGRAM
export_project() {
  local project=$1 template
  template=${BESET_GODOT_TEMPLATE:-$(command -v godot-template-release)}
  cat >"$project/export_presets.cfg" <<END
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release="$template"
binary_format/architecture="x86_64"
END
  mkdir -p "$(dirname "$2")"
  quietly godot --headless --path "$project" --export-release Linux "$2" >/dev/null
}

# usage: install_addon ZIP PROJECT
install_addon() {
  rm -rf "$2/addons/beset"
  unzip -q "$1" -d "$2"
  quietly godot --headless --path "$2" --import >/dev/null
}

# usage: lint_scripts PROJECT typed|untyped FOLDER...
lint_scripts() {
  quietly godot --headless --no-header --path "$1" \
    --script "$(realpath "$(dirname "${BASH_SOURCE[0]}")")/godot/lint.gd" -- "${@:2}"
}
