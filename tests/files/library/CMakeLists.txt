card_match_test(library
    SOURCES
        deck_fixture.h
        deck_import_test.cpp
        deck_library_test.cpp
        document_pictures_test.cpp
        draft_edits_test.cpp
        import_fixture.h
        leftovers_test.cpp
        shipped_decks_test.cpp
        sound_import_test.cpp
    USES CardMatch::library)
target_compile_definitions(library_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
