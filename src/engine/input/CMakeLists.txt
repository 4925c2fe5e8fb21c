card_match_library(input
    SOURCES
        answers.cpp answers.h
        input.cpp input.h
        input_events.h
        resting_pointer.cpp resting_pointer.h
        scanner.cpp scanner.h
        touches.cpp touches.h
    USES CardMatch::controller)
