# No OpenGL and a single filter module: every library here delays the start of the command line.
find_package(VTK REQUIRED COMPONENTS CommonCore CommonDataModel FiltersCore)
endplate_library(endplate_mesh FOLDERS mesh
  PUBLIC endplate_core PRIVATE VTK::CommonCore VTK::CommonDataModel VTK::FiltersCore)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/scenes/CMakeLists.txt)
  add_subdirectory(scenes)
endif()
