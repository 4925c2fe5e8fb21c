card_match_library(words
    SOURCES
        card_names.cpp card_names.h
        game_words.cpp game_words.h
        hint_words.cpp hint_words.h
        lesson_words.cpp lesson_words.h
        narration.cpp narration.h
        text.cpp text.h
        titles.cpp titles.h
    USES CardMatch::input)
