find_package(CLI11 REQUIRED)

add_executable(endplate-train main.cpp training_run.cpp)
target_link_libraries(endplate-train PRIVATE CLI11::CLI11 endplate_corpus)
add_dependencies(endplate-train endplate_networks)
