# The two archives: `package` holds what is installed, and `package_source` the source bundle.

get_target_property(runtime_sources beset SOURCES)
install(CODE "
  set(runtime_sources \"${runtime_sources}\")
  set(header_folders \"$<TARGET_PROPERTY:beset,INCLUDE_DIRECTORIES>\")
  include(\"${CMAKE_CURRENT_LIST_DIR}/bundle/write.cmake\")"
  COMPONENT bundle EXCLUDE_FROM_ALL)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
string(TOLOWER beset-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)

set(CPACK_SOURCE_GENERATOR ${CPACK_GENERATOR})
set(CPACK_SOURCE_PACKAGE_FILE_NAME beset-${PROJECT_VERSION}-bundle)
set(CPACK_SOURCE_INSTALLED_DIRECTORIES "")
set(CPACK_SOURCE_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} beset bundle /)
include(CPack)
