# The host's packages are not for another platform, but their headers are. This offers a package's
# headers, and no others of the host's, as the target `package::package`.
function(beset_use_host_headers package name)
  set(headers ${CMAKE_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${headers})
  find_file(found ${name} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  file(CREATE_LINK ${found} ${headers}/${name} SYMBOLIC)
  add_library(${package}::${package} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${package}::${package} INTERFACE ${headers})
endfunction()

beset_use_host_headers(hwy hwy)
beset_use_host_headers(tomlplusplus toml++)
beset_use_host_headers(utf8cpp utf8)
foreach(package ZLIB tinyobjloader pugixml nlohmann_json zstd Boost)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
