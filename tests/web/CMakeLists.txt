add_subdirectory(binding)
add_subdirectory(page)
add_subdirectory(writer)
