# What the command and the playground share beyond the core: a comparison's results, and its report.
add_subdirectory(../report report)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(beset_results STATIC ${sources})
target_include_directories(beset_results PRIVATE ${PROJECT_BINARY_DIR}/lab/generated)
target_link_libraries(beset_results PUBLIC beset_drawing nlohmann_json::nlohmann_json
  PRIVATE Boost::headers)
add_dependencies(beset_results beset_report_page)
# This takes several times as long to compile when optimised.
if(NOT MSVC AND NOT EMSCRIPTEN)
  target_compile_options(beset_results PRIVATE -O0)
endif()
