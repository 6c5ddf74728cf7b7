#!/usr/bin/env bash
# Holds the runtime's layers and its borders, as docs/contributing/architecture.md gives them.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")

# Reads lines of `file:#include "header"`, and prints each that crosses a border.
crossings() {
  awk -F'"' '
    BEGIN {
      count = split("common core agents geometry nav ai crowd motion director spawn world io api", names, " ")
      for (i = 1; i <= count; ++i) layer[names[i]] = i
    }
    function refuse(rule) { print file " includes " header ": " rule }
    {
      file = $1; sub(/:.*/, "", file); header = $2
      split(file, own, "/"); split(header, other, "/")
      if (!(other[1] in layer) || header !~ /\//) next
      if (own[1] != "src") {
        if (other[1] != "common" && system("test -e src/" header) == 0)
          refuse("outside the runtime, only common/ may be used")
        next
      }
      if (layer[other[1]] > layer[own[2]]) refuse("a folder uses only those above it")
      if (header ~ /^world\/(simulation|step|frame|rollback)\.h/ &&
          file !~ /^src\/(api\/|world\/(simulation|step|frame|rollback)\.)/)
        refuse("only the step and the API see the whole world")
      if (header ~ /^nav\/.*\// && file !~ /^src\/nav\//) refuse("ask the Navigator")
      if (header ~ /^geometry\// && header !~ /\/neighbours\// && own[2] ~ /^(ai|director|spawn)$/ &&
          file !~ /\/avoidance\//)
        refuse("ask the Navigator")
      if (header ~ /\/format_1\// && file !~ /\/format_1\/|^src\/api\/snapshots/)
        refuse("only the migration knows format 1")
    }'
}

cd "$root"
planted='src/core/a.h:#include "agents/agents.h"
src/io/a.cpp:#include "world/simulation.h"
src/motion/a.h:#include "nav/grid/route.h"
src/spawn/a.h:#include "geometry/walls.h"
src/io/saves/a.cpp:#include "io/saves/format_1/copier.h"
lab/a.cpp:#include "agents/kind.h"'
if [[ $(crossings <<<"$planted" | wc -l) != $(wc -l <<<"$planted") ]]; then
  echo "check_layers.sh: it missed a planted crossing" >&2
  exit 1
fi

found=$(grep -r --include='*.h' --include='*.cpp' --exclude-dir=node_modules '^#include "' \
  src lab levels bench bindings examples playground | crossings)
if [[ -n $found ]]; then
  echo "$found" >&2
  exit 1
fi
