# shellcheck shell=bash
# Setting up a Godot project, and running Godot in it.

# Godot's status is 0 after most errors, so what it prints counts too. Output is shown on a failure.
quietly() {
  local said status=0
  said=$(timeout "${BESET_GODOT_HANG_LIMIT:-10m}" "$@" 2>&1) || status=$?
  # Xvfb has no vertical sync.
  if ((status != 0)) || grep -v V-Sync <<<"$said" | grep -Eq '(ERROR|WARNING):'; then
    printf '%s\n%s failed, with status %s\n' "$said" "$*" "$status" >&2
    return 1
  fi
  echo "$said"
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
