endplate_test(anatomy_test.cpp LINK endplate_simulation)
