#!/usr/bin/env bash
# Lints and tests the Lua module, and has a bot play the LÖVE game.
# usage: lua.sh BUILD_FOLDER      With SHOTS set to a folder, the bot leaves pictures there.
set -euo pipefail
build=$(realpath "${1:?usage: lua.sh BUILD_FOLDER}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
tests=tests/bindings/lua
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export BESET_LIBRARY=$build/lib/libbeset.so NATIVE_LIBRARY=$scratch/native.so
# LÖVE and Mesa write under these.
export XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch XDG_RUNTIME_DIR=$scratch

lua() {
  LUA_PATH="$root/bindings/lua/?.lua;$root/bindings/lua/?/init.lua;$root/$tests/?.lua;;" luajit "$@"
}

# usage: expect PATTERN TEXT
expect() {
  if ! grep -Eq -- "$1" <<<"$2"; then
    printf 'expected "%s", and got:\n%s\n' "$1" "$2" >&2
    exit 1
  fi
}

test_module() {
  cc -std=c11 -Wall -Wextra -Werror -shared -fPIC $tests/native.c -o "$NATIVE_LIBRARY"
  lua $tests/layouts.lua | cc -std=c11 -Iinclude -fsyntax-only -x c -
  local line
  line=$("$build/bin/same_hash" tests/bindings/same_hash.toml)
  expect ' [1-9][0-9]* links [1-9][0-9]* kills, \w+ [1-9][0-9]* strikes [1-9][0-9]* notices 5 blasts$' \
    "$line"
  for mode in -jon -joff; do
    lua $mode $tests/run.lua
    lua $mode $tests/garbage.lua
    expect "^$line$" "$(lua $mode $tests/same_hash.lua tests/bindings/same_hash.toml)"
  done
  expect '^100 enemies, [1-9][0-9]* touches' "$(lua examples/lua/first.lua)"
  expect 'is 8 from the lamp' "$(lua examples/lua/orbit.lua)"
  expect '^1 drop, and a height of 0$' "$(lua examples/lua/storeys.lua)"
}

test_vendoring() (
  mkdir -p "$scratch/vendored/lib"
  cd "$scratch/vendored"
  cp -r "$root/bindings/lua/beset" lib/horde
  local use='print(require("lib.horde.init").create():kind_count(), require("beset").version())'
  expect 'not found.*set BESET_LIBRARY' "$(BESET_LIBRARY=./none.so lua -e "$use" 2>&1)"
  cp "$BESET_LIBRARY" lib/horde/
  cp "$BESET_LIBRARY" .
  expect '^0\s[0-9.]+$' "$(BESET_LIBRARY='' lua -e "$use")"
  rm libbeset.so
  expect '^0$' "$(BESET_LIBRARY='' luajit -e 'print(require("lib/horde/init").create():tick())')"
)

test_level() {
  cp examples/love/world.toml "$scratch/"
  "$build/bin/beset" level examples/love/churchyard.tmx --export "$scratch/world.toml" >/dev/null
  diff examples/love/world.toml "$scratch/world.toml"
}

# The bot plays a copy that holds the module and the library, as a shipped game does. Meanwhile
# the game runs where it is, as a person starts it. On an error, LÖVE prints it and stays open.
test_game() {
  local copy=$scratch/game
  cp -r examples/love "$copy"
  mv "$copy/main.lua" "$copy/real_main.lua"
  cp -r $tests/play/* bindings/lua/beset "$copy/"
  cp "$BESET_LIBRARY" "$copy/beset/"
  xvfb-run -a -s '-screen 0 1280x720x24' bash -s "$copy" >"$scratch/log" 2>&1 <<'END' || true
    (timeout 3 love examples/love; echo "started: $?") &
    BESET_LIBRARY='' timeout 120 love "$1"
    echo "played: $?"
    wait
END
  cat "$scratch/log"
  expect '^played: 0$' "$(<"$scratch/log")"
  expect '^started: 124$' "$(<"$scratch/log")"
  if grep -q '^Error' "$scratch/log"; then exit 1; fi
}

luacheck -q --no-color .luacheckrc bindings/lua examples/lua examples/love $tests
test_module
test_vendoring
test_level
test_game
