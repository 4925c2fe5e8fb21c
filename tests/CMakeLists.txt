find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Optimizing the tests' own code would take far longer than it saves.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

add_library(plugin_path OBJECT support/plugin_path.cpp)
target_compile_definitions(plugin_path PRIVATE PLUGIN_FOLDER="${PROJECT_BINARY_DIR}")

# card_match_test(NAME SOURCES files... USES targets...): a GoogleTest program.
function(card_match_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name}_test ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main rapidcheck)
    target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests/support")
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_subdirectory(engine)
add_subdirectory(install)

if(CARD_MATCH_GUI)
    link_libraries(plugin_path)
    add_subdirectory(files)
    add_subdirectory(paint)
    add_subdirectory(web)
    add_subdirectory(desktop)
    add_subdirectory(cli)
endif()
