card_match_test(wordlists
    SOURCES
        list_files.h
        list_file_test.cpp
        list_property_test.cpp
        list_text_test.cpp
        workbook_test.cpp
    USES CardMatch::wordlists)
