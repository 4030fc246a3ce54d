find_package(CLI11 REQUIRED)
if(NOT TARGET endplate_text)
  add_subdirectory(${PROJECT_SOURCE_DIR}/ui/text text)
endif()

endplate_sources(sources .)
add_executable(endplate-cli ${sources})
# CLI11's implementation is compiled once, in cli11.cpp.
target_compile_definitions(endplate-cli PRIVATE CLI11_COMPILE ENDPLATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(endplate-cli PRIVATE
  CLI11::CLI11 endplate_io endplate_mesh endplate_simulation endplate_text)
