# The runtime as a WebAssembly module that needs none of Emscripten's JavaScript.
cmake_minimum_required(VERSION 3.22)
project(beset_wasm C CXX)
set(CMAKE_CXX_STANDARD 20)
get_filename_component(root ../../.. ABSOLUTE)

include(${root}/cmake/wasm.cmake)
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint)
add_subdirectory(${root} beset EXCLUDE_FROM_ALL)
beset_add_wasm_module(beset_wasm beset)

option(BESET_PLAYGROUND "Also build the playground's module, which holds the lab too" OFF)
if(BESET_PLAYGROUND)
  add_subdirectory(${root}/playground/lab playground)
endif()
