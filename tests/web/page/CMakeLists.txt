# scripts/test-page runs the tests in this folder, which need Chromium and npm.
add_executable(native_games native_games.cpp)
target_link_libraries(native_games PRIVATE CardMatch::binding)
