card_match_qt_library(storage
    SOURCES
        preferences.h
    USES CardMatch::play Qt6::Core)
