find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(bridge)
add_subdirectory(binding)
add_subdirectory(making)
add_subdirectory(page)
add_subdirectory(writer)
