card_match_library(controller
    SOURCES
        coach.cpp coach.h
        game_controller.cpp game_controller.h
    USES CardMatch::saving)
