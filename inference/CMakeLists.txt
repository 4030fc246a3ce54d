find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/LibTorch.cmake)

endplate_library(endplate_model FOLDERS model
  PUBLIC endplate_core PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
set_source_files_properties(model/torch_module.cpp PROPERTIES COMPILE_DEFINITIONS
  ENDPLATE_TORCH_MODULE="${CMAKE_SHARED_MODULE_PREFIX}endplate_networks${CMAKE_SHARED_MODULE_SUFFIX}")
endplate_library(endplate_corpus FOLDERS corpus PUBLIC endplate_model endplate_simulation)
endplate_library(endplate_pipeline FOLDERS pipeline PUBLIC endplate_model)
endplate_library(endplate_evaluation FOLDERS evaluation PUBLIC endplate_pipeline)

# LibTorch's headers take far longer to compile than our code, so each folder is compiled as one unit.
endplate_sources(network_sources networks)
endplate_sources(training_sources training)
add_library(endplate_networks MODULE ${network_sources} ${training_sources})
set_target_properties(endplate_networks PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${network_sources} PROPERTIES UNITY_GROUP networks)
set_source_files_properties(${training_sources} PROPERTIES UNITY_GROUP training)
target_link_libraries(endplate_networks PRIVATE endplate_corpus LibTorch nlohmann_json::nlohmann_json)

# Models lie beside the library as they do in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/endplate)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/models ${PROJECT_BINARY_DIR}/share/endplate/models SYMBOLIC)
