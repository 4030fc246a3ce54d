find_package(Qt6 REQUIRED COMPONENTS Network)

endplate_test(cli_test.cpp LINK endplate_io_fixtures endplate_simulation DEPENDS endplate-cli endplate)
endplate_test(data_sets_test.cpp LINK endplate_io_fixtures endplate_simulation DEPENDS endplate-cli)
endplate_test(listen_test.cpp LINK endplate_io_fixtures endplate_simulation Qt6::Network DEPENDS endplate-cli endplate)
