card_match_library(contract
    SOURCES
        cs215pgm3.cpp cs215pgm3.h
    USES CardMatch::cards
    PRIVATELY_USES CardMatch::game)
