add_subdirectory(writer)
