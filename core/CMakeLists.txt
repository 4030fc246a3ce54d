find_package(Eigen3 REQUIRED NO_MODULE)
find_package(OpenMP REQUIRED COMPONENTS CXX)

endplate_library(endplate_core FOLDERS execution geometry spine volume
  PUBLIC Eigen3::Eigen PRIVATE OpenMP::OpenMP_CXX)

endplate_vectorise(volume/run_sampling.cpp volume/sampling.cpp)

add_subdirectory(simulation)
