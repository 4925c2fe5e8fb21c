add_subdirectory(sound)
add_subdirectory(window)
