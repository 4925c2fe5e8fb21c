add_subdirectory(page)
add_subdirectory(writer)
