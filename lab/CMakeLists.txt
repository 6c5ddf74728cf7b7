find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(pagmo REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

add_subdirectory(core)

# The demo needs no files, so its scenarios are compiled in.
foreach(scenario arena ruins)
  set(file ${PROJECT_SOURCE_DIR}/scenarios/${scenario}.toml)
  file(READ ${file} ${scenario}_text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(cli/demo_scenarios.h.in generated/demo_scenarios.h @ONLY)

add_subdirectory(report)

# What the command does on every tick or frame.
add_library(beset_cli STATIC
  cli/camera.cpp
  cli/canvas.cpp
  cli/files.cpp
  cli/film.cpp
  cli/fixtures.cpp
  cli/gif.cpp
  cli/panel.cpp
  cli/reasons.cpp
  cli/relief.cpp
  cli/solids.cpp
  cli/standings.cpp
  cli/trace.cpp
  cli/view.cpp
  cli/wall_painter.cpp
  cli/workers.cpp
)
target_link_libraries(beset_cli PUBLIC
  beset_lab nlohmann_json::nlohmann_json PkgConfig::cairo PkgConfig::cgif TBB::tbb)

# What it does once. This takes several times as long to compile when optimised.
add_executable(beset_command
  cli/behaviours_command.cpp
  cli/check_command.cpp
  cli/compare_command.cpp
  cli/demo_command.cpp
  cli/html_report.cpp
  cli/level_command.cpp
  cli/main.cpp
  cli/report.cpp
  cli/run_command.cpp
  cli/search.cpp
  cli/shard.cpp
  cli/tune_command.cpp
  cli/tuner.cpp
)
set_target_properties(beset_command PROPERTIES OUTPUT_NAME beset)
target_include_directories(beset_command PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(beset_command PRIVATE beset_cli CLI11::CLI11 Pagmo::pagmo)
add_dependencies(beset_command beset_report_page)
if(NOT MSVC)
  target_compile_options(beset_command PRIVATE -O0)
endif()

# Under ASan, Eigen would change how it allocates, and then could not free what pagmo allocated.
if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
  target_compile_definitions(beset_command PRIVATE EIGEN_MALLOC_ALREADY_ALIGNED=1)
endif()
