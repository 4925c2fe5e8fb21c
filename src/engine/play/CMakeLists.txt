card_match_library(play
    SOURCES
        choices.cpp choices.h
        pace.h
        play.cpp play.h
        record.cpp record.h
        replay.cpp replay.h
        setup.cpp setup.h
    USES CardMatch::game CardMatch::deck CardMatch::strategy)
