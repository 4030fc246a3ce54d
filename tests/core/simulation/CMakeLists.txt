endplate_test(phantom_test.cpp LINK endplate_simulation)
endplate_test(cone_beam_test.cpp LINK endplate_simulation)
