# shellcheck shell=bash disable=SC2154
# What dev does with Godot. It is run from the root of the checkout.

# The first that has all that the add-on calls. beset.gdextension says so to Godot too.
least_godot=4.5
godot_headers=$PWD/build/tools/godot-headers

# Debian 12 has only Godot 3. Its testing suite has 4, which runs here on that suite's libraries.
unpack_godot() {
  local home=$1 libraries program
  need patchelf
  rm -rf "$home"
  unpack_from_debian forky "$home" install godot godot-template-release
  libraries=$(echo "$home"/usr/lib/*-linux-gnu)
  # A library with a search path of its own would not use the program's.
  patchelf --remove-rpath "$libraries"/libpulse*.so.*.*
  mkdir "$home/unfinished"
  for program in godot godot-template-release; do
    # Run by the loader instead, Godot could not find itself, to start a game or open its pack.
    patchelf --set-interpreter "$(echo "$libraries"/ld-linux*)" \
      --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$home/usr/bin/$program"
    mv "$home/usr/bin/$program" "$home/unfinished"
  done
  mv "$home/unfinished" "$home/programs"
}

# Puts godot on PATH, unless one is there, and the header of its interface in $godot_headers.
need_godot() {
  local home=$PWD/build/tools/godot version
  export PATH=$PATH:$home/programs
  command -v godot >/dev/null || unpack_godot "$home"
  version=$(godot --version)
  if ! printf '%s\n' "$least_godot" "$version" | sort --check=quiet --version-sort; then
    echo "dev: $(command -v godot) is $version, and this needs Godot $least_godot or later" >&2
    exit 2
  fi
  if [[ ! -f $godot_headers/gdextension_interface.h ]]; then
    mkdir -p "$godot_headers"
    (cd "$godot_headers" && godot --headless --dump-gdextension-interface >/dev/null)
  fi
}

# Makes build/beset-godot.zip, which has only this machine's library. usage: pack_addon PRESET
pack_addon() {
  need_godot
  need zip unzip
  cmake --preset "$1" --log-level=WARNING -DBESET_GODOT_HEADERS="$godot_headers" >/dev/null
  build "$1" --target beset_godot
  bindings/godot/pack.sh build/beset-godot.zip build/lib/beset.linux.*.so
}

test_addon() {
  need "${build_packages[@]}" "${test_packages[@]}"
  pack_addon test
  build test --target same_hash
  tests/bindings/godot.sh build/beset-godot.zip build/bin/same_hash
}

# usage: check_godot_games ZIP
check_godot_games() {
  need_godot
  need unzip xvfb xauth libgl1 libgl1-mesa-dri
  tests/bindings/godot_games.sh "$1"
}

# Puts a fresh add-on in one of this checkout's projects, and imports it. usage: open_project FOLDER
open_project() {
  need "${build_packages[@]}"
  pack_addon default
  # shellcheck source=tests/bindings/godot_project.sh
  source tests/bindings/godot_project.sh
  install_addon build/beset-godot.zip "$1"
}

# usage: play_godot_game GAME [ARGUMENTS]
play_godot_game() {
  local game=examples/godot/${1:-}
  if [[ ! -f $game/project.godot ]]; then
    echo "dev: the games are survivors and shooter" >&2
    exit 2
  fi
  shift
  open_project "$game"
  godot --path "$game" "$@"
}

bench_godot() {
  open_project bench/godot
  godot --headless --no-header --path bench/godot --fixed-fps 60 --script main.gd -- "$@"
}
