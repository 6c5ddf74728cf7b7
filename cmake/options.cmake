# Compiler settings. They are set for this folder and below, so none reaches a game's own targets.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# Most of a file's time goes on headers that its neighbours parse too.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
endif()

if(MSVC)
  add_compile_options(/fp:precise /FI${CMAKE_CURRENT_LIST_DIR}/no_contraction.h /utf-8)
  # A unity build has more sections than an ordinary object file can hold.
  add_compile_options(/bigobj)
  set(beset_runtime_flags /GR-)
else()
  # Fused or reordered arithmetic would give other bits on other machines.
  add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion)
  # In a unity build, one file's constants are in the next one's scope.
  add_compile_options($<$<NOT:$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wshadow>)
  # The note that passing wide vectors changed in GCC 4.6 is about no exported function.
  add_compile_options(-Wno-psabi)
  set(beset_runtime_flags -fno-exceptions -fno-rtti)
endif()

if(MSVC)
  # Libraries include windows.h, whose macros would break std::min and std::max.
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()

# GCC for Windows misaligns AVX vectors on the stack (bug 54412). From binutils 2.38, the assembler
# can make that harmless. Otherwise src/core/simd/targets.h leaves AVX out.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move BESET_HAS_UNALIGNED_VECTOR_MOVES)
  if(BESET_HAS_UNALIGNED_VECTOR_MOVES)
    # Link-time optimisation would drop an assembler flag that the game's own files lack.
    add_compile_options(-Wa,-muse-unaligned-vector-move -fno-lto)
    add_compile_definitions(BESET_UNALIGNED_VECTOR_MOVES)
  endif()
endif()

if(BESET_STRICT)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
