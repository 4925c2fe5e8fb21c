card_match_library(controller
    SOURCES
        game_controller.cpp game_controller.h
        scanner.cpp scanner.h
    USES CardMatch::saving)
