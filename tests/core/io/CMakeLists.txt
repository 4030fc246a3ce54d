option(ENDPLATE_FUZZ "Build io_fuzzer, which needs Clang; see docs/dicom-conformance.md" OFF)

# Imported targets are seen only below the folder that found them.
find_package(DCMTK REQUIRED NO_MODULE)
find_package(ITK REQUIRED COMPONENTS ITKGDCM)
find_package(Qt6 REQUIRED COMPONENTS Network)
find_package(VTK REQUIRED COMPONENTS IOGeometry IOImage IOInfovis FiltersCore)
find_program(OPJ_COMPRESS opj_compress REQUIRED)
find_program(DCMCONV dcmconv REQUIRED)
cmake_path(GET DCMCONV PARENT_PATH tools)

endplate_library(endplate_io_fixtures FOLDERS support PUBLIC endplate_io DCMTK::dcmdata Qt6::Test)
target_compile_definitions(endplate_io_fixtures PUBLIC
  DCMTK_TOOLS="${tools}" OPJ_COMPRESS="${OPJ_COMPRESS}")
add_library(endplate_fuzz_target STATIC fuzz/read_anything.cpp)
target_link_libraries(endplate_fuzz_target PUBLIC endplate_io)

endplate_test(dicom_geometry_test.cpp LINK endplate_io_fixtures)
endplate_test(dicom_pixels_test.cpp LINK endplate_io_fixtures)
endplate_test(dicom_folder_test.cpp LINK endplate_io_fixtures)
endplate_test(image_files_test.cpp LINK endplate_io_fixtures)
endplate_test(network_test.cpp LINK endplate_io_fixtures Qt6::Network)
endplate_test(import_test.cpp LINK endplate_io_fixtures)
endplate_test(review_store_test.cpp LINK endplate_io_fixtures)
endplate_test(damaged_input_test.cpp LINK endplate_io_fixtures endplate_fuzz_target)
endplate_test(export_test.cpp LINK endplate_io_fixtures endplate_mesh
  VTK::FiltersCore VTK::IOGeometry VTK::IOImage VTK::IOInfovis)
endplate_test(dicom_export_test.cpp LINK endplate_io_fixtures gdcmMSFF)
target_include_directories(dicom_export_test SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})

if(ENDPLATE_FUZZ)
  add_executable(io_fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(io_fuzzer PRIVATE endplate_fuzz_target)
  target_link_options(io_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
