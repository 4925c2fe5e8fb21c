cmake_minimum_required(VERSION 3.22)
project(CardMatch VERSION 1.0.0 DESCRIPTION "The card game Concentration" LANGUAGES CXX)

option(CARD_MATCH_GUI "Build the card-match program, which needs Qt 6" ON)
option(CARD_MATCH_TESTS "Build the tests" OFF)
option(CARD_MATCH_BENCHMARKS "Build the benchmarks" OFF)
option(CARD_MATCH_STRICT "Treat compiler warnings as errors" OFF)
option(CARD_MATCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

if(CARD_MATCH_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Multimedia PrintSupport Svg TextToSpeech Widgets)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
endif()

add_subdirectory(src)
include(cmake/Package.cmake)
if(CARD_MATCH_GUI AND UNIX AND NOT APPLE)
    include(cmake/Desktop.cmake)
    include(cmake/Debian.cmake)
endif()

if(CARD_MATCH_GUI AND CARD_MATCH_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

if(CARD_MATCH_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()
