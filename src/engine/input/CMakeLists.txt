card_match_library(input
    SOURCES
        answers.cpp answers.h
        input.cpp input.h
        input_events.h
        pointers.cpp pointers.h
        scanner.cpp scanner.h
    USES CardMatch::controller)
