include(${CMAKE_CURRENT_LIST_DIR}/host_headers.cmake)

# Makes `file`.wasm, which exports the C API and what the JavaScript binding needs beside it.
function(beset_add_wasm_module target file)
  get_filename_component(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/.. ABSOLUTE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/include/beset/beset.h)
  file(STRINGS ${root}/include/beset/beset.h declarations REGEX "^BESET_API")
  string(REGEX MATCHALL "beset_[a-z_]+\\(" functions "${declarations}")
  string(REPLACE "(" "" functions "${functions}")
  list(JOIN functions ",_" functions)

  add_executable(${target} ${root}/bindings/js/wasm/steer.cpp ${ARGN})
  target_link_libraries(${target} PRIVATE beset::beset)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  # Under 2 GiB, an address is the same as a signed number, which is how JavaScript gets it.
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2047MB -sSTACK_SIZE=1MB -sFILESYSTEM=0
    -sEXPORTED_FUNCTIONS=_malloc,_free,_${functions})
endfunction()
