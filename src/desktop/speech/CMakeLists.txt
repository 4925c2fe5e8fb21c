card_match_qt_library(speech
    SOURCES
        announcer.cpp announcer.h
        narrator.cpp narrator.h
        spoken_choices.cpp spoken_choices.h
    USES CardMatch::board CardMatch::driver Qt6::Widgets)
