include(../cmake/header_libraries.cmake)

add_library(beset STATIC
  base/names.cpp
  base/status.cpp
  simd/instruction_set.cpp
  horde/batches.cpp
  horde/horde.cpp
  horde/orientation.cpp
  horde/targets.cpp
  space/box_tree.cpp
  space/buckets.cpp
  space/casts.cpp
  space/cell_keys.cpp
  space/free_place.cpp
  space/mesh.cpp
  space/neighbour_grid.cpp
  space/scenery.cpp
  space/shapes.cpp
  space/shuffle.cpp
  space/solid.cpp
  space/solids.cpp
  space/wall.cpp
  space/walls.cpp
  route/crowding.cpp
  route/detours.cpp
  route/field.cpp
  route/field_sources.cpp
  route/flood.cpp
  route/following_field.cpp
  route/nav_grid.cpp
  route/route.cpp
  route/routes.cpp
  route/searches.cpp
  query/hit_list.cpp
  query/search.cpp
  spawn/leash.cpp
  spawn/places.cpp
  spawn/waves.cpp
  decide/caps.cpp
  decide/pending.cpp
  decide/target_index.cpp
  decide/targeting.cpp
  decide/tokens.cpp
  decide/transitions.cpp
  steer/behaviour.cpp
  steer/circle.cpp
  steer/cone_shape.cpp
  steer/cones.cpp
  steer/customs.cpp
  steer/departures.cpp
  steer/effects.cpp
  steer/leans.cpp
  steer/lookout.cpp
  steer/musters.cpp
  steer/notes.cpp
  steer/plans.cpp
  steer/probes.cpp
  steer/senses.cpp
  steer/sieges.cpp
  steer/steering.cpp
  move/contacts.cpp
  move/crush.cpp
  move/drive.cpp
  move/knocks.cpp
  move/reins.cpp
  move/solid_sweep.cpp
  move/solid_targets.cpp
  move/wall_sweep.cpp
  world/bumps.cpp
  world/retime.cpp
  world/step.cpp
  world/touches.cpp
  api/boundary.cpp
  api/customs.cpp
  api/debug.cpp
  api/driven.cpp
  api/effects.cpp
  api/enemies.cpp
  api/kinds.cpp
  api/making.cpp
  api/meshes.cpp
  api/obstacles.cpp
  api/orders.cpp
  api/parameters.cpp
  api/queries.cpp
  api/rays.cpp
  api/settings.cpp
  api/shift.cpp
  api/spawning.cpp
  api/states.cpp
  api/targets.cpp
  api/transforms.cpp
  api/walls.cpp
  api/worlds.cpp
  text/reader.cpp
  text/source.cpp
  text/toml_value.cpp
  config/kind_text.cpp
  config/merge.cpp
  config/state_text.cpp
  config/steer_text.cpp
  config/wall_text.cpp
  config/wave_text.cpp
  config/world_text.cpp
  snapshot/archive.cpp
  snapshot/carrier.cpp
  snapshot/enemies.cpp
  snapshot/kinds.cpp
  snapshot/routes.cpp
  snapshot/scenery.cpp
  snapshot/snapshot.cpp
)
target_include_directories(beset PRIVATE .)
target_include_directories(beset SYSTEM PRIVATE ${hwy_headers} ${tomlplusplus_headers})
target_compile_options(beset PRIVATE ${beset_runtime_flags})
# A file that configures a header library, or includes itself, cannot share a unity build. With one
# instruction set, as the linter has, no file includes itself.
set(loner "HWY_|TOML_")
if(BESET_LINT)
  set(loner "TOML_")
  set_target_properties(beset PROPERTIES UNITY_BUILD_CODE_AFTER_INCLUDE "#undef HWY_TARGET_INCLUDE")
endif()
get_target_property(sources beset SOURCES)
foreach(source ${sources})
  file(STRINGS ${source} settings REGEX ${loner})
  if(settings)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT BESET_LINT)
  # It would pack pairs of scalar indices into vectors, and stall each time it took them out again.
  set_property(SOURCE move/contacts.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
  # Guarding the scope of every inlined lane makes these take minutes to compile.
  set_source_files_properties(decide/transitions.cpp move/contacts.cpp move/drive.cpp
    query/search.cpp space/casts.cpp steer/lookout.cpp steer/steering.cpp
    PROPERTIES COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
endif()

add_library(beset::beset ALIAS beset)
target_include_directories(beset PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../include>)

get_property(platform_has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(platform_has_shared_libraries AND NOT EMSCRIPTEN)
  include(../cmake/shared_library.cmake)
endif()

# For this project's other parts, which share the runtime's vectors and text readers.
add_library(beset_internal INTERFACE)
target_include_directories(beset_internal INTERFACE .)
target_link_libraries(beset_internal INTERFACE beset)
