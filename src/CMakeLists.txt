include(../cmake/header_libraries.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
include(../cmake/behaviour_units.cmake)
beset_write_behaviour_units(${CMAKE_CURRENT_BINARY_DIR} behaviour_units)
add_library(beset STATIC ${sources} ${behaviour_units})
target_include_directories(beset PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(beset SYSTEM PRIVATE ${hwy_headers} ${tomlplusplus_headers}
  ${utf8cpp_headers})
target_compile_options(beset PRIVATE ${beset_runtime_flags})
# A file that configures a header library, or includes itself, cannot share a unity build. With one
# instruction set, as the linter has, no file includes itself.
set(loner "HWY_|TOML_")
if(BESET_LINT)
  set(loner "TOML_")
  set_target_properties(beset PROPERTIES UNITY_BUILD_CODE_AFTER_INCLUDE "#undef HWY_TARGET_INCLUDE")
endif()
foreach(source ${sources} ${behaviour_units})
  file(STRINGS ${source} settings REGEX ${loner})
  if(settings)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT BESET_LINT)
  # It would pack pairs of scalar indices into vectors, and stall each time it took them out again.
  set_property(SOURCE crowd/contacts.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
  # On x86 it leaves long chains of vector work in the order that they were written in.
  set_property(SOURCE crowd/contacts.cpp crowd/steerer.cpp motion/motors.cpp
    APPEND PROPERTY COMPILE_OPTIONS -fschedule-insns -fsched-pressure)
endif()
if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
  # Guarding the scope of every inlined lane makes these take minutes to compile.
  set_source_files_properties(ai/states/transitions.cpp crowd/contacts.cpp motion/motors.cpp
    geometry/queries/search.cpp geometry/casts.cpp ai/steering/avoidance/ray_avoidance.cpp crowd/steerer.cpp
    ${behaviour_units}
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
