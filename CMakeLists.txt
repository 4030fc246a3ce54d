cmake_minimum_required(VERSION 3.28)
project(Endplate VERSION 0.1.0 LANGUAGES C CXX)

option(ENDPLATE_TRAINING_ONLY "Build only what a GPU server needs to train on a packed corpus" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

list(APPEND CMAKE_BUILD_RPATH ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(inference)

if(NOT ENDPLATE_TRAINING_ONLY)
  find_package(Qt6 REQUIRED COMPONENTS Core Gui Widgets Test)
  enable_testing()
  add_subdirectory(core/io)
  add_subdirectory(render)
  add_subdirectory(ui)
  add_subdirectory(app/cli)
  add_subdirectory(app/desktop)
  add_subdirectory(tests)
endif()
