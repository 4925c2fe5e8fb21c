cmake_minimum_required(VERSION 3.22)
project(TerminalGame LANGUAGES CXX)

# Within Card Match's own build the target is there already.
if(NOT TARGET CardMatch::contract)
    find_package(CardMatch REQUIRED)
endif()

add_executable(terminal-game terminal_game.cpp)
target_link_libraries(terminal-game PRIVATE CardMatch::contract)
