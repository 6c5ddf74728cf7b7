# shellcheck shell=bash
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
