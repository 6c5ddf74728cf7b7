# shellcheck shell=bash
# Finding or installing what a task needs. It is run from the root of the checkout.

need() {
  if ! command -v dpkg-query >/dev/null; then
    echo "dev: this is not Debian, so these are assumed to be installed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} > 0)); then
    echo "dev: installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
  fi
}

need_node_modules() {
  command -v npm >/dev/null || need npm
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --ignore-scripts >&2
  fi
}

# A program that Debian lacks. It is taken from PATH, or else installed under build/tools.
# usage: need_tool PROGRAM CONDA_PACKAGE FOLDER_IN_IT WHAT_TO_INSTALL
need_tool() {
  local program=$1 package=$2 home=$PWD/build/tools/${2%%=*}
  # Last, so that what comes with it hides none of the system's own programs.
  export PATH=$PATH:$home/$3
  if command -v "$program" >/dev/null; then
    return
  fi
  if ! command -v micromamba >/dev/null; then
    echo "dev: this needs $4. Put $program on PATH, or install micromamba, and dev will fetch" \
      "$package from conda-forge." >&2
    exit 2
  fi
  echo "dev: installing $package in $home" >&2
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$home" \
    "$package" >&2
}

# Debian's is too old for C++20's library.
need_emscripten() {
  need_tool emcc emscripten=3.1.58 bin "Emscripten 3.1.58"
}

need_dotnet() {
  need_tool dotnet dotnet-sdk=10 lib/dotnet "the .NET 10 SDK"
}

need_lua_checker() {
  need_tool lua-language-server lua-language-server=3.17.1 bin "the Lua language server"
}
