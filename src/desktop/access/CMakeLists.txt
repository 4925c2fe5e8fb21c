card_match_qt_library(access
    SOURCES
        pause.cpp pause.h
        window_input.cpp window_input.h
    USES CardMatch::board CardMatch::widgets)
