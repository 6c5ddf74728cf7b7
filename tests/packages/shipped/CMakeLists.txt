# same_hash.c against each library of the archive, and against the source bundle if one is named.
cmake_minimum_required(VERSION 3.22)
project(shipped C CXX)
set(source ../../bindings/same_hash.c)

find_package(beset REQUIRED)
foreach(library beset shared)
  add_executable(hash_${library} ${source})
  target_link_libraries(hash_${library} PRIVATE beset::${library})
endforeach()

if(bundle)
  file(GLOB runtime ${bundle}/src/*.cpp)
  add_executable(hash_bundle ${source} ${runtime})
  target_include_directories(hash_bundle PRIVATE ${bundle}/include)
  target_compile_features(hash_bundle PRIVATE cxx_std_20)
endif()
