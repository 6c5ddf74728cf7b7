# Other people's libraries, for the browser. Those that are only headers come from the host. The rest
# are compiled from their sources, which ./dev unpacks from Debian's source packages.
set(BESET_LIBRARY_SOURCES "" CACHE PATH
  "Holds the folders pugixml-*, zlib-*, libzstd-* and recastnavigation-*")

beset_use_host_headers(Boost boost)
add_library(Boost::headers ALIAS Boost::Boost)
beset_use_host_headers(fmt fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
beset_use_host_headers(nlohmann_json nlohmann)
beset_use_host_headers(stb stb)
beset_use_host_headers(tinygltf tiny_gltf.h)
beset_use_host_headers(tinyobjloader tiny_obj_loader.h)

foreach(library pugixml zlib libzstd recastnavigation)
  file(GLOB ${library} LIST_DIRECTORIES true ${BESET_LIBRARY_SOURCES}/${library}-*)
  if(NOT IS_DIRECTORY "${${library}}")
    message(FATAL_ERROR "BESET_LIBRARY_SOURCES needs one folder named ${library}-VERSION")
  endif()
endforeach()

file(CONFIGURE OUTPUT implementations.cpp CONTENT [[
#include <fstream>
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>
]])
file(GLOB sources ${recastnavigation}/Recast/Source/*.cpp ${libzstd}/lib/decompress/*.c
  ${libzstd}/lib/common/*.c)
foreach(part adler32 crc32 inffast inflate inftrees zutil)
  list(APPEND sources ${zlib}/${part}.c)
endforeach()
add_library(playground_libraries STATIC ${sources} ${pugixml}/src/pugixml.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/implementations.cpp)
set_target_properties(playground_libraries PROPERTIES UNITY_BUILD OFF)
target_compile_options(playground_libraries PRIVATE ${small} -w)
target_include_directories(playground_libraries SYSTEM PUBLIC
  ${pugixml}/src ${zlib} ${libzstd}/lib ${recastnavigation}/Recast/Include)
target_compile_definitions(playground_libraries PUBLIC PUGIXML_NO_XPATH STBI_WRITE_NO_STDIO
  TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
target_link_libraries(playground_libraries PUBLIC Boost::headers nlohmann_json::nlohmann_json
  stb::stb tinygltf::tinygltf tinyobjloader::tinyobjloader)
