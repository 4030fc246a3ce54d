endplate_test(volume_test.cpp LINK endplate_core)
