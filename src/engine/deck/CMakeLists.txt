card_match_library(deck
    SOURCES
        captions.cpp captions.h
        card_source.cpp card_source.h
        deck.cpp deck.h
        deck_deal.cpp deck_deal.h
        deck_limits.h
        likeness.cpp likeness.h
    USES CardMatch::game)
