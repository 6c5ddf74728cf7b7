# The pictures' geometry, which needs no drawing library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(beset_drawing STATIC ${sources})
target_link_libraries(beset_drawing PUBLIC beset_lab)
