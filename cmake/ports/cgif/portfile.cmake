# vcpkg has no port of cgif. The library marks no exports, so it cannot be a DLL.
vcpkg_check_linkage(ONLY_STATIC_LIBRARY)
vcpkg_from_github(OUT_SOURCE_PATH source REPO dloebl/cgif REF v${VERSION}
  SHA512 9b4dc1c87a6812383789442c5fa240455196263ca3f2c3a5ed1466eb8ae49d9c5aa57be1d43353d36707fbc4e6ea59a4344e21dd775f07dac73b296261708199)
vcpkg_configure_meson(SOURCE_PATH ${source} OPTIONS -Dtests=false -Dexamples=false)
vcpkg_install_meson()
vcpkg_fixup_pkgconfig()
vcpkg_install_copyright(FILE_LIST ${source}/LICENSE)
