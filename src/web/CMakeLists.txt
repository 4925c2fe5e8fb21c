find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(bridge)
add_subdirectory(binding)
add_subdirectory(making)
if(NOT CARD_MATCH_SANITIZE) # No sanitizer reaches into WebAssembly.
    add_subdirectory(page)
endif()
add_subdirectory(writer)
