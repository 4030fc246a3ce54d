endplate_library(endplate_text FOLDERS . PUBLIC endplate_io Qt6::Core)

# `cmake --build build --target update_translations` adds new strings to the .ts files.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
endplate_sources(worded ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/ui)
qt_add_translations(TARGETS endplate_text IMMEDIATE_CALL MERGE_QT_TRANSLATIONS
  TS_FILES ${PROJECT_SOURCE_DIR}/translations/endplate_de.ts ${PROJECT_SOURCE_DIR}/translations/endplate_zh_CN.ts
  SOURCES ${worded} SOURCE_TARGETS endplate_text INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  LUPDATE_OPTIONS -locations none -no-obsolete)
