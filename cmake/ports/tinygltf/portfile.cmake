# vcpkg's own port is only the header, and the level reader links a library.
vcpkg_check_linkage(ONLY_STATIC_LIBRARY)
vcpkg_from_git(OUT_SOURCE_PATH source URL https://github.com/syoyo/tinygltf
  REF 26422192e2908a562b641175dde18489824e609e)
vcpkg_cmake_configure(SOURCE_PATH ${source}
  OPTIONS -DTINYGLTF_HEADER_ONLY=OFF -DTINYGLTF_BUILD_LOADER_EXAMPLE=OFF)
vcpkg_cmake_install()
file(REMOVE_RECURSE ${CURRENT_PACKAGES_DIR}/debug/include ${CURRENT_PACKAGES_DIR}/debug/lib/cmake
  ${CURRENT_PACKAGES_DIR}/lib/cmake)
vcpkg_install_copyright(FILE_LIST ${source}/LICENSE)
