# beset::shared, linked from the static library. The linker picks the exports, so the objects carry
# no dllexport into a game that links them statically. An object library cannot stand between the
# two: under Xcode, CMake cannot find the objects of sources that share a file name.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Every target needs a source of its own.
file(CONFIGURE OUTPUT shared.cpp CONTENT "#include <beset/beset.h>\n")
add_library(beset_shared SHARED ${CMAKE_CURRENT_BINARY_DIR}/shared.cpp)
add_library(beset::shared ALIAS beset_shared)
target_include_directories(beset_shared PUBLIC $<BUILD_INTERFACE:${root}/include>)
set_target_properties(beset_shared PROPERTIES
  OUTPUT_NAME beset
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})

if(WIN32)
  # The import library is not beset.lib, since the static library is.
  set_target_properties(beset_shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_NAME beset_shared)
  set(header ${root}/include/beset/beset.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(STRINGS ${header} declarations REGEX "^BESET_API")
  string(REGEX MATCHALL "beset_[a-z0-9_]+\\(" functions "${declarations}")
  string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
  file(CONFIGURE OUTPUT beset.def CONTENT "EXPORTS\n${functions}")
  target_sources(beset_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/beset.def)
  # The list of exports is what draws the objects out of the static library.
  target_link_libraries(beset_shared PRIVATE beset)
  if(MINGW)
    # Windows has no libstdc++, libgcc or winpthread of its own.
    target_link_options(beset_shared PRIVATE -static)
  endif()
elseif(APPLE)
  target_link_libraries(beset_shared PRIVATE beset)
  target_link_options(beset_shared PRIVATE LINKER:-all_load LINKER:-exported_symbol,_beset_*)
else()
  target_link_libraries(beset_shared PRIVATE -Wl,--whole-archive beset -Wl,--no-whole-archive)
  target_link_options(beset_shared PRIVATE LINKER:--version-script=${root}/cmake/exports.map)
endif()
