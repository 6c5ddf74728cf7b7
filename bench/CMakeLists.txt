find_package(Boost CONFIG REQUIRED)
find_package(box2d REQUIRED)
find_package(CLI11 REQUIRED)
find_package(embree 3 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
include(../cmake/detour.cmake)

foreach(name horde_shooter roguelite)
  set(roster ${PROJECT_SOURCE_DIR}/scenarios/${name}.toml)
  file(READ ${roster} ${name}_text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${roster})
endforeach()
configure_file(roster.h.in generated/roster.h @ONLY)

add_executable(beset_bench
  asteroids.cpp beset_crowd.cpp box2d_crowd.cpp cases.cpp cliffs.cpp detour_crowd.cpp detour_level.cpp
  doors.cpp embree_scene.cpp growth.cpp keep.cpp level_case.cpp level_hunt.cpp level_race.cpp main.cpp
  navmesh.cpp route_cases.cpp services.cpp surface_case.cpp threads.cpp voxel_case.cpp)
target_compile_definitions(beset_bench PRIVATE
  BESET_ROCK="${PROJECT_SOURCE_DIR}/scenarios/rock.obj" BESET_LEVELS_DIR="${BESET_LEVELS_DIR}")
target_include_directories(beset_bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(beset_bench PRIVATE
  beset_lab Boost::headers CLI11::CLI11 box2d::box2d embree detour TBB::tbb)
