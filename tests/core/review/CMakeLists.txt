endplate_test(review_edits_test.cpp LINK endplate_core)
