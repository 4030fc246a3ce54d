# GLOBAL, because the VTK targets that the parent folder imported refer to what is found here.
find_package(VTK REQUIRED GLOBAL COMPONENTS
  CommonCore CommonDataModel RenderingCore RenderingOpenGL2 RenderingVolume RenderingVolumeOpenGL2)
endplate_library(endplate_scenes FOLDERS .
  PUBLIC endplate_core
  PRIVATE endplate_mesh VTK::CommonCore VTK::CommonDataModel VTK::RenderingCore VTK::RenderingOpenGL2
    VTK::RenderingVolume VTK::RenderingVolumeOpenGL2)
endplate_vectorise(grey_layer.cpp)
