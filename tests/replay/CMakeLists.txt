# The replay for another compiler or platform, with the runtime built as a game would build it.
cmake_minimum_required(VERSION 3.22)
project(replay CXX)
set(CMAKE_CXX_STANDARD 20)

if(CMAKE_CROSSCOMPILING)
  include(../../cmake/host_headers.cmake)
  add_link_options(-static)
endif()

add_subdirectory(../../examples/game game)

find_package(Threads REQUIRED)
add_executable(beset_replay busy_game.cpp fight_game.cpp replay.cpp siege_game.cpp)
target_compile_options(beset_replay PRIVATE -ffp-contract=off)
target_link_libraries(beset_replay PRIVATE beset::beset Threads::Threads)
