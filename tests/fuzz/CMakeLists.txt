# The fuzzer, for Clang. run.sh builds and runs it.
cmake_minimum_required(VERSION 3.22)
project(fuzz C CXX)
set(CMAKE_CXX_STANDARD 20)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr)
list(JOIN sanitizers " " flags)
string(APPEND CMAKE_CXX_FLAGS " -O1 -g1 ${flags} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")

# Only Beset's own branches guide the search.
add_subdirectory(../.. beset)
target_compile_options(beset PRIVATE -fsanitize=fuzzer-no-link)
target_compile_options(beset_levels PRIVATE -fsanitize=fuzzer-no-link)
# Tracing each comparison makes a tick several times slower, and helps only a reader.
target_compile_options(beset PRIVATE -fno-sanitize-coverage=trace-cmp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(beset_fuzz ${sources})
target_include_directories(beset_fuzz PRIVATE ../../src)
target_link_libraries(beset_fuzz PRIVATE beset::levels)
target_link_options(beset_fuzz PRIVATE -fsanitize=fuzzer)
