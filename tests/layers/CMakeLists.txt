endplate_test(layers_test.cpp)
get_target_property(qt_core_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(GET qt_core_includes 0 qt_core_include)
target_compile_definitions(layers_test PRIVATE ENDPLATE_QT_CORE_INCLUDE="${qt_core_include}")
