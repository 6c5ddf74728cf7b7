# The playground's build brings its own.
if(NOT EMSCRIPTEN)
  find_package(Boost CONFIG REQUIRED)
  find_package(fmt REQUIRED)
endif()

# What runs before or after a run. Full optimisation would double its compile time.
file(GLOB sources CONFIGURE_DEPENDS
  comparison/*.cpp editing/*.cpp level/*.cpp scenario/*.cpp warnings/*.cpp)
add_library(beset_lab_setup OBJECT ${sources})
set_target_properties(beset_lab_setup PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(beset_lab_setup PUBLIC ..)
target_link_libraries(beset_lab_setup PUBLIC beset_levels beset_internal fmt::fmt
  PRIVATE Boost::headers)
if(NOT MSVC AND NOT EMSCRIPTEN)
  target_compile_options(beset_lab_setup PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# What runs on every tick.
file(GLOB sources CONFIGURE_DEPENDS bots/*.cpp exploit/*.cpp metrics/*.cpp play/*.cpp
  queries/*.cpp surface/*.cpp)
add_library(beset_lab STATIC ${sources})
target_link_libraries(beset_lab PUBLIC beset_lab_setup)
