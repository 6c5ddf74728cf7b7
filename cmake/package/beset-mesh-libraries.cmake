# Gives beset::Recast and beset::tinygltf, and lists those that it cannot find in
# beset_missing_libraries. Debian's Recast has no CMake package, and its tinygltf's is its own.
function(beset_find_library name header)
  find_path(BESET_${name}_HEADERS ${header} PATH_SUFFIXES recastnavigation)
  find_library(BESET_${name}_LIBRARY ${name})
  mark_as_advanced(BESET_${name}_HEADERS BESET_${name}_LIBRARY)
  if(NOT BESET_${name}_HEADERS OR NOT BESET_${name}_LIBRARY)
    set(beset_missing_libraries ${beset_missing_libraries} ${name} PARENT_SCOPE)
  elseif(NOT TARGET beset::${name})
    add_library(beset::${name} UNKNOWN IMPORTED)
    set_target_properties(beset::${name} PROPERTIES
      IMPORTED_LOCATION ${BESET_${name}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${BESET_${name}_HEADERS})
  endif()
endfunction()

set(beset_missing_libraries "")
beset_find_library(Recast Recast.h)
beset_find_library(tinygltf tiny_gltf.h)
