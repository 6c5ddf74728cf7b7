# Writes the source bundle into the install prefix, from `runtime_sources` and `header_folders`.
#
# It is for build systems that compile every .cpp they find, with their own flags. So the sources
# lie in one folder as headers, and need no include path. The only .cpp files are small ones, with
# names of their own, that include prelude.h and then those sources.
cmake_policy(VERSION 3.22)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
cmake_path(ABSOLUTE_PATH bundle)
set(parts "${bundle}/src/beset_parts")
message(STATUS "Writing the source bundle: ${bundle}")

# What an older bundle left would be compiled too.
file(GLOB older_units "${bundle}/src/beset_*.cpp")
if(EXISTS "${parts}/prelude.h")
  file(REMOVE_RECURSE "${parts}" ${older_units})
endif()

# Writes motion/motors.h as motion.motors.h, and renames what it includes to match.
function(write_part path text)
  set(directive "\n# *(include|define HWY_TARGET_INCLUDE) ")
  string(REGEX REPLACE "(${directive})<(hwy/[^>]+)>" "\\1\"\\3\"" text "\n${text}")
  set(before "")
  while(NOT text STREQUAL before)
    set(before "${text}")
    string(REGEX REPLACE "(${directive}\"[^\"/]+)/" "\\1." text "${text}")
  endwhile()
  string(REGEX REPLACE "(${directive}\"[^\"]+\\.cpp)\"" "\\1.h\"" text "${text}")
  string(REPLACE "#include \"beset." "#include \"../../include/beset/" text "${text}")
  string(REGEX REPLACE "<((toml\\+\\+|utf8)/[^>]+)>" "\"\\1\"" text "${text}")
  string(SUBSTRING "${text}" 1 -1 text)
  string(REPLACE / . name ${path})
  file(WRITE "${parts}/${name}" "${text}")
endfunction()

find_path(hwy_folder hwy/highway.h PATHS ${header_folders} NO_DEFAULT_PATH NO_CACHE REQUIRED)
file(GLOB headers RELATIVE "${hwy_folder}" "${hwy_folder}/hwy/*.h" "${hwy_folder}/hwy/ops/*.h")
foreach(header IN LISTS headers)
  file(READ "${hwy_folder}/${header}" text)
  write_part(${header} "// Changed for Beset's bundle: this pragma, and the names of included files.
#ifdef __GNUC__
#pragma GCC system_header
#endif

${text}")
endforeach()

find_path(toml_folder toml++/toml.h PATHS ${header_folders} NO_DEFAULT_PATH NO_CACHE REQUIRED)
file(COPY "${toml_folder}/toml++/" DESTINATION "${parts}/toml++" NO_SOURCE_PERMISSIONS)
find_path(utf8_folder utf8/core.h PATHS ${header_folders} NO_DEFAULT_PATH NO_CACHE REQUIRED)
file(COPY "${utf8_folder}/utf8/core.h" "${utf8_folder}/utf8/unchecked.h"
  DESTINATION "${parts}/utf8" NO_SOURCE_PERMISSIONS)

file(GLOB_RECURSE headers RELATIVE "${root}/src" "${root}/src/*.h")
foreach(header IN LISTS headers)
  file(READ "${root}/src/${header}" text)
  write_part(${header} "${text}")
endforeach()

# Sources share a unit, to compile sooner, unless they configure a header library.
set(sources_a_unit 32)
set(shared_count 0)
foreach(source IN LISTS runtime_sources)
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${root}/src" OUTPUT_VARIABLE path)
  file(READ "${path}" text)
  # The behaviours' units are made by the build, and lie outside src.
  string(REGEX REPLACE "^.*/(behaviours/[^/]+)$" "\\1" source "${source}")
  write_part(${source}.h "${text}")
  if(text MATCHES "HWY_|TOML_")
    string(REGEX REPLACE "\\.cpp$" "" unit ${source})
    string(REPLACE / _ unit ${unit})
  else()
    math(EXPR unit "${shared_count} / ${sources_a_unit} + 1")
    math(EXPR shared_count "${shared_count} + 1")
  endif()
  list(APPEND units ${unit})
  string(REPLACE / . name ${source}.h)
  string(APPEND includes_of_${unit} "#include \"beset_parts/${name}\"\n")
endforeach()
list(REMOVE_DUPLICATES units)
foreach(unit IN LISTS units)
  file(WRITE "${bundle}/src/beset_${unit}.cpp"
    "#include \"beset_parts/prelude.h\"\n\n${includes_of_${unit}}")
endforeach()

file(GLOB headers RELATIVE "${root}/include/beset" "${root}/include/beset/*")
list(FILTER headers EXCLUDE REGEX "^levels")
foreach(header IN LISTS headers)
  file(READ "${root}/include/beset/${header}" text)
  string(REPLACE "#include \"beset/" "#include \"" text "${text}")
  file(WRITE "${bundle}/include/beset/${header}" "${text}")
endforeach()
file(COPY "${CMAKE_CURRENT_LIST_DIR}/prelude.h" DESTINATION "${parts}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/README.md" "${root}/LICENSE" DESTINATION "${bundle}")
file(COPY "${root}/cmake/licences/highway.txt" "${root}/cmake/licences/tomlplusplus.txt"
  "${root}/cmake/licences/utfcpp.txt" DESTINATION "${bundle}/licences")
