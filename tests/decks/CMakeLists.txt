card_match_test(decks
    SOURCES
        deck_fixture.h
        deck_import_test.cpp
        deck_library_test.cpp
        shipped_decks_test.cpp
    USES CardMatch::decks)
target_compile_definitions(decks_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
