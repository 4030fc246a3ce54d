find_package(charls REQUIRED)
find_package(DCMTK REQUIRED NO_MODULE)
find_package(ITK REQUIRED COMPONENTS ITKIOGDCM ITKNIFTI ITKNrrdIO)
find_package(libjpeg-turbo REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenJPEG REQUIRED)
find_package(zlib-ng REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

# ITK's format libraries are used without its image classes, which hide what a header leaves out.
add_library(endplate_io_libraries INTERFACE)
# OpenJPEG comes first, because ITK has an old openjpeg.h of its own.
target_include_directories(endplate_io_libraries SYSTEM INTERFACE ${OPENJPEG_INCLUDE_DIRS} ${ITK_INCLUDE_DIRS})
target_link_libraries(endplate_io_libraries INTERFACE
  charls DCMTK::dcmdata DCMTK::dcmnet DCMTK::dcmtls ITKniftiio ITKNrrdIO libjpeg-turbo::turbojpeg
  nlohmann_json::nlohmann_json openjp2 zlib-ng::zlib ${XXHASH_LIBRARY})
target_compile_definitions(endplate_io_libraries INTERFACE ENDPLATE_VERSION="${PROJECT_VERSION}")

endplate_library(endplate_io FOLDERS dicom exports files images network points reviews
  PUBLIC endplate_core PRIVATE endplate_io_libraries)
file(GLOB interface CONFIGURE_DEPENDS *.cpp *.h)
target_sources(endplate_io PRIVATE ${interface})
endplate_vectorise(dicom/pixel_values.cpp dicom/stack_loader.cpp images/voxel_file.cpp)

add_executable(endplate-itk-baseline baseline/itk_baseline.cpp)
target_include_directories(endplate-itk-baseline SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})
target_link_libraries(endplate-itk-baseline PRIVATE endplate_options ITKIOGDCM)
