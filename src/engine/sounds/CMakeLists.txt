card_match_library(sounds
    SOURCES effects.cpp effects.h recording.cpp recording.h
    USES CardMatch::table)
