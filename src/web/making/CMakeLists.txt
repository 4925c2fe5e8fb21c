# Built natively too, for the tests and the lint.
card_match_library(making
    SOURCES
        reading_json.cpp reading_json.h
    USES CardMatch::drafts)
set_target_properties(card_match_making PROPERTIES EXCLUDE_FROM_ALL ON)
