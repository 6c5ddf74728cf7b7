# A game that wants only the runtime need not have what the readers use.
set(needed QUIET)
if(BESET_LAB)
  set(needed REQUIRED)
endif()
find_package(ZLIB ${needed})
foreach(package tinyobjloader pugixml nlohmann_json zstd Boost)
  find_package(${package} CONFIG ${needed})
endforeach()
include(../cmake/package/beset-mesh-libraries.cmake)
if(BESET_LAB AND beset_missing_libraries)
  message(FATAL_ERROR "The beset command needs ${beset_missing_libraries}, which was not found")
endif()
foreach(package ZLIB tinyobjloader pugixml nlohmann_json zstd Boost ${beset_missing_libraries})
  if(NOT ${package}_FOUND)
    message(STATUS "beset::levels is left out, since ${package} was not found")
    return()
  endif()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp gltf/*.cpp surface/*.cpp tiled/*.cpp)
add_library(beset_levels STATIC ${sources})
add_library(beset::levels ALIAS beset_levels)
target_link_libraries(beset_levels PUBLIC beset
  PRIVATE $<BUILD_INTERFACE:beset_internal> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  $<BUILD_INTERFACE:Boost::headers> ZLIB::ZLIB pugixml::pugixml beset::Recast beset::tinygltf
  $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
target_include_directories(beset_levels PRIVATE .)
# Only its header: the target would link a shared library.
target_include_directories(beset_levels SYSTEM PRIVATE
  $<TARGET_PROPERTY:tinyobjloader::tinyobjloader,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(beset_levels PRIVATE ${beset_runtime_flags})
