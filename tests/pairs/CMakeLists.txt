card_match_test(pairs
    SOURCES
        deck_deal_test.cpp
        zip_file_test.cpp
    USES CardMatch::reading)
