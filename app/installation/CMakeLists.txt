add_library(endplate_installation STATIC bundled_data.cpp)
target_link_libraries(endplate_installation PRIVATE endplate_options)

# A program of its own, so that the command line loads no OpenGL, and survives a driver that crashes.
add_executable(endplate-opengl-check opengl_check.cpp)
target_link_libraries(endplate-opengl-check PRIVATE endplate_installation endplate_scenes endplate_simulation)
