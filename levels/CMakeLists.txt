add_library(beset_levels STATIC levels_api.cpp moving_ai.cpp)
add_library(beset::levels ALIAS beset_levels)
target_link_libraries(beset_levels PUBLIC beset PRIVATE beset_internal)
target_compile_options(beset_levels PRIVATE ${beset_runtime_flags})
