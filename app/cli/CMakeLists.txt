find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

endplate_sources(sources .)
add_executable(endplate-cli ${sources} ../train/training_run.cpp)
add_dependencies(endplate-cli endplate_networks endplate-opengl-check)
# CLI11's implementation is compiled once, in cli11.cpp.
target_compile_definitions(endplate-cli PRIVATE CLI11_COMPILE ENDPLATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(endplate-cli PRIVATE
  CLI11::CLI11 PNG::PNG nlohmann_json::nlohmann_json
  endplate_corpus endplate_evaluation endplate_installation endplate_io endplate_mesh endplate_simulation endplate_text)
