add_subdirectory(binding)
add_subdirectory(making)
add_subdirectory(page)
add_subdirectory(writer)
