card_match_library(deck
    SOURCES
        captions.cpp captions.h
        card_source.cpp card_source.h
        deck.cpp deck.h
        deck_deal.cpp deck_deal.h
    USES CardMatch::game)
