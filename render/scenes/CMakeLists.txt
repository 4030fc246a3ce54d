# GLOBAL, because the VTK targets that the parent folder imported refer to what is found here.
find_package(VTK REQUIRED GLOBAL COMPONENTS CommonCore CommonDataModel RenderingCore RenderingOpenGL2)
endplate_library(endplate_scenes FOLDERS .
  PUBLIC endplate_core
  PRIVATE endplate_mesh VTK::CommonCore VTK::CommonDataModel VTK::RenderingCore VTK::RenderingOpenGL2)

# Without this GCC will not vectorise a clamp, and the slices take twice as long.
if(NOT MSVC)
  set_source_files_properties(grey_layer.cpp PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
endif()
