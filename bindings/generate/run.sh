#!/usr/bin/env bash
# Writes what the bindings take from beset.h. With --check, fails if any of it is out of date.
# usage: [BESET_HEADER=FILE] [BESET_OUTPUT=FOLDER] run.sh [--check]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
esbuild bindings/generate/main.ts --bundle --platform=node --log-level=warning | node - "$@"
