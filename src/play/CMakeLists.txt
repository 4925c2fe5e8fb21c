card_match_library(play
    SOURCES
        pace.h
        play.cpp play.h
        record.h
        setup.cpp setup.h
        standings.cpp standings.h
    USES CardMatch::game)
