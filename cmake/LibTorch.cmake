# Finds LibTorch, also the one inside a PyTorch installation (add its "torch" folder to
# CMAKE_PREFIX_PATH). TorchConfig.cmake is passed over because it demands a matching CUDA toolkit,
# although nothing here is compiled for the GPU.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
find_library(TORCH_C10_LIBRARY c10 REQUIRED)
cmake_path(GET TORCH_CPU_LIBRARY PARENT_PATH torch_folder)
find_library(TORCH_CUDA_LIBRARY torch_cuda PATHS ${torch_folder} NO_DEFAULT_PATH)

add_library(LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch INTERFACE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
target_link_libraries(LibTorch INTERFACE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
if(TORCH_CUDA_LIBRARY)
  # It registers its kernels on loading; no symbol of it is named, so the linker would drop it.
  target_link_options(LibTorch INTERFACE "LINKER:--push-state,--no-as-needed,${TORCH_CUDA_LIBRARY},--pop-state")
endif()
