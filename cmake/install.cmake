# What `cmake --install` puts in place. Every path in it is relative, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/beset)
set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(generated ${PROJECT_BINARY_DIR}/installed)

# What a C compiler leaves out when it links a static C++ library.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} gcc_s)
list(REMOVE_DUPLICATES cxx_runtime)
foreach(library ${cxx_runtime})
  target_link_libraries(beset INTERFACE $<INSTALL_INTERFACE:$<$<LINK_LANGUAGE:C>:${library}>>)
endforeach()
list(TRANSFORM cxx_runtime PREPEND -l REGEX "^[^-/]")
list(JOIN cxx_runtime " " cxx_runtime_flags)

file(RELATIVE_PATH pkgconfig_to_prefix
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_libraries ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})

# A part is a CMake export and a pkg-config file, with the licences of what is compiled into it.
function(beset_install_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "TARGETS;HEADERS;LICENCES")
  install(TARGETS ${part_TARGETS} EXPORT ${name}-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${name}-targets NAMESPACE beset:: DESTINATION ${package_folder})
  list(TRANSFORM part_HEADERS PREPEND include/beset/)
  install(FILES ${part_HEADERS} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/beset)
  configure_file(${templates}/${name}.pc.in ${generated}/${name}.pc @ONLY)
  install(FILES ${generated}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  beset_install_licences(${part_LICENCES})
endfunction()

# CMAKE_INSTALL_DOCDIR would be named after the game, inside a game's build.
set(licence_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/beset)
function(beset_install_licences)
  foreach(library ${ARGN})
    install(FILES cmake/licences/${library}.txt DESTINATION ${licence_folder}/licences)
  endforeach()
endfunction()
install(FILES LICENSE DESTINATION ${licence_folder})

set(runtimes beset)
if(TARGET beset_shared)
  set_target_properties(beset_shared PROPERTIES EXPORT_NAME shared)
  list(APPEND runtimes beset_shared)
endif()
# Where -lbeset can only mean the static library, it always needs the C++ runtime.
set(pkgconfig_libraries -lbeset)
if(WIN32 OR NOT TARGET beset_shared)
  string(APPEND pkgconfig_libraries " ${cxx_runtime_flags}")
endif()
beset_install_part(beset TARGETS ${runtimes}
  HEADERS beset.h beset.hpp calls.generated.hpp support.hpp
  LICENCES highway tomlplusplus utfcpp)

if(TARGET beset_levels)
  set_target_properties(beset_levels PROPERTIES EXPORT_NAME levels)
  beset_install_part(beset-levels TARGETS beset_levels HEADERS levels.h
    LICENCES boost nlohmann_json tinyobjloader)
  install(FILES ${templates}/beset-mesh-libraries.cmake DESTINATION ${package_folder})
endif()

if(TARGET beset_command)
  set_target_properties(beset_command PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS beset_command)
  beset_install_licences(cli11)
  # vcpkg's libraries are usually static, and so are inside the command.
  if(VCPKG_TOOLCHAIN)
    install(DIRECTORY ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/
      DESTINATION ${licence_folder}/licences FILES_MATCHING PATTERN copyright)
  endif()
endif()

write_basic_package_version_file(${generated}/beset-config-version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${templates}/beset-config.cmake ${generated}/beset-config-version.cmake
  DESTINATION ${package_folder})
