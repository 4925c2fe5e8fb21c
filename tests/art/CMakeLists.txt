card_match_test(art
    SOURCES built_in_art_test.cpp
    USES CardMatch::art)
