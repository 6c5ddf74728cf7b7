#!/usr/bin/env bash
# Checks the type annotations of the Lua module and its samples. It needs lua-language-server.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The checker takes one folder, so this lays them out as a game has them.
mkdir "$scratch/game"
cp -r bindings/lua/beset examples/love/* examples/lua/* "$scratch/game/"
lua-language-server --check="$scratch/game" --checklevel=Warning \
  --configpath="$PWD/tests/bindings/lua/luarc.json" \
  --logpath="$scratch/log" --metapath="$scratch/meta"
