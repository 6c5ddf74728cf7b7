# A game's own build, with Beset inside it.
cmake_minimum_required(VERSION 3.22)
project(game CXX)
set(CMAKE_CXX_STANDARD 20)
set(beset_folder ../..)

add_executable(game ../first.cpp)
add_subdirectory(${beset_folder} beset EXCLUDE_FROM_ALL)
target_link_libraries(game PRIVATE beset::beset)
