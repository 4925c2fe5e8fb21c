card_match_library(strategy
    SOURCES
        computer_player.cpp computer_player.h
        dice.h
        hint.cpp hint.h
        human_memory.cpp human_memory.h
        knowledge.cpp knowledge.h
        position.cpp position.h
        prospects.cpp prospects.h
        review.cpp review.h
        solver.cpp solver.h
    USES CardMatch::table)
card_match_always_optimize(strategy)
