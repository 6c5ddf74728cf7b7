find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(pagmo REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

add_subdirectory(core)
add_subdirectory(drawing)
add_subdirectory(results)

# The demo needs no files, so its scenarios are compiled in.
foreach(path arena loops/block_16 ruins)
  get_filename_component(scenario ${path} NAME)
  set(file ${PROJECT_SOURCE_DIR}/scenarios/${path}.toml)
  file(READ ${file} ${scenario}_text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(cli/commands/demo_scenarios.h.in generated/demo_scenarios.h @ONLY)

# What the command does on every tick or frame.
file(GLOB sources CONFIGURE_DEPENDS cli/drawing/*.cpp)
add_library(beset_cli STATIC ${sources} cli/output/trace.cpp)
target_link_libraries(beset_cli PUBLIC beset_drawing PkgConfig::cairo PkgConfig::cgif)

# What it does once. This takes several times as long to compile when optimised.
file(GLOB sources CONFIGURE_DEPENDS cli/commands/*.cpp cli/comparison/*.cpp cli/exploit/*.cpp)
add_executable(beset_command ${sources} cli/main.cpp cli/output/files.cpp cli/output/report.cpp)
# MSVC's files beside a program would otherwise have the same names as the libraries' own.
set_target_properties(beset_command PROPERTIES
  OUTPUT_NAME beset ARCHIVE_OUTPUT_NAME beset_command PDB_NAME beset_command)
target_include_directories(beset_command PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(beset_command PRIVATE
  beset_cli beset_results Boost::headers CLI11::CLI11 Pagmo::pagmo TBB::tbb)
if(NOT MSVC)
  target_compile_options(beset_command PRIVATE -O0)
endif()

# Under ASan, Eigen would change how it allocates, and then could not free what pagmo allocated.
if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
  target_compile_definitions(beset_command PRIVATE EIGEN_MALLOC_ALREADY_ALIGNED=1)
endif()
