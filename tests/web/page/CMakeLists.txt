# scripts/test-page runs the tests in this folder, which need Chromium and npm.
add_executable(native_games native_games.cpp)
target_link_libraries(native_games PRIVATE CardMatch::binding)
find_package(nlohmann_json 3.11 REQUIRED)
add_executable(native_likeness native_likeness.cpp)
target_link_libraries(native_likeness PRIVATE CardMatch::io nlohmann_json::nlohmann_json)
