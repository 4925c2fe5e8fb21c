find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Optimizing the tests' own code would take far longer than it saves.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

# card_match_test(NAME SOURCES files... USES targets...): a GoogleTest program.
function(card_match_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name}_test ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_subdirectory(contract)
add_subdirectory(engine)
add_subdirectory(install)

if(CARD_MATCH_GUI)
    add_subdirectory(art)
    add_subdirectory(cli)
    add_subdirectory(decks)
    add_subdirectory(languages)
    add_subdirectory(pairs)
    add_subdirectory(photos)
    add_subdirectory(players)
    add_subdirectory(sound)
    add_subdirectory(speech)
    add_subdirectory(storage)
    add_subdirectory(themes)
    add_subdirectory(window)
    add_subdirectory(wordlists)
endif()
