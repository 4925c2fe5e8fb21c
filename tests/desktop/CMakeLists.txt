add_subdirectory(sound)
add_subdirectory(speech)
add_subdirectory(window)
