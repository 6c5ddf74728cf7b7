# Writes a source file for each unit in the list of behaviours, under `folder`, and sets `result` to
# their paths. An edit to a behaviour then rebuilds only its own unit.
function(beset_write_behaviour_units folder result)
  set(list_file ${CMAKE_CURRENT_SOURCE_DIR}/ai/steering/behaviours/list.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_file})
  file(READ ${list_file} text)
  string(REGEX MATCHALL "X\\([a-z0-9_]+, *[a-z0-9_]+\\)" entries "${text}")
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "X\\((.+), *(.+)\\)" entry ${entry})
    list(APPEND units ${CMAKE_MATCH_2})
    string(APPEND includes_${CMAKE_MATCH_2}
      "#include \"ai/steering/behaviours/${CMAKE_MATCH_1}-inl.h\"\n")
    string(APPEND kernels_${CMAKE_MATCH_2} "BESET_DEFINE_KERNELS(${CMAKE_MATCH_1})\n")
    string(APPEND tables_${CMAKE_MATCH_2}
      "const Behaviour* const ${CMAKE_MATCH_1}_table = &N_SCALAR::${CMAKE_MATCH_1}::table;\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT ${folder}/behaviours/${unit}.cpp CONTENT
"// Made from ai/steering/behaviours/list.h.
#define HWY_TARGET_INCLUDE \"behaviours/${unit}.cpp\"
#include \"core/simd/each_target.h\"
#include \"ai/steering/kernels-inl.h\"
${includes_${unit}}
HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
${kernels_${unit}}}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {
${tables_${unit}}}  // namespace beset::internal
#endif
")
    list(APPEND paths ${folder}/behaviours/${unit}.cpp)
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()
