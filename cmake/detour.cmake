# Debian's Recast has no CMake package.
include_guard(GLOBAL)
find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(detour_library Detour REQUIRED)
find_library(recast_library Recast REQUIRED)
find_library(detour_crowd_library DetourCrowd REQUIRED)
add_library(detour INTERFACE)
target_include_directories(detour SYSTEM INTERFACE ${detour_headers})
target_link_libraries(detour INTERFACE ${detour_crowd_library} ${detour_library} ${recast_library})
