# The playground's module: the runtime, the level readers, the lab, and what joins them to the page.
add_compile_options(-fwasm-exceptions)
# Small matters more than fast for what runs once, and compiles sooner.
set(small -Os)
include(libraries.cmake)
include(${root}/cmake/options.cmake)
add_compile_options(${small})

set(levels ${root}/levels)
file(GLOB sources CONFIGURE_DEPENDS ${levels}/*.cpp ${levels}/*/*.cpp)
add_library(beset_levels STATIC ${sources})
target_include_directories(beset_levels PRIVATE ${levels})
target_link_libraries(beset_levels PRIVATE beset_internal playground_libraries)
add_subdirectory(${root}/lab/core core)
add_subdirectory(${root}/lab/drawing drawing)
add_subdirectory(${root}/lab/results results)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
beset_add_wasm_module(playground_wasm playground ${sources})
target_link_libraries(playground_wasm PRIVATE beset_results playground_libraries)
target_link_options(playground_wasm PRIVATE -fwasm-exceptions)
