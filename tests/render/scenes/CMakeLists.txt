endplate_test(scenes_test.cpp LINK endplate_scenes)
