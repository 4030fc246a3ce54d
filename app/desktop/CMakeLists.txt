add_executable(endplate WIN32 main.cpp networks.cpp)
target_link_libraries(endplate PRIVATE endplate_views endplate_pipeline)
target_compile_definitions(endplate PRIVATE ENDPLATE_VERSION="${PROJECT_VERSION}")
# Loaded at run time, so that the first picture does not wait for LibTorch.
add_dependencies(endplate endplate_networks)
