card_match_library(cards
    SOURCES
        card_deck.cpp card_deck.h
        card_face.h
        playing_card.cpp playing_card.h
        portable_random.cpp portable_random.h)
