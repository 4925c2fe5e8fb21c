card_match_qt_library(deck_cards
    USES CardMatch::playing_cards CardMatch::deck Qt6::Gui
    PRIVATELY_USES Qt6::Svg)
