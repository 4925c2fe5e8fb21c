card_match_qt_library(deck_cards
    SOURCES
        fitted_text.cpp fitted_text.h
        pair_art.cpp pair_art.h
        side_painting.cpp side_painting.h
    USES CardMatch::playing_cards CardMatch::deck Qt6::Gui
    PRIVATELY_USES Qt6::Svg)
