card_match_library(strategy
    SOURCES
        computer_player.cpp computer_player.h
        hint.cpp hint.h
        knowledge.cpp knowledge.h
        position.cpp position.h
        review.cpp review.h
        solver.cpp solver.h
    USES CardMatch::table)
card_match_always_optimize(strategy)
