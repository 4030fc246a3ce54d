add_executable(endplate WIN32 main.cpp networks.cpp report_mode.cpp)
target_link_libraries(endplate PRIVATE endplate_installation endplate_pipeline endplate_text endplate_views)
target_compile_definitions(endplate PRIVATE ENDPLATE_VERSION="${PROJECT_VERSION}")
# Loaded at run time, so that the first picture does not wait for LibTorch.
add_dependencies(endplate endplate_networks)

# A program of its own, so that the viewer does not load the baseline's library. It keeps clear of the
# user's reviews and reads its memory in ways that only Linux has.
if(LINUX)
  find_package(VTK REQUIRED COMPONENTS RenderingImage)
  add_executable(endplate-bench bench/main.cpp bench/stock_views.cpp networks.cpp)
  target_link_libraries(endplate-bench PRIVATE endplate_pipeline endplate_text endplate_views VTK::RenderingImage)
  add_dependencies(endplate-bench endplate_networks)
endif()
