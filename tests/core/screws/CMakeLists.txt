endplate_test(screw_test.cpp LINK endplate_io endplate_simulation)
