# A game that wants only the runtime need not have what the readers use.
find_package(tinyobjloader CONFIG QUIET)
if(NOT tinyobjloader_FOUND AND NOT BESET_LAB)
  message(STATUS "beset::levels is left out, since tinyobjloader was not found")
  return()
endif()
find_package(tinyobjloader CONFIG REQUIRED)

add_library(beset_levels STATIC levels_api.cpp moving_ai.cpp obj.cpp polygon.cpp)
add_library(beset::levels ALIAS beset_levels)
target_link_libraries(beset_levels PUBLIC beset PRIVATE beset_internal)
# Only its header: the target would link a shared library.
target_include_directories(beset_levels SYSTEM PRIVATE
  $<TARGET_PROPERTY:tinyobjloader::tinyobjloader,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(beset_levels PRIVATE ${beset_runtime_flags})
