# The installed package's other two targets.
cmake_minimum_required(VERSION 3.22)
project(consumer C)

set(wanted OPTIONAL_COMPONENTS levels CACHE STRING "")
find_package(beset ${version} REQUIRED ${wanted})
add_executable(shared ../../../examples/first.c)
target_link_libraries(shared PRIVATE beset::shared m)
if(beset_levels_FOUND)
  add_executable(levels ../level.c)
  target_link_libraries(levels PRIVATE beset::levels)
endif()
