add_library(endplate_options INTERFACE)
target_include_directories(endplate_options INTERFACE ${PROJECT_SOURCE_DIR})
# LibTorch has a member called "slots" and TBB one called "emit".
target_compile_definitions(endplate_options INTERFACE QT_NO_KEYWORDS)
if(MSVC)
  target_compile_options(endplate_options INTERFACE /W4 /utf-8)
else()
  target_compile_options(endplate_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno)
  target_link_options(endplate_options INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
endif()

function(endplate_sources result)
  set(patterns)
  foreach(folder IN LISTS ARGN)
    list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A library is its folders, so that the layout and the build cannot disagree.
function(endplate_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PUBLIC;PRIVATE")
  endplate_sources(sources ${arg_FOLDERS})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC endplate_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# For files whose loops every voxel passes through. With -O2 alone, GCC leaves them scalar.
function(endplate_vectorise)
  if(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
  endif()
endfunction()
