card_match_library(game
    SOURCES
        deal.cpp deal.h
        game.cpp game.h
    USES CardMatch::cards CardMatch::table)
card_match_always_optimize(game)
