add_library(endplate_window_rig STATIC window_rig.cpp)
target_link_libraries(endplate_window_rig PUBLIC endplate_views endplate_simulation endplate_text Qt6::Test)

endplate_test(viewer_test.cpp LINK endplate_window_rig DEPENDS endplate)
endplate_test(review_window_test.cpp LINK endplate_window_rig)
