# shellcheck shell=bash disable=SC2154
# How dev makes the packages and checks them. It is run from the root of the checkout.

# Builds the runtime once for each platform, and gathers what the packages carry.
build_dist_libraries() {
  local preset
  for preset in dist-linux dist-windows; do
    cmake --preset "$preset" --log-level=WARNING -DBESET_GODOT_HEADERS="$godot_headers" >/dev/null
    build "$preset" --target beset_shared beset_godot
  done
  rm -rf build/dist-libraries
  install -Dt build/dist-libraries build/dist-linux/lib/{libbeset.so,beset.linux.*.so} \
    build/dist-windows/{bin/beset.dll,lib/beset.windows.*.dll}
}

make_dist() {
  need "${build_packages[@]}" g++-mingw-w64-x86-64-posix zip
  need_dotnet
  need_godot
  need_old_glibc
  build default --target beset_command beset_shared
  build_dist_libraries
  build_wasm
  rm -rf build/dist
  # The command and the level reader need this system's libraries. The runtime does not, so the one
  # for old systems is installed over this system's. A file's date alone would let CMake skip it.
  CMAKE_INSTALL_ALWAYS=1 cpack --config build/CPackConfig.cmake -B build/dist \
    -D CPACK_INSTALL_CMAKE_PROJECTS="$PWD/build;beset;ALL;/;$PWD/build/dist-linux;beset;ALL;/" >&2
  cpack --config build/CPackSourceConfig.cmake -B build/dist >&2
  rm -r build/dist/_CPack_Packages
  cp build/npm/*.tgz build/dist
  scripts/pack.sh build/dist-libraries build/dist
  ls build/dist
}

check_dist() {
  need "${build_packages[@]}" "${test_packages[@]}" "${windows_packages[@]}" luajit unzip
  make_dist
  build test --target same_hash
  tests/packages/native.sh build old_glibc wine
  tests/packages/shipped.sh build/dist "$(build/bin/same_hash tests/bindings/same_hash.toml)" \
    command nuget npm lua godot
}
