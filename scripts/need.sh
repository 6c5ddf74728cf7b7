# shellcheck shell=bash
# Finding or installing what a task needs. It is run from the root of the checkout.

# apt's own option to wait covers only one of its three locks.
apt_get() {
  local as_root=() said
  ((EUID == 0)) || as_root=(sudo)
  until said=$("${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@" 2>&1); do
    if [[ $said != *"Could not get lock"* ]]; then
      echo "$said" >&2
      return 1
    fi
    echo "dev: waiting for another program to finish with apt" >&2
    sleep 5
  done
}

need() {
  if ! command -v dpkg-query >/dev/null; then
    echo "dev: this is not Debian, so these are assumed to be installed: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} > 0)); then
    echo "dev: installing ${missing[*]}" >&2
    apt_get update -qq
    apt_get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}

need_node_modules() {
  command -v npm >/dev/null || need npm
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --ignore-scripts >&2
  fi
}

# usage: install_from_conda_forge FOLDER WHAT_TO_DO_INSTEAD PACKAGE...
install_from_conda_forge() {
  local home=$1 instead=$2
  shift 2
  if ! command -v micromamba >/dev/null; then
    echo "dev: $instead, or install micromamba, and dev will fetch $* from conda-forge." >&2
    exit 2
  fi
  echo "dev: installing $* in $home" >&2
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$home" \
    "$@" >&2
}

# A program that Debian lacks. It is taken from PATH, or else installed under build/tools.
# usage: need_tool PROGRAM CONDA_PACKAGE FOLDER_IN_IT WHAT_TO_INSTALL
need_tool() {
  local program=$1 package=$2 home=$PWD/build/tools/${2%%=*}
  # Last, so that what comes with it hides none of the system's own programs.
  export PATH=$PATH:$home/$3
  command -v "$program" >/dev/null ||
    install_from_conda_forge "$home" "this needs $4. Put $program on PATH" "$package"
}

# Unpacks packages from another suite, with lists of its own, so the system's stay as they are.
# `download` takes those that are named, `install` all that they depend on too, and `source` their
# sources, each in a folder NAME-VERSION.
# usage: unpack_from_debian SUITE FOLDER download|install|source PACKAGE...
unpack_from_debian() (
  local suite=$1 folder=$2 verb=$3 work mirror package
  shift 3
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  echo "dev: unpacking $* from Debian $suite in $folder" >&2
  apt_get update -qq
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  mkdir -p "$work"/{lists,archives}/partial "$folder"
  cd "$work/archives" || exit
  echo "deb$([[ $verb != source ]] || echo -src) $mirror $suite main" >../sources.list
  : >../status
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$work/lists" -o Dir::State::status="$work/status" -o Dir::Cache="$work"
    -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1
    -o APT::Get::Download-Only=1 -o APT::Install-Recommends=0)
  "${apt[@]}" update
  "${apt[@]}" "$verb" "$@"
  if [[ $verb == source ]]; then
    for package in "$PWD"/*.dsc; do
      (cd "$folder" && dpkg-source --no-copy --extract "$package" >/dev/null 2>&1)
    done
  else
    for package in ./*.deb; do dpkg-deb --extract "$package" "$folder"; done
  fi
)

# The level readers' libraries, for the playground to compile. They go in build/tools/sources.
need_library_sources() {
  local home=$PWD/build/tools/sources
  [[ -d $home ]] && return
  if ! command -v apt-get >/dev/null; then
    echo "dev: unpack the sources of pugixml, zlib, libzstd and recastnavigation in $home," \
      "each in a folder NAME-VERSION." >&2
    exit 2
  fi
  need dpkg-dev
  rm -rf "$home.part"
  unpack_from_debian bookworm "$home.part" source pugixml zlib libzstd recastnavigation
  mv "$home.part" "$home"
}

# Later releases of the runtime's two header libraries than Debian 12 has. They go in build/tools.
need_newest_headers() {
  local highway=$PWD/build/tools/highway toml=$PWD/build/tools/tomlplusplus
  [[ -d $highway/include/hwy ]] ||
    install_from_conda_forge "$highway" "install Highway 1.4 under $highway" libhwy=1.4
  [[ -d $toml/usr/include ]] || unpack_from_debian trixie "$toml" download libtomlplusplus-dev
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

need_actionlint() {
  need_tool actionlint actionlint=1.7 bin "actionlint"
}

# A compiler whose programs need no more than glibc 2.28.
need_old_glibc() {
  local home=$PWD/build/tools/old-glibc compiler=x86_64-conda-linux-gnu-gcc
  local packages=(gxx_impl_linux-64=12 sysroot_linux-64=2.28)
  export PATH=$PATH:$home/bin
  [[ -x $home/bin/$compiler ]] ||
    install_from_conda_forge "$home" "install ${packages[*]} under $home" "${packages[@]}"
}
