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
include(GoogleTest)

find_package(Threads REQUIRED)
add_library(busy_game STATIC replay/busy_game.cpp)
target_link_libraries(busy_game PUBLIC beset Threads::Threads)
add_executable(beset_replay replay/replay.cpp)
target_link_libraries(beset_replay PRIVATE busy_game)

add_executable(make_samples EXCLUDE_FROM_ALL stored/listing.cpp stored/make_samples.cpp)
target_link_libraries(make_samples PRIVATE busy_game fmt::fmt)

add_executable(same_hash bindings/same_hash.c)
target_link_libraries(same_hash PRIVATE beset::shared)

# The oracles, which run for long enough to be worth optimising.
add_library(test_support STATIC random_chase.cpp space_support.cpp support.cpp
  ../bench/embree_scene.cpp)
target_compile_options(test_support PRIVATE -O1 -g0 -fno-sanitize=all)
target_compile_definitions(test_support PUBLIC
  BESET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BESET_LEVELS_DIR="${BESET_LEVELS_DIR}")
target_include_directories(test_support PUBLIC ../bench)
target_link_libraries(test_support PUBLIC beset_lab GTest::gmock_main rapidcheck embree)

add_executable(beset_tests
  api_test.cpp
  approaches_test.cpp
  arrival_test.cpp
  asteroids_test.cpp
  combat_test.cpp
  command_test.cpp
  compare_test.cpp
  contacts_test.cpp
  crowding_test.cpp
  customs_test.cpp
  debug_test.cpp
  determinism_test.cpp
  docs_test.cpp
  drawn_levels_test.cpp
  driven_test.cpp
  effects_test.cpp
  encircle_test.cpp
  expectations_test.cpp
  extremes_test.cpp
  flight_test.cpp
  floors_test.cpp
  formations_test.cpp
  lab_test.cpp
  level_rules_test.cpp
  levels_test.cpp
  limits_test.cpp
  memory_test.cpp
  navigation_test.cpp
  obj_test.cpp
  obstacles_test.cpp
  queries_test.cpp
  ray_cone_test.cpp
  reload_test.cpp
  routes_test.cpp
  saved_files_test.cpp
  shell.cpp
  snapshot_test.cpp
  soak_test.cpp
  spawning_test.cpp
  states_test.cpp
  steering_test.cpp
  stored/listing.cpp
  stored/snapshots_test.cpp
  surround_test.cpp
  targeting_test.cpp
  tiled_test.cpp
  time_test.cpp
  tokens_test.cpp
  toml_editor_test.cpp
  transforms_test.cpp
  tune_test.cpp
  variety_test.cpp
  walls_test.cpp
  world_text_test.cpp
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
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_scripts.sh)

foreach(example first_c first_cpp)
  add_test(NAME Examples.${example} COMMAND ${example})
  set_tests_properties(Examples.${example} PROPERTIES
    PASS_REGULAR_EXPRESSION "100 enemies, [1-9][0-9]* touches")
endforeach()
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
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_library.sh
      $<TARGET_FILE:beset_shared> ${PROJECT_SOURCE_DIR}/include/beset/beset.h)
endif()

# Only so that the linter sees them: ./dev web builds these, for the browser.
file(GLOB browser_sources ../playground/lab/*.cpp ../bindings/js/wasm/*.cpp)
add_library(browser_parts OBJECT EXCLUDE_FROM_ALL ${browser_sources})
target_include_directories(browser_parts PRIVATE ../levels)
target_compile_options(browser_parts PRIVATE -Wno-attributes)
target_link_libraries(browser_parts PRIVATE beset_lab)

# Likewise, since fuzz/run.sh builds these, with Clang.
file(GLOB fuzz_sources fuzz/*.cpp)
add_library(fuzz_parts OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(fuzz_parts PRIVATE beset_internal)
