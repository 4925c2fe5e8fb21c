card_match_library(play
    SOURCES
        computer_choice.cpp computer_choice.h
        pace.h
        play.cpp play.h
        record.cpp record.h
        record_review.cpp record_review.h
        setup.cpp setup.h
        standings.cpp standings.h
        trouble.cpp trouble.h
    USES CardMatch::game CardMatch::deck CardMatch::strategy)
