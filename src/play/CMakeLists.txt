card_match_library(play
    SOURCES
        play.cpp play.h
        setup.cpp setup.h
    USES CardMatch::game)
