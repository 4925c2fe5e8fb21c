card_match_library(deck
    SOURCES
        deck.h
        deck_deal.cpp deck_deal.h
        shared_deck.h
    USES CardMatch::game)
