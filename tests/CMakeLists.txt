find_package(Boost CONFIG REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
find_package(GIF REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(embree 3 REQUIRED)
include(../cmake/detour.cmake)
include(GoogleTest)

find_package(Threads REQUIRED)
add_library(busy_game STATIC replay/busy_game.cpp replay/fight_game.cpp replay/siege_game.cpp)
target_link_libraries(busy_game PUBLIC beset Threads::Threads)
add_executable(beset_replay replay/replay.cpp)
target_link_libraries(beset_replay PRIVATE busy_game)

add_executable(make_samples EXCLUDE_FROM_ALL stored/listing.cpp stored/make_samples.cpp)
target_link_libraries(make_samples PRIVATE busy_game fmt::fmt)
target_compile_definitions(make_samples PRIVATE BESET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(make_samples PRIVATE -O1)

add_executable(same_hash bindings/same_hash.c)
target_link_libraries(same_hash PRIVATE beset::shared)

# The oracles, which run for long enough to be worth optimising.
add_library(test_support STATIC
  support/blockout.cpp
  support/floor_plan.cpp support/jam_scenes.cpp support/random_chase.cpp support/random_siege.cpp
  support/space_support.cpp support/storey_plan.cpp support/support.cpp
  support/driven_trial.cpp support/surface_trials.cpp ../bench/embree_scene.cpp ../bench/navmesh.cpp)
target_compile_options(test_support PRIVATE -O1 -g0 -fno-sanitize=all)
target_compile_definitions(test_support PUBLIC
  BESET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BESET_LEVELS_DIR="${BESET_LEVELS_DIR}")
target_include_directories(test_support PUBLIC . ../bench)
target_link_libraries(test_support PUBLIC beset_lab GTest::gmock_main rapidcheck embree detour
  PRIVATE Boost::headers)

add_executable(beset_tests
  docs/docs_test.cpp
  lab/attacks_test.cpp
  lab/combat_test.cpp
  lab/command_test.cpp
  lab/compare_test.cpp
  lab/directing_test.cpp
  lab/expectations_test.cpp
  lab/exploit_test.cpp
  lab/fight_warnings_test.cpp
  lab/jam_meter_test.cpp
  lab/lab_test.cpp
  lab/loops_test.cpp
  lab/over_time_test.cpp
  lab/roguelite_test.cpp
  lab/saved_files_test.cpp
  lab/surface_test.cpp
  lab/toml_editor_test.cpp
  lab/tune_test.cpp
  levels/bake_test.cpp
  levels/drawn_levels_test.cpp
  levels/driven_pack_test.cpp
  levels/gltf_test.cpp
  levels/level_rules_test.cpp
  levels/levels_test.cpp
  levels/obj_test.cpp
  levels/real_surfaces_test.cpp
  levels/terrain_test.cpp
  levels/tiled_test.cpp
  levels/voxel_routes_test.cpp
  levels/voxels_test.cpp
  runtime/ai/attacks_test.cpp
  runtime/ai/senses_test.cpp
  runtime/ai/sides_test.cpp
  runtime/ai/spawning_test.cpp
  runtime/ai/states_test.cpp
  runtime/ai/targeting_test.cpp
  runtime/ai/tokens_test.cpp
  runtime/ai/variety_test.cpp
  runtime/api/api_test.cpp
  runtime/api/definitions_test.cpp
  runtime/api/debug_test.cpp
  runtime/api/determinism_test.cpp
  runtime/api/extremes_test.cpp
  runtime/api/limits_test.cpp
  runtime/api/memory_test.cpp
  runtime/api/soak_test.cpp
  runtime/api/time_test.cpp
  runtime/api/transforms_test.cpp
  runtime/director/director_test.cpp
  runtime/director/holding_back_test.cpp
  runtime/director/waves_test.cpp
  runtime/crowd/jams_test.cpp
  runtime/crowd/sleep_test.cpp
  runtime/crowd/tight_spots_test.cpp
  runtime/geometry/large_levels_test.cpp
  runtime/geometry/navigation_test.cpp
  runtime/geometry/portals_test.cpp
  runtime/geometry/tiles_test.cpp
  runtime/geometry/obstacles_test.cpp
  runtime/geometry/queries_test.cpp
  runtime/geometry/roadmap_test.cpp
  runtime/geometry/routes_test.cpp
  runtime/geometry/surfaces_test.cpp
  runtime/geometry/volume_routes_test.cpp
  runtime/geometry/walls_test.cpp
  runtime/io/reload_test.cpp
  runtime/io/checkpoint_test.cpp
  runtime/io/chunks_test.cpp
  runtime/io/snapshot_test.cpp
  runtime/io/world_text_test.cpp
  runtime/motion/charges_test.cpp
  runtime/motion/contacts_test.cpp
  runtime/motion/driven_test.cpp
  runtime/motion/effects_test.cpp
  runtime/motion/flight_test.cpp
  runtime/motion/floors_test.cpp
  runtime/motion/hazards_test.cpp
  runtime/motion/links_test.cpp
  runtime/steering/approaches_test.cpp
  runtime/steering/arrival_test.cpp
  runtime/steering/asteroids_test.cpp
  runtime/steering/coasting_test.cpp
  runtime/steering/crowding_test.cpp
  runtime/steering/customs_test.cpp
  runtime/steering/cut_off_test.cpp
  runtime/steering/encircle_test.cpp
  runtime/steering/formations_test.cpp
  runtime/steering/ray_cone_test.cpp
  runtime/steering/spheres_test.cpp
  runtime/steering/steering_test.cpp
  runtime/steering/storeys_test.cpp
  runtime/steering/surround_test.cpp
  stored/listing.cpp
  stored/snapshots_test.cpp
  support/shell.cpp
  ../playground/lab/live_meter.cpp
)
target_link_libraries(beset_tests PRIVATE
  test_support busy_game nlohmann_json::nlohmann_json PkgConfig::cairo GIF::GIF ZLIB::ZLIB
  PkgConfig::zstd)
# Optimising or sanitizing the tests' own code would add minutes of compiling.
target_compile_options(beset_tests PRIVATE -O0 -g0 -fno-sanitize=all)
string(REGEX MATCH sanitize is_sanitized "${CMAKE_CXX_FLAGS}")
target_compile_definitions(beset_tests PRIVATE
  BESET_IS_SANITIZED=$<BOOL:${is_sanitized}>
  BESET_COMMAND="$<TARGET_FILE:beset_command>")
add_dependencies(beset_tests beset_command)
gtest_discover_tests(beset_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
add_test(NAME Scripts.CiFailsWithAnyTaskAndDevWaitsForApt
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_scripts.sh)
add_test(NAME Layers.NoIncludeCrossesABorder COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.sh)

foreach(example first_c first_cpp)
  add_test(NAME Examples.${example} COMMAND ${example})
  set_tests_properties(Examples.${example} PROPERTIES
    PASS_REGULAR_EXPRESSION "100 enemies, [1-9][0-9]* touches")
endforeach()
add_test(NAME Examples.first_level
  COMMAND first_level ${PROJECT_SOURCE_DIR}/scenarios/manor.obj 0 3.5 -7)
set_tests_properties(Examples.first_level PROPERTIES
  PASS_REGULAR_EXPRESSION "100 enemies, [1-9][0-9]* touches, at a height of 3.5")
add_test(NAME Examples.dungeon COMMAND dungeon ${PROJECT_SOURCE_DIR}/scenarios/crypt.map)
set_tests_properties(Examples.dungeon PROPERTIES PASS_REGULAR_EXPRESSION "40 kills, 0 left")

add_test(NAME Examples.roster COMMAND roster)
set_tests_properties(Examples.roster PROPERTIES
  PASS_REGULAR_EXPRESSION "3 pounces, 3 bites; now seek leads to \\(8, 0\\)")

add_test(NAME Examples.ships COMMAND ships)
set_tests_properties(Examples.ships PROPERTIES
  PASS_REGULAR_EXPRESSION "20 ships arrived, 0 crashes")

add_test(NAME Examples.survivors COMMAND survivors)
set_tests_properties(Examples.survivors PROPERTIES
  PASS_REGULAR_EXPRESSION "[1-9][0-9][0-9] kills, [0-9]+ wounds, [1-9][0-9]+ drawn, [1-9][0-9]+ restored")

add_test(NAME Examples.orbit COMMAND orbit)
set_tests_properties(Examples.orbit PROPERTIES PASS_REGULAR_EXPRESSION "circles at 8, then at 3")

add_test(NAME Examples.navmesh COMMAND navmesh)

# The record is of x86-64.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_test(NAME Library.KeepsTheRecordedAbi COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/abi/test.sh)
endif()

# A sanitized library links the sanitizers' runtimes too.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND NOT is_sanitized)
  add_test(NAME Library.ExportsTheHeaderAndLinksOnlyTheRuntimes
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_library.sh
      $<TARGET_FILE:beset_shared> ${PROJECT_SOURCE_DIR}/include/beset/beset.h)
endif()

# Only so that the linter sees them: ./dev web builds these, for the browser.
file(GLOB browser_sources ../playground/lab/*.cpp ../bindings/js/wasm/*.cpp)
add_library(browser_parts OBJECT EXCLUDE_FROM_ALL ${browser_sources})
target_include_directories(browser_parts PRIVATE ../levels)
target_compile_options(browser_parts PRIVATE -Wno-attributes)
target_link_libraries(browser_parts PRIVATE beset_results)

# Likewise, since fuzz/run.sh builds these, with Clang.
file(GLOB fuzz_sources fuzz/*.cpp)
add_library(fuzz_parts OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(fuzz_parts PRIVATE beset_internal)
