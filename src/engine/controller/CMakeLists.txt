card_match_library(controller
    SOURCES
        game_controller.cpp game_controller.h
    USES CardMatch::saving)
