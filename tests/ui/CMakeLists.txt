add_library(endplate_window_rig STATIC window_rig.cpp)
target_link_libraries(endplate_window_rig PUBLIC endplate_views endplate_simulation endplate_text Qt6::Test)

endplate_test(viewer_test.cpp LINK endplate_window_rig DEPENDS endplate)
endplate_test(review_window_test.cpp LINK endplate_window_rig)
endplate_test(second_opinion_test.cpp LINK endplate_window_rig)
endplate_test(theatre_test.cpp LINK endplate_window_rig DEPENDS endplate)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
endplate_test(translations_test.cpp LINK endplate_window_rig)
target_compile_definitions(translations_test PRIVATE ENDPLATE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# Only one window of a display has the keyboard.
set_tests_properties(viewer_test review_window_test second_opinion_test theatre_test translations_test
  PROPERTIES RESOURCE_LOCK keyboard)
