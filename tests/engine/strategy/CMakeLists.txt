card_match_test(strategy
    SOURCES
        brute_force.h
        coach_test.cpp
        computer_player_test.cpp
        exact_average.h
        sitting.h
        solver_test.cpp
    USES CardMatch::game CardMatch::strategy)
