# A game in plain C, against an installed Beset.
cmake_minimum_required(VERSION 3.22)
project(game C)

add_executable(game ../first.c)
find_package(beset 0.1 REQUIRED)
target_link_libraries(game PRIVATE beset::beset)

# For the game's own sines.
target_link_libraries(game PRIVATE $<$<BOOL:${UNIX}>:m>)
