find_package(SQLite3 REQUIRED)
card_match_test(wordlists
    SOURCES
        list_files.h
        anki_package_test.cpp
        document_test.cpp
        list_file_test.cpp
        list_property_test.cpp
        list_text_test.cpp
        workbook_test.cpp
    USES CardMatch::making CardMatch::wordlists SQLite::SQLite3)
target_compile_definitions(wordlists_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
