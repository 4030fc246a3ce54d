# Endplate's own files. packaging/bundle adds the libraries that they load.
add_custom_target(endplate_shipped DEPENDS endplate endplate-cli endplate-opengl-check)
install(TARGETS endplate endplate-cli endplate-opengl-check endplate_networks
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB models CONFIGURE_DEPENDS LIST_DIRECTORIES ON ${resources}/models/*)
foreach(model IN LISTS models)
  cmake_path(GET model FILENAME name)
  file(REAL_PATH ${model} folder)
  install(DIRECTORY ${folder}/ DESTINATION share/endplate/models/${name})
endforeach()

set(id org.endplate.Endplate)
install(FILES linux/${id}.desktop DESTINATION share/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES linux/${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
install(FILES ${resources}/icons/endplate.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES linux/endplate.1 DESTINATION share/man/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/endplate)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/endplate OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/endplate)
