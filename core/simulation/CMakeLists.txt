# Only the core types and Eigen: the trainer links this on a bare GPU server.
endplate_library(endplate_simulation FOLDERS . PUBLIC endplate_core)
