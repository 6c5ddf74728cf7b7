# Sets hwy_headers, tomlplusplus_headers and utf8cpp_headers to the runtime's header libraries.
# Only their headers are used, since the first two's targets would link a shared library.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

# Takes the game's own target, or else an installed package, or else downloads the archive.
function(beset_find_headers package)
  cmake_parse_arguments(PARSE_ARGV 1 pinned "" "VERSION;URL;SHA256;FOLDER" "")
  if(NOT TARGET ${package}::${package} AND NOT TARGET ${package})
    find_package(${package} ${pinned_VERSION} CONFIG QUIET)
  endif()
  foreach(target ${package}::${package} ${package})
    if(TARGET ${target})
      get_property(folders TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
      set(${package}_headers ${folders} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(STATUS "${package} ${pinned_VERSION} is not installed, so Beset fetches its headers")
  # A SOURCE_SUBDIR that does not exist keeps the library's own targets out of the build.
  FetchContent_Declare(beset_${package}
    URL ${pinned_URL} URL_HASH SHA256=${pinned_SHA256} SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(beset_${package})
  set(${package}_headers ${beset_${package}_SOURCE_DIR}/${pinned_FOLDER} PARENT_SCOPE)
endfunction()

beset_find_headers(hwy VERSION 1.0.3 FOLDER .
  URL https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
  SHA256 566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
beset_find_headers(tomlplusplus VERSION 3.3.0 FOLDER include
  URL https://github.com/marzer/tomlplusplus/archive/refs/tags/v3.3.0.tar.gz
  SHA256 fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2)
beset_find_headers(utf8cpp VERSION 3.2 FOLDER source
  URL https://github.com/nemtrif/utfcpp/archive/refs/tags/v3.2.3.tar.gz
  SHA256 3ba9b0dbbff08767bdffe8f03b10e596ca351228862722e4c9d4d126d2865250)
