card_match_test(results SOURCES class_book_test.cpp USES CardMatch::results CardMatch::wordlists)
target_compile_definitions(results_test PRIVATE
    BOOK_FIXTURE="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/version-1.cmbook")
