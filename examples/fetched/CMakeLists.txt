# A game that fetches Beset. Configure it with -Dbeset_repository=URL -Dbeset_commit=COMMIT.
cmake_minimum_required(VERSION 3.22)
project(game CXX)
set(CMAKE_CXX_STANDARD 20)

add_executable(game ../first.cpp)
include(FetchContent)
FetchContent_Declare(beset GIT_REPOSITORY ${beset_repository} GIT_TAG ${beset_commit})
FetchContent_MakeAvailable(beset)
target_link_libraries(game PRIVATE beset::beset)

install(TARGETS game)
