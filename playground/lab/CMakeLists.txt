# The playground's module: the runtime, the lab's core, and what joins them to the page.
beset_use_host_headers(Boost boost)
add_library(Boost::headers ALIAS Boost::Boost)
beset_use_host_headers(fmt fmt)
beset_use_host_headers(tinyobjloader tiny_obj_loader.h)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
include(${root}/cmake/options.cmake)
# Small matters more than fast here, and compiles sooner.
add_compile_options(-fwasm-exceptions -Os)

# The readers that need no compiled library, which is enough for the project's scenarios.
set(levels ${root}/levels)
add_library(beset_levels STATIC no_drawn_levels.cpp ${levels}/area.cpp ${levels}/levels_api.cpp
  ${levels}/flat_apply.cpp
  ${levels}/mirror.cpp ${levels}/moving_ai.cpp ${levels}/obj.cpp ${levels}/outline.cpp
  ${levels}/voxels.cpp
  ${levels}/polygon.cpp no_baking.cpp ${levels}/surface/ground.cpp ${levels}/surface/links.cpp
  ${levels}/surface/prune.cpp ${levels}/surface/surface.cpp ${levels}/surface/surface_file.cpp
  ${levels}/surface/triangles.cpp)
target_include_directories(beset_levels PRIVATE ${levels})
target_link_libraries(beset_levels PRIVATE beset_internal tinyobjloader::tinyobjloader)
add_subdirectory(${root}/lab/core core)

beset_add_wasm_module(playground_wasm playground
  exports.cpp furnish.cpp head_count.cpp live_meter.cpp session.cpp steer_edits.cpp)
target_link_libraries(playground_wasm PRIVATE beset_lab)
target_link_options(playground_wasm PRIVATE -fwasm-exceptions)
