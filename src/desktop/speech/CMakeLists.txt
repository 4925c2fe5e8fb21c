card_match_qt_library(speech
    SOURCES
        announcer.cpp announcer.h
        narrator.cpp narrator.h
    USES CardMatch::board CardMatch::widgets)
