# The GDExtension, with the runtime linked in. It uses Godot's C interface alone.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(beset_godot MODULE ${sources})
target_include_directories(beset_godot PRIVATE src)
target_include_directories(beset_godot SYSTEM PRIVATE ${BESET_GODOT_HEADERS})
find_package(Threads REQUIRED)
target_link_libraries(beset_godot PRIVATE beset Threads::Threads)

# pack.sh reads from the name which of Godot's feature tags the library is for.
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
string(REPLACE amd64 x86_64 processor "${processor}")
string(REPLACE aarch64 arm64 processor "${processor}")
if(APPLE)
  set_target_properties(beset_godot PROPERTIES OUTPUT_NAME beset.macos SUFFIX .dylib)
  target_link_options(beset_godot PRIVATE LINKER:-exported_symbol,_beset_godot_start)
elseif(WIN32)
  set_target_properties(beset_godot PROPERTIES OUTPUT_NAME beset.windows.${processor})
  target_link_options(beset_godot PRIVATE $<$<BOOL:${MINGW}>:-static>)
else()
  set_target_properties(beset_godot PROPERTIES OUTPUT_NAME beset.linux.${processor})
  # Another extension may hold another Beset, or another C++ runtime.
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: beset_godot_start; local: *; };\n")
  target_link_options(beset_godot PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
set_target_properties(beset_godot PROPERTIES PREFIX "")
