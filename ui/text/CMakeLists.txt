endplate_library(endplate_text FOLDERS . PUBLIC endplate_io Qt6::Core)
