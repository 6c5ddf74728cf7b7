# One against each library, so that both are run.
add_executable(first_c first.c)
target_link_libraries(first_c PRIVATE beset::shared $<$<BOOL:${UNIX}>:m>)

add_executable(first_cpp first.cpp)
target_link_libraries(first_cpp PRIVATE beset::beset)
target_compile_options(first_cpp PRIVATE ${beset_runtime_flags})

add_executable(first_level first_level.cpp)
target_link_libraries(first_level PRIVATE beset::levels)

add_executable(dungeon dungeon.cpp)
target_link_libraries(dungeon PRIVATE beset::levels)

add_executable(roster roster.cpp)
target_link_libraries(roster PRIVATE beset::beset)

add_executable(ships ships.cpp)
target_link_libraries(ships PRIVATE beset::beset)

add_executable(survivors survivors.cpp)
target_link_libraries(survivors PRIVATE beset::beset)

add_executable(orbit orbit.cpp)
target_link_libraries(orbit PRIVATE beset::beset)

include(../cmake/detour.cmake)
add_executable(navmesh navmesh.cpp)
target_link_libraries(navmesh PRIVATE beset::beset detour)
