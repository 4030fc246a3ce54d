add_subdirectory(text)

endplate_library(endplate_viewmodels FOLDERS commands drawing report viewmodels
  PUBLIC endplate_io endplate_scenes Qt6::Gui PRIVATE endplate_mesh endplate_simulation endplate_text)

endplate_library(endplate_views FOLDERS views PUBLIC endplate_viewmodels Qt6::Widgets PRIVATE endplate_text)

set_target_properties(endplate_viewmodels endplate_views PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(endplate_views look BASE ${resources} PREFIX / FILES ${icons} ${resources}/style.qss)
